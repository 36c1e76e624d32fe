// Asks MDN's compatibility data about the floor. A feature is a path in it, such as `api.URL`.
import { createRequire } from "node:module";
import { FLOOR } from "./browsers.js";

/** @typedef {import("@mdn/browser-compat-data").Identifier} Identifier */
/** @typedef {{ feature: string, where: string, prefixes?: string[] }} Use */

const DATA = createRequire(import.meta.url)("@mdn/browser-compat-data");

/**
 * @param {string} feature
 * @returns {Identifier | undefined}
 */
function lookUp(feature) {
  return feature
    .split(".")
    .reduce((node, key) => (node && Object.hasOwn(node, key) ? node[key] : undefined), DATA);
}

export const isKnown = (/** @type {string} */ feature) => Boolean(lookUp(feature)?.__compat);

/** @param {string} feature */
export function partsOf(feature) {
  const keys = Object.keys(lookUp(feature) ?? {}).filter((key) => key !== "__compat");
  return keys.map((key) => `${feature}.${key}`);
}

/**
 * @param {string | false | undefined} version such as "16.4", "≤37" or "preview"
 * @param {string} floor
 */
function isReached(version, floor) {
  const number = `${version}`.replace("≤", "");
  return /^\d/.test(number) && number.localeCompare(floor, "en", { numeric: true }) <= 0;
}

/**
 * The browsers of the floor that lack a feature. Partial support is enough in JS, where it
 * marks a corner case, and not in CSS, where it may mean parsed and ignored.
 * @param {Omit<Use, "where">} use `prefixes` are those that it is written with, "" for none
 */
export function browsersWithout({ feature, prefixes = [""] }) {
  const support = lookUp(feature)?.__compat?.support;
  if (!support) return [];
  return Object.entries(FLOOR)
    .filter(([browser, floor]) =>
      [support[/** @type {keyof typeof FLOOR} */ (browser)] ?? []]
        .flat()
        .every(
          (entry) =>
            !isReached(entry.version_added, floor) ||
            isReached(entry.version_removed, floor) ||
            !prefixes.includes(entry.prefix ?? "") ||
            (entry.partial_implementation && feature.startsWith("css.")) ||
            entry.flags ||
            entry.alternative_name,
        ),
    )
    .map(([browser, floor]) => `${browser} ${floor}`);
}
