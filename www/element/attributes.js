// Reads what the author wrote on the element. What it means for the game is Rust's business.
import { pageAddress, resolve } from "../platform/address.js";
import { ATTRIBUTES } from "../platform/attribute-names.js";
import { PREFERS_DARK, PREFERS_STILL, setting as playersSetting } from "../platform/settings.js";
import { inheritedLanguage, matchLanguage } from "../platform/strings.js";
import { captionsOf } from "../view/captions.js";
import { picturesOf } from "../view/skin.js";

/**
 * @typedef {object} Keywords
 * @property {import("#element").Keyboard} keyboard
 * @property {import("#element").Controls} controls
 * @property {import("#element").Theme} theme
 * @property {"on" | "off"} coach
 */

/** @type {Record<string, number>} */
const SLIDE_MILLISECONDS = { slow: 200, normal: 100, fast: 55, off: 0 };
/** @type {Record<string, string | undefined>} */
const PLAYERS_COLORS = { ocean: "#1273c4", forest: "#2e9440", berry: "#c2267d", slate: "#6b7688" };

/**
 * An attribute without stray spaces; "" if it is absent.
 * @param {Element} element
 * @param {import("#element").AttributeName} name
 */
export function attribute(element, name) {
  const alias = name === "controls" ? element.getAttribute("data-controls") : null;
  return (alias ?? element.getAttribute(name))?.trim() ?? "";
}

/**
 * @template {keyof Keywords} Name
 * @param {Element} element
 * @param {Name} name
 * @param {Keywords[Name]} keyword
 */
export function is(element, name, keyword) {
  return attribute(element, name).toLowerCase() === keyword;
}

/** @param {Element} element */
export function isDiagram(element) {
  return is(element, "controls", "none");
}

/**
 * Empty if there is none, or the browser does not know it.
 * @param {Element} element
 */
function colorOf(element) {
  // In an address, a `#` would start the fragment.
  const color = attribute(element, "color").replace(/^[\da-f]+$/i, "#$&");
  // The keywords of every property, such as `inherit`, are not allowed in a list.
  return CSS.supports("background-image", `linear-gradient(${color}, red)`) &&
    CSS.supports("color", color)
    ? color
    : "";
}

/** @param {Element} element */
export function addressOf(element) {
  return pageAddress(element.hasAttribute("data-fill"));
}

/**
 * Embed's preview is what a reader gets.
 * @param {Element} element
 */
function settingsFor(element) {
  return element.hasAttribute("data-preview") ? () => "auto" : playersSetting;
}

/**
 * Those that the player has switched on in Settings.
 * @param {Element} element
 */
export function chosenAttributes(element) {
  return /** @type {const} */ (["strict", "clock"]).filter(
    (name) => settingsFor(element)(name) === "on",
  );
}

/**
 * @param {Element} element
 * @returns {import("#element").Setup}
 */
export function readSetup(element) {
  const named = attribute(element, "share-url");
  const shareUrl = named ? resolve(named)?.href : undefined;
  const attributes = ATTRIBUTES.flatMap((name) => {
    const value = name === "share-url" ? shareUrl : element.getAttribute(name);
    return typeof value === "string" ? { name, value } : [];
  });
  const captions = [...captionsOf(element).keys()];
  const pictures = picturesOf(element).map((image) => ({
    tile: image.getAttribute("data-tile") ?? "",
    alt: image.alt,
  }));
  const hasUnknownColor = attribute(element, "color") !== "" && !colorOf(element);
  return {
    markup: {
      id: element.id,
      attributes,
      captions,
      pictures,
      hasUnknownColor,
      chosen: chosenAttributes(element),
    },
    address: addressOf(element),
  };
}

/**
 * What must be right in the first paint, before the wasm has started. The player's choice wins.
 * @param {Element} element
 * @param {import("../view/surroundings.js").Surroundings} surroundings
 * @returns {import("../view/frame.js").Look}
 */
export function readLook(element, surroundings) {
  const setting = settingsFor(element);
  const fill = element.hasAttribute("data-fill");
  // The standalone page follows the game, and not the other way round.
  const isDark = () => (fill ? matchMedia(PREFERS_DARK).matches : surroundings.isDark(element));
  const themes = /** @type {const} */ (["light", "dark"]);
  const theme =
    themes.find((name) => setting("theme") === name) ??
    themes.find((name) => is(element, "theme", name));
  return {
    language:
      matchLanguage(setting("language")) ?? matchLanguage(inheritedLanguage(element)) ?? "en",
    theme: theme ?? (isDark() ? "dark" : "light"),
    slide:
      SLIDE_MILLISECONDS[setting("animation")] ?? (matchMedia(PREFERS_STILL).matches ? 0 : 100),
    minimal: is(element, "controls", "minimal"),
    diagram: isDiagram(element),
    page: is(element, "keyboard", "page"),
    fill,
    coachless: is(element, "coach", "off"),
    arrows: setting("arrows") === "on",
    numbered: setting("numbers") === "on",
    named: attribute(element, "name") !== "",
    color: PLAYERS_COLORS[setting("color")] ?? colorOf(element),
  };
}
