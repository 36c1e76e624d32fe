// The entry of `coach.js`.
import { initSync, Loader } from "#coach";
import wasm from "#coach-wasm";
import { unlessRefused } from "../coach/refusal.js";
import { fromBase64 } from "../platform/base64.js";

/** @type {import("#coach").Engine | undefined} */
let engine;

/** @type {typeof import("../types/coach.js").suggest} */
export function suggest(cells, level = "normal") {
  if (!engine) {
    initSync({ module: fromBase64(wasm) });
    engine = new Loader().finish();
  }
  // wasm-bindgen would read "2" and `null` as numbers, and trap on a level that is not text.
  const numbers = Float64Array.from(cells ?? [], (cell) => (typeof cell === "number" ? cell : NaN));
  return unlessRefused(engine.suggest(numbers, typeof level === "string" ? level : ""));
}
