/**
 * A text, or one for each of its language's plural forms. The first number given chooses among them.
 * @typedef {string | Partial<Record<Intl.LDMLPluralRule, string>>} Text
 */
/**
 * One of the files of `www/lang`, in every language.
 * @template {string} Key
 * @typedef {Record<string, Partial<Record<Key, Text>>>} Strings
 */
/** @typedef {string | number | string[]} Value a number or a list is written as the language does */
/**
 * `tsc` refuses a key that the English file lacks.
 * @template {string} [Key=keyof typeof import("../lang/en/game.json")]
 * @typedef {((key: Key, ...values: Value[]) => string) & Formats} Translate
 */
/**
 * @typedef {object} Formats
 * @property {(value: number) => string} tile
 * @property {(value: number) => string} number
 * @property {(time: number, style: Intl.DateTimeFormatOptions) => string} date
 * @property {(...sentences: (string | 0 | false | null | undefined)[]) => string} join
 */

/**
 * Formats are slow to make, so each is made once, and only when it is needed.
 * @type {Map<string, unknown>}
 */
const formats = new Map();

/**
 * @template Format, Options
 * @param {new (language: string, options?: Options) => Format} Kind
 * @param {string} language
 * @param {Options} [options]
 */
function format(Kind, language, options) {
  const name = Kind.name + language + JSON.stringify(options);
  if (!formats.has(name)) formats.set(name, new Kind(language, options));
  return /** @type {Format} */ (formats.get(name));
}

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
  /** @param {number} value */
  const number = (value) =>
    value < 1000 && Number.isInteger(value)
      ? `${value}`
      : format(Intl.NumberFormat, language()).format(value);
  /** @param {Value} value */
  const write = (value) => {
    if (typeof value === "number") return number(value);
    if (typeof value === "string") return value;
    return format(Intl.ListFormat, language(), { style: "narrow" }).format(value);
  };
  /** @type {(key: Key, ...values: Value[]) => string} */
  const translate = (key, ...values) => {
    /** @type {Text} */
    let text = strings[language()]?.[key] ?? "";
    if (typeof text !== "string") {
      const type = key.endsWith("Nth") ? "ordinal" : "cardinal";
      const count = values.find((value) => typeof value === "number") ?? 0;
      text = text[format(Intl.PluralRules, language(), { type }).select(count)] ?? text.other ?? "";
    }
    return values.length ? text.replace(/\{(\d)\}/g, (_, index) => write(values[index])) : text;
  };
  /** @type {Formats} */
  const helpers = {
    tile,
    number,
    date: (time, style) => format(Intl.DateTimeFormat, language(), style).format(time),
    // Full-width punctuation has its space built in.
    join: (...sentences) =>
      sentences
        .filter(Boolean)
        .join(" ")
        .replace(/([。！？]) /g, "$1"),
  };
  return Object.assign(translate, helpers);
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
