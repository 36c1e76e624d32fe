/** @typedef {Error & import("#element").Refusal} GameError */
/** @typedef {import("./strings.js").Translate} Translate */

/**
 * An error like those from Rust: `code` names its text in `www/lang`, and `details` fill that in.
 * @param {Translate} t
 * @param {Parameters<Translate>[0]} code
 * @param {string[]} details
 */
export function gameError(t, code, ...details) {
  return toError({ code, details, message: t(code, ...details) });
}

/**
 * @param {import("#element").Refusal} refusal
 * @returns {GameError}
 */
export function toError(refusal) {
  return Object.assign(new Error(refusal.message), refusal);
}

/**
 * What to tell the player about anything that was thrown.
 * @param {Translate} t
 * @param {unknown} thrown
 */
export function explain(t, thrown) {
  const { code, details, message } = /** @type {GameError} */ (thrown);
  return (details && t(/** @type {Parameters<Translate>[0]} */ (code), ...details)) || message;
}
