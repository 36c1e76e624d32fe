// The entry of `coach.js`.
import { initSync, Loader } from "#coach";
import wasm from "#coach-wasm";
import { suggestWith, wasmBytes } from "../coach/engine.js";

/** @type {import("#coach").Engine | undefined} */
let engine;

/** @type {typeof import("../types/coach.js").suggest} */
export function suggest(cells, level = "normal") {
  if (!engine) {
    initSync({ module: wasmBytes(wasm) });
    engine = new Loader().finish();
  }
  return suggestWith(engine, cells, level);
}
