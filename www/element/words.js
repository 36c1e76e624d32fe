// The game's strings. English and Simplified Chinese are in `2048.js`, and any other language is
// fetched by those who read it.
import strings from "#strings/game";
import { arrived } from "../platform/late-scripts.js";
import { settings } from "../platform/settings.js";
import { addressesOf, fetchScript } from "./fetch-script.js";

export { strings };

/** In milliseconds. After it a board starts in English, and changes if the file still comes. */
const PATIENCE = 5000;

/**
 * By the addresses that are tried. There is nothing for those that are no longer waited for.
 * @type {Map<string, Promise<unknown> | undefined>}
 */
const waits = new Map();

// The player may be choosing again, now that the connection is back.
settings.addEventListener("choose", () => waits.clear());

/** @param {string} tag */
export function hasLanguage(tag) {
  return tag in strings || Boolean(arrived(`lang-${tag}`));
}

/**
 * Starts to fetch a language. Gives nothing if it is here, or is not coming.
 * @param {Element} element
 * @param {string} tag
 */
export function waitForLanguage(element, tag) {
  if (hasLanguage(tag)) return undefined;
  const key = `${addressesOf(element, `lang-${tag}`)}`;
  if (!waits.has(key)) {
    const fetched = fetchScript(element, `lang-${tag}`).then(
      (texts) => texts && settings.dispatchEvent(new Event("change")),
    );
    const timeUp = new Promise((resolve) => setTimeout(resolve, PATIENCE));
    waits.set(
      key,
      Promise.race([fetched, timeUp]).then(() => waits.set(key, undefined)),
    );
  }
  return waits.get(key);
}
