// An author's work outlasts the dialog and the page.
import { browserStorage } from "../../platform/storage.js";

/** @typedef {"embed" | "maker"} Name */

/**
 * For where storage is refused or full.
 * @type {Map<Name, string>}
 */
const unstored = new Map();

/**
 * Returns whether it was stored.
 * @param {Name} name
 * @param {object} work
 */
export function keep(name, work) {
  const text = JSON.stringify(work);
  unstored.set(name, text);
  try {
    localStorage.setItem(`game-2048:${name}`, text);
    return unstored.delete(name);
  } catch {
    return false;
  }
}

/**
 * @param {Name} name
 * @returns {unknown}
 */
export function kept(name) {
  try {
    return JSON.parse(unstored.get(name) ?? browserStorage()?.getItem(`game-2048:${name}`) ?? "");
  } catch {
    // There is none.
  }
}
