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
 * @template {object} Answer
 * @param {Answer | import("#coach").Refusal} answer
 */
export function unlessRefused(answer) {
  if ("code" in answer) throw Object.assign(new Error(answer.message), { code: answer.code });
  return answer;
}
