// A language that is not built in is a script of its own. It leaves its texts where every script of
// the game finds them, whichever of them runs first.

/** @typedef {Record<"game" | "coach" | "page" | "embed", Record<string, string | Record<string, string>>>} Texts */

const placeOf = (/** @type {string} */ build) => `game-2048.languages.${build}`;

/**
 * @param {string} build
 * @returns {Map<string, Texts>} by tag
 */
export function fetchedLanguages(build) {
  return Reflect.get(globalThis, Symbol.for(placeOf(build))) ?? new Map();
}

/** @param {string} tag */
export function languageFile(tag) {
  return `2048-lang-${tag}.js`;
}

/**
 * That file's text. It is all ASCII, for a page of any encoding, and has no `<`, to go inside one.
 * @param {string} build
 * @param {string} tag
 * @param {Texts} texts
 */
export function languageScript(build, tag, texts) {
  const escaped = JSON.stringify(texts).replace(
    /[^ -;=-~]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return `(globalThis[Symbol.for("${placeOf(build)}")]??=new Map).set("${tag}",${escaped});\n`;
}
