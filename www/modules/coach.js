// The entry of `coach.js`.
import { Engine, initSync, Unpacker } from "#coach";
import wasm from "#coach-wasm";
import weights from "#weights";
import { unlessRefused } from "../coach/refusal.js";
import { fromBase64 } from "../platform/base64.js";
import { numbersOf } from "./cells.js";

/** @type {Engine | undefined} */
let engine;

/** @type {typeof import("../types/coach.js").suggest} */
export function suggest(cells, level = "normal") {
  if (!engine) {
    initSync({ module: fromBase64(wasm) });
    engine = new Engine();
  }
  const numbers = numbersOf(cells);
  // wasm-bindgen would trap on a level that is not text.
  const name = typeof level === "string" ? level : "";
  const lacking = engine.lacks(numbers, name);
  if (lacking) engine.hire(new Unpacker(lacking, fromBase64(weights[lacking])));
  return unlessRefused(engine.suggest(numbers, name));
}
