// The game's strings. English is in the element's script, and the other languages follow it.
import en from "../lang/en/game.json";
import { parts } from "../platform/parts.js";

/** @type {import("../platform/strings.js").Strings<keyof typeof en>} */
export const strings = { en };

export const allLanguages = parts.languages.arrival.then((others) => {
  Object.assign(strings, others);
});
