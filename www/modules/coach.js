// The entry of `coach.js`.
import { Engine, initSync, Unpacker } from "#coach";
import wasm from "#coach-wasm";
import weights from "#weights";
import { unlessRefused } from "../coach/refusal.js";
import { fromBase64 } from "../platform/base64.js";

/** @type {Engine | undefined} */
let engine;

/** @type {typeof import("../types/coach.js").suggest} */
export function suggest(cells, level = "normal") {
  if (!engine) {
    initSync({ module: fromBase64(wasm) });
    engine = new Engine();
  }
  // wasm-bindgen would read "2" and `null` as numbers, and trap on a level that is not text.
  const numbers = Float64Array.from(cells ?? [], (cell) => (typeof cell === "number" ? cell : NaN));
  const name = typeof level === "string" ? level : "";
  const lacking = engine.lacks(numbers, name);
  if (lacking) engine.hire(new Unpacker(lacking, fromBase64(weights[lacking])));
  return unlessRefused(engine.suggest(numbers, name));
}
