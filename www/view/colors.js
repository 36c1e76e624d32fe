// A whole look from one colour. Mixing with black or white, in linear light, gives any brightness
// exactly, so every colour leads to the same contrasts.

/** @typedef {number[]} Light red, green and blue from 0 to 1, not gamma-encoded */

/** Of each theme's tiles up to 2048: the first one's luminance, and the contrast of each with the next. */
const RAMPS = { light: { first: 0.9, step: 1 / 1.28 }, dark: { first: 0.05, step: 1.24 } };
const GOAL_RANK = 11;
const RANKS = 19;

/**
 * What the browser makes of a CSS colour.
 * @param {HTMLElement} node whose `color` is in `color(srgb …)` or, in an older browser, `rgb(…)`
 * @returns {Light}
 */
export function lightOf(node) {
  const { color } = getComputedStyle(node);
  const channels = (color.match(/-?[\d.]+(e-?\d+)?/g) ?? ["0", "0", "0"]).slice(0, 3);
  return channels.map((text) => {
    const value = Math.min(1, Math.max(0, Number(text) / (color.startsWith("rgb") ? 255 : 1)));
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
}

/** @param {Light} light */
export function luminance([red, green, blue]) {
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/**
 * Black or white, whichever shows better. That is always at least 4.5 to 1.
 * @param {Light} light
 */
export function inkOn(light) {
  return luminance(light) > 0.179 ? "#000" : "#fff";
}

/**
 * @param {Light} light
 * @param {number} wanted a luminance
 */
function shade(light, wanted) {
  const own = luminance(light);
  if (wanted < own) return light.map((value) => (value * wanted) / own);
  return light.map((value) => value + ((1 - value) * (wanted - own)) / (1 - own || 1));
}

/** @param {Light} light */
function css(light) {
  const encode = (/** @type {number} */ value) =>
    Math.round(255 * (value <= 0.0031308 ? 12.92 * value : 1.055 * value ** (1 / 2.4) - 0.055));
  return `rgb(${light.map(encode).join(" ")})`;
}

/**
 * The rules that recolour a board.
 * @param {Light} color
 * @param {"light" | "dark"} theme
 */
export function paletteCss(color, theme) {
  // At full strength, or a dark colour would give grey tiles.
  const vivid = color.map((value) => value / (Math.max(...color) || 1));
  const opposite = vivid.map((value) => 1 + Math.min(...vivid) - value);
  const faint = vivid.map((value) => 0.85 + 0.15 * value);
  const { first, step } = RAMPS[theme];
  const tiles = Array.from({ length: RANKS }, (_, at) => {
    // Beyond 2048 the opposite colour takes the way back.
    const [hue, steps] = at < GOAL_RANK ? [vivid, at] : [opposite, 2 * GOAL_RANK - 4 - at];
    const tile = shade(hue, (first + 0.05) * step ** steps - 0.05);
    return `.game.game .rank-${at + 1}{--tile:${css(tile)};--ink:${inkOn(tile)}}`;
  });
  const [accent, surface, tray, hollow] =
    theme === "light" ? [0.12, 0.78, 0.6, 0.76] : [0.45, 0.035, 0.013, 0.022];
  const parts = {
    "--accent": `var(--game-2048-accent,${css(shade(vivid, accent))})`,
    "--surface": `var(--game-2048-surface,${css(shade(faint, surface))})`,
    "--tray": `var(--game-2048-board,${css(shade(faint, tray))})`,
    "--hollow": `var(--game-2048-cell,${css(shade(faint, hollow))})`,
  };
  const declarations = Object.entries(parts).map((pair) => pair.join(":"));
  // Some tile of a ramp is as bright as an empty cell.
  const edge = ".game.game .tile{box-shadow:0 1px 2px #0005}";
  return `.game.game.game{${declarations.join(";")}}${edge}${tiles.join("")}`;
}
