/**
 * One of the files of `www/lang`, in every language.
 * @template {string} Key
 * @typedef {Record<string, Partial<Record<Key, string>>>} Strings
 */
/**
 * `tsc` refuses a key that the English file lacks.
 * @template {string} [Key=keyof typeof import("../lang/en/game.json")]
 * @typedef {((key: Key, ...values: (string | number)[]) => string)
 *   & Record<"number" | "time" | "tile", (value: number) => string>} Translate
 */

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
 * @template {string} Key
 * @param {Strings<Key>} strings
 * @param {() => string} language
 * @param {(value: number) => string} tile what the board calls a tile
 * @returns {Translate<Key>}
 */
export function translator(strings, language, tile = String) {
  /** @type {(key: Key, ...values: (string | number)[]) => string} */
  const translate = (key, ...values) => {
    const text = strings[language()]?.[key] ?? "";
    return values.length ? text.replace(/\{(\d)\}/g, (_, index) => `${values[index]}`) : text;
  };
  // Formats are slow to make, so each is made once, and only when it is needed.
  /** @type {Record<string, Intl.NumberFormat>} */
  const numbers = {};
  /** @type {Record<string, Intl.DateTimeFormat>} */
  const times = {};
  return Object.assign(translate, {
    tile,
    /** @param {number} value */
    number(value) {
      if (value < 1000) return `${value}`;
      numbers[language()] ??= new Intl.NumberFormat(language());
      return numbers[language()].format(value);
    },
    /** @param {number} value the local time of day of this moment */
    time(value) {
      times[language()] ??= new Intl.DateTimeFormat(language(), { timeStyle: "short" });
      return times[language()].format(value);
    },
  });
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
