// The coach's wasm, for both `2048-coach.js` and `coach.js`.
import { fromBase64 } from "../platform/base64.js";

/**
 * The browser's own decoder is many times faster, which shows on three megabytes.
 * @param {string} wasm as base64
 */
export function wasmBytes(wasm) {
  return Reflect.get(Uint8Array, "fromBase64")?.(wasm) ?? fromBase64(wasm);
}

/**
 * @param {import("#coach").Engine} engine
 * @param {ArrayLike<number>} cells
 * @param {string} level
 * @returns {import("../types/coach.js").Suggestion}
 */
export function suggestWith(engine, cells, level) {
  // wasm-bindgen would read "2" and `null` as numbers, and trap on a level that is not text.
  const numbers = Float64Array.from(cells ?? [], (cell) => (typeof cell === "number" ? cell : NaN));
  const answer = JSON.parse(engine.suggest(numbers, typeof level === "string" ? level : ""));
  if (answer.code) throw Object.assign(new Error(answer.message), { code: answer.code });
  return answer;
}
