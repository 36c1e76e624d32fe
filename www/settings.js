// The player's own choices, shared by every board of the origin.
import { PatientStorage } from "./storage.js";
import { LANGUAGES } from "./strings.js";

/** The values of each setting, default first. */
export const CHOICES = {
  theme: ["auto", "light", "dark"],
  language: ["auto", ...LANGUAGES],
  animation: ["auto", "slow", "normal", "fast", "off"],
  arrows: ["off", "on"],
};

/** @typedef {keyof typeof CHOICES} SettingName */

// Not kept through Rust, because the first paint needs them before the wasm has started.
const PREFIX = "game-2048:setting:";
const storage = new PatientStorage("document" in globalThis);

/** @param {SettingName} name */
export function setting(name) {
  const value = storage.getItem(PREFIX + name);
  return CHOICES[name].find((choice) => choice === value) ?? CHOICES[name][0];
}

/**
 * @param {SettingName} name
 * @param {string} value
 */
export function changeSetting(name, value) {
  storage.setItem(PREFIX + name, value);
}
