// Reads what the author wrote on the element. What it means for the game is Rust's business.
import { pageAddress, resolve } from "../platform/address.js";
import { PREFERS_DARK, PREFERS_STILL, setting } from "../platform/settings.js";
import { inheritedLanguage, matchLanguage } from "../platform/strings.js";
import { captionsOf } from "../view/captions.js";

export const GAME_ATTRIBUTES = [
  "size",
  "goal",
  "seed",
  "daily",
  "position",
  "replay",
  "moves",
  "at",
];
export const OTHER_ATTRIBUTES = ["arrow", "mark", "save", "keyboard", "controls", "theme", "lang"];
/** These may name an address, which a URL parameter must never set. */
export const ADDRESS_ATTRIBUTES = ["coach", "share-url"];

/** @type {Record<string, number>} */
const SLIDE_MILLISECONDS = { slow: 200, normal: 100, fast: 55, off: 0 };

/**
 * An attribute without stray spaces; "" if it is absent.
 * @param {Element} element
 * @param {string} name
 */
export function attribute(element, name) {
  return element.getAttribute(name)?.trim() ?? "";
}

/**
 * @param {Element} element
 * @param {string} name
 */
export function keyword(element, name) {
  return attribute(element, name).toLowerCase();
}

/** @param {Element} element */
export function isDiagram(element) {
  return keyword(element, "controls") === "none";
}

/**
 * @param {Element} element
 * @returns {import("#element").Setup}
 */
export function readSetup(element) {
  const named = attribute(element, "share-url");
  const written = [
    ...["id", ...GAME_ATTRIBUTES, ...OTHER_ATTRIBUTES, "coach"].map((name) => [
      name,
      element.getAttribute(name),
    ]),
    ["share-url", named ? resolve(named)?.href.split("#")[0] : null],
    ...[...captionsOf(element).keys()].map((move) => ["data-move", move]),
  ];
  const list = written.flatMap(([name, value]) =>
    name && typeof value === "string" ? { name, value } : [],
  );
  return { attributes: { list }, address: pageAddress() };
}

/**
 * What must be right in the first paint, before the wasm has started. The player's choice wins.
 * @param {Element} element
 * @returns {import("../view/frame.js").Look}
 */
export function readLook(element) {
  const isTheme = (/** @type {string} */ name) => name === "light" || name === "dark";
  const theme = [setting("theme"), keyword(element, "theme")].find(isTheme);
  return {
    language:
      matchLanguage(setting("language")) ?? matchLanguage(inheritedLanguage(element)) ?? "en",
    theme: theme ?? (matchMedia(PREFERS_DARK).matches ? "dark" : "light"),
    slide:
      SLIDE_MILLISECONDS[setting("animation")] ?? (matchMedia(PREFERS_STILL).matches ? 0 : 100),
    minimal: keyword(element, "controls") === "minimal",
    diagram: isDiagram(element),
    page: keyword(element, "keyboard") === "page",
    fill: element.hasAttribute("data-fill"),
    coachless: keyword(element, "coach") === "off",
    arrows: setting("arrows") === "on",
  };
}
