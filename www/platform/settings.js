// The player's own choices, shared by every board of the origin.
// They are not kept through Rust, because the first paint needs them before the wasm has started.
import { browserStorage } from "./storage.js";

/** The values of each setting, default first. */
export const CHOICES = /** @type {const} */ ({
  theme: ["auto", "light", "dark"],
  language: ["auto", ...LANGUAGES],
  animation: ["auto", "slow", "normal", "fast", "off"],
  arrows: ["off", "on"],
  color: ["auto", "ocean", "forest", "berry", "slate"],
  numbers: ["off", "on"],
  sound: ["off", "on"],
  vibration: ["on", "off"],
  clock: ["off", "on"],
  strict: ["off", "on"],
});

/** @typedef {keyof typeof CHOICES} SettingName */

const PREFIX = "game-2048:setting:";

/**
 * Choices that could not be stored last for the visit.
 * @type {Map<SettingName, string>}
 */
const unstored = new Map();

/** @param {SettingName} name */
export function setting(name) {
  const value = unstored.get(name) ?? browserStorage()?.getItem(PREFIX + name);
  return CHOICES[name].find((choice) => choice === value) ?? CHOICES[name][0];
}

/** Says `change` when the player changes one in this tab, after `choose` if that is the language. */
export const settings = new EventTarget();

/**
 * @param {SettingName} name
 * @param {string} value
 */
export function changeSetting(name, value) {
  try {
    localStorage.setItem(PREFIX + name, value);
    unstored.delete(name);
  } catch {
    unstored.set(name, value);
  }
  if (name === "language") settings.dispatchEvent(new Event("choose"));
  settings.dispatchEvent(new Event("change"));
}

export const PREFERS_DARK = "(prefers-color-scheme: dark)";
export const PREFERS_STILL = "(prefers-reduced-motion: reduce)";
