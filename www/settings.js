// The player's own choices, shared by every board of the origin.
import { readSetting, writeSetting } from "#game";
import { LANGUAGES } from "./strings.js";
import { wasmIsReady } from "./wasm.js";

/** The values of each setting, default first. */
export const CHOICES = {
  theme: ["auto", "light", "dark"],
  language: ["auto", ...LANGUAGES],
  animation: ["auto", "slow", "normal", "fast", "off"],
  arrows: ["off", "on"],
};

/** @typedef {keyof typeof CHOICES} SettingName */

/**
 * Choices that storage did not take, which still hold for this visit.
 * @type {Partial<Record<SettingName, string>>}
 */
const unsaved = {};

/** @param {SettingName} name */
export function setting(name) {
  const value = unsaved[name] ?? (wasmIsReady && readSetting(name));
  return CHOICES[name].find((choice) => choice === value) ?? CHOICES[name][0];
}

/**
 * @param {SettingName} name
 * @param {string} value
 */
export function changeSetting(name, value) {
  writeSetting(name, value);
  unsaved[name] = readSetting(name) === value ? undefined : value;
}
