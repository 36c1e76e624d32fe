// The game's strings. English is in the element's script, Simplified Chinese follows it in
// `2048.js`, and any other language is fetched by those who read it.
import en from "../lang/en/game.json";
import { fetchedLanguages, languageFile, languageScript } from "../platform/languages.js";
import { parts } from "../platform/parts.js";
import { settings } from "../platform/settings.js";
import { languageAddresses, runScript } from "./scripts.js";

/** In milliseconds. After it a board starts in English, and changes if the file still comes. */
const PATIENCE = 5000;

/** @type {import("../platform/strings.js").Strings<keyof typeof en>} */
export const strings = { en };

const builtIn = parts.languages.arrival.then((others) => Object.assign(strings, others));

/**
 * By the addresses that are tried. There is nothing for those that are no longer waited for.
 * @type {Map<string, Promise<unknown> | undefined>}
 */
const waits = new Map();

// The player may be choosing again, now that the connection is back.
settings.addEventListener("choose", () => waits.clear());

/** @param {string} tag */
export function hasLanguage(tag) {
  return tag in strings || fetchedLanguages(BUILD).has(tag);
}

/**
 * Starts to fetch a language. Gives nothing if it is here, or is not coming.
 * @param {Element} element
 * @param {string} tag
 */
export function waitForLanguage(element, tag) {
  if (hasLanguage(tag)) return undefined;
  if (BUILT_IN_LANGUAGES.includes(tag)) return builtIn;
  const addresses = languageAddresses(element, languageFile(tag));
  const fetchIt = async () => {
    for (const address of addresses) if (!hasLanguage(tag)) await runScript(address);
    if (hasLanguage(tag)) settings.dispatchEvent(new Event("change"));
    else console.warn(`game-2048: ${addresses[0]} did not load, or is from another build.`);
  };
  const key = `${addresses}`;
  if (!waits.has(key)) {
    const timeUp = new Promise((resolve) => setTimeout(resolve, PATIENCE));
    waits.set(
      key,
      Promise.race([fetchIt(), timeUp]).then(() => waits.set(key, undefined)),
    );
  }
  return waits.get(key);
}

/**
 * The files of those of these languages that have one and can be had, by name.
 * @param {Element} element
 * @param {string[]} tags
 */
export async function languageFiles(element, tags) {
  await Promise.all(tags.map((tag) => waitForLanguage(element, tag)));
  const wanted = [...fetchedLanguages(BUILD)].filter(([tag]) => tags.includes(tag));
  return Object.fromEntries(
    wanted.map(([tag, texts]) => [languageFile(tag), languageScript(BUILD, tag, texts)]),
  );
}
