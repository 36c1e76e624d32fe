// The one handshake of every script that may come after the element's: the wasm, the coach, its
// weights, a language and Embed. Each leaves a function in a table on the document,
// under its name and version, so their order does not matter and two builds never mix.
import { lateScript, TABLE } from "./late-script-text.js";

/** @returns {Map<string, { run(): unknown, value?: unknown }>} */
const table = () => Reflect.get(document, Symbol.for(TABLE)) ?? new Map();

/** The expert's weights outlast many builds. */
export const versionOf = (/** @type {string} */ name) => (name === "expert" ? EXPERT : BUILD);

const entry = (/** @type {string} */ name) => table().get(`${name} ${versionOf(name)}`);

/**
 * What that script has brought, or nothing if it has not come.
 * @template {keyof LateScripts} Name
 * @param {Name} name
 */
export function arrived(name) {
  const script = entry(name);
  if (script) script.value ??= script.run();
  return /** @type {LateScripts[Name] | undefined} */ (script?.value);
}

/**
 * For a script that is further down the page.
 * @template {keyof LateScripts} Name
 * @param {Name} name
 */
export async function arrival(name) {
  while (!entry(name)) {
    await new Promise((resolve) => document.addEventListener(TABLE, resolve, { once: true }));
  }
  return /** @type {LateScripts[Name]} */ (arrived(name));
}

/** @param {keyof LateScripts} name */
export function hasAnyVersion(name) {
  return [...table().keys()].some((key) => key.startsWith(`${name} `));
}

/**
 * The function of a script that has come, as text.
 * @param {keyof LateScripts} name
 */
export function sourceOf(name) {
  return `${entry(name)?.run}`;
}

/**
 * The whole text of those scripts, as the build wrote it.
 * @param {(keyof LateScripts)[]} names
 */
export function textOf(...names) {
  return names.map((name) => lateScript(name, versionOf(name), sourceOf(name))).join("");
}
