// Reads what the author wrote on the element.

/** The attributes that decide which game is played. */
export const GAME_ATTRIBUTES = ["size", "goal", "seed", "daily", "position", "replay"];

/** The values of each keyword attribute, default first. */
export const KEYWORDS = {
  keyboard: ["focus", "page"],
  controls: ["full", "minimal"],
  theme: ["auto", "light", "dark"],
};

/** @typedef {{ size?: number, seed?: string, goal?: number }} GameOptions */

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
 * @param {string} keyword
 */
export function attributeIs(element, name, keyword) {
  return attribute(element, name).toLowerCase() === keyword;
}

/**
 * Tells one author's game from another, so that a save resumes only under its own attributes.
 * Slots and links are named with it, so its form is kept for ever.
 * @param {Element} element
 */
export function gameSignature(element) {
  return GAME_ATTRIBUTES.filter((name) => element.hasAttribute(name))
    .map((name) => `${name}=${name === "daily" ? "" : attribute(element, name)}`)
    .join("&");
}
