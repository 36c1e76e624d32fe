import { keys, texts } from "#strings";

/** @typedef {(key: string, ...values: (string | number)[]) => string} Translate */

export const LANGUAGES = Object.keys(texts);

/**
 * The shipped language for a tag, by exact match or else by its first part.
 * @param {string} tag
 */
export function matchLanguage(tag) {
  const wanted = tag.trim().toLowerCase();
  const primary = (/** @type {string} */ name) => name.split(/[-_]/)[0];
  return (
    LANGUAGES.find((name) => name.toLowerCase() === wanted) ??
    LANGUAGES.find((name) => primary(name) === primary(wanted))
  );
}

/**
 * Gives "" for a key that the language lacks: Rust's errors have their English text in Rust.
 * @param {() => string} language
 * @returns {Translate}
 */
export function translator(language) {
  return (key, ...values) =>
    (texts[language()]?.[keys.indexOf(key)] ?? "").replace(
      /\{(\d)\}/g,
      (_, index) => `${values[index]}`,
    );
}

/**
 * The nearest `lang` at or above an element, through shadow roots too.
 * @param {Element} element
 * @returns {string}
 */
export function inheritedLanguage(element) {
  const { host } = /** @type {ShadowRoot} */ (element.getRootNode());
  const own = element.closest("[lang]")?.getAttribute("lang");
  return own ?? (host instanceof Element ? inheritedLanguage(host) : "");
}
