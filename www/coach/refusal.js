// The coach's wasm returns its errors, for both `2048-coach.js` and `coach.js`.

/**
 * @template {object} Answer
 * @param {Answer | import("#coach").Refusal} answer
 */
export function unlessRefused(answer) {
  if ("code" in answer) throw Object.assign(new Error(answer.message), { code: answer.code });
  return answer;
}
