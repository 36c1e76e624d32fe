/** @typedef {Error & { code: string, details: string[] }} GameError */

/**
 * An error like those from Rust: `code` names its text in `www/lang`, and `details` fill that in.
 * @param {import("./strings.js").Translate} t
 * @param {string} code
 * @param {string[]} details
 * @returns {GameError}
 */
export function gameError(t, code, ...details) {
  return Object.assign(new Error(t(code, ...details)), { code, details });
}

/**
 * What to tell the player about anything that was thrown.
 * @param {import("./strings.js").Translate} t
 * @param {unknown} thrown
 */
export function explain(t, thrown) {
  const { code, details, message } = /** @type {GameError} */ (thrown);
  return (details && t(code, ...details)) || message;
}
