// The entry of `coach.js`.
import { Engine, Expert, initSync } from "#coach";
import wasm from "#coach-wasm";
import weights from "#expert-weights";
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
  if (engine.wantsExpert(numbers, name)) engine.hire(new Expert(fromBase64(weights)));
  return unlessRefused(engine.suggest(numbers, name));
}
