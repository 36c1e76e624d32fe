import { arrived } from "./late-scripts.js";

/**
 * A text, or one for each of its language's plural forms. The first number given chooses among them.
 * @typedef {string | Partial<Record<Intl.LDMLPluralRule, string>>} Text
 */
/**
 * One of the files of `www/lang`, in each language that needs no file of its own.
 * @template {string} Key
 * @typedef {Record<string, Partial<Record<Key, Text>>>} Strings
 */
/** @typedef {Record<"game" | "coach" | "page" | "embed", Record<string, Text>>} Texts all of one language */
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
 * @property {(share: number, decimals?: number) => string} percent
 * @property {(milliseconds: number, decimals?: number) => string} duration such as 1:02:03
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
  const name = Kind.name + language + (options ? JSON.stringify(options) : "");
  if (!formats.has(name)) formats.set(name, new Kind(language, options));
  return /** @type {Format} */ (formats.get(name));
}

/**
 * The shipped language for a tag: one with the same language and script.
 * @param {string} tag
 */
export function matchLanguage(tag) {
  const kind = (/** @type {string} */ name) => {
    const { language, script } = new Intl.Locale(name).maximize();
    return `${language}-${script}`;
  };
  const wanted = tag.trim().replaceAll("_", "-");
  const [first] = wanted.toLowerCase().split("-");
  const related = LANGUAGES.filter((name) => name.split("-")[0] === first);
  try {
    return related.length > 1
      ? (related.find((name) => kind(name) === kind(wanted)) ?? related[0])
      : related[0];
  } catch {
    // It is no well-formed tag.
    return related[0];
  }
}

/**
 * Gives "" for a key that the language lacks: Rust's errors have their English text in Rust.
 * @template {string} Key
 * @param {keyof Texts} name of their file in `www/lang`
 * @param {Strings<Key>} strings
 * @param {() => string} language
 * @param {(value: number) => string} tile what the board calls a tile
 * @returns {Translate<Key>}
 */
export function translator(name, strings, language, tile = String) {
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
    let text = (strings[language()] ?? arrived(`lang-${language()}`)?.[name])?.[key] ?? "";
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
    percent: (share, decimals = 0) =>
      format(Intl.NumberFormat, language(), {
        style: "percent",
        minimumFractionDigits: decimals,
      }).format(share),
    duration(milliseconds, decimals = 0) {
      const twoDigits = (/** @type {number} */ value, minimumFractionDigits = 0) =>
        format(Intl.NumberFormat, language(), {
          minimumIntegerDigits: 2,
          minimumFractionDigits,
        }).format(value);
      const seconds = Math.floor((milliseconds % 60_000) / 10 ** (3 - decimals)) / 10 ** decimals;
      const [hours, minutes] = [
        Math.floor(milliseconds / 3_600_000),
        Math.floor(milliseconds / 60_000) % 60,
      ];
      return [
        ...(hours ? [hours, twoDigits(minutes)] : [minutes]),
        twoDigits(seconds, decimals),
      ].join(":");
    },
    date: (time, style) => format(Intl.DateTimeFormat, language(), style).format(time),
    // Full-width punctuation has its space built in.
    join: (...sentences) =>
      sentences
        .filter(Boolean)
        .join(" ")
        .replace(/([。！？：]) /g, "$1"),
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
