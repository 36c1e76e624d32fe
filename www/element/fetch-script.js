// Fetches the coach's files and languages, once for the page, by script tag: the one way that every host allows.
import { resolve } from "../platform/address.js";
import { arrived, hasAnyVersion, versionOf } from "../platform/late-scripts.js";
import { attribute, is } from "./attributes.js";

// Some script optimisers null `currentScript`.
const ownScript = /** @type {HTMLScriptElement | null | undefined} */ (
  globalThis.document?.currentScript ?? globalThis.document?.querySelector('script[src*="2048.js"]')
);

/** In milliseconds. A script that takes longer counts as missing, and is still used if it comes. */
const PATIENCE = 30_000;

/** @type {{ createScriptURL(url: string): string } | undefined} */
let policy;
/** @type {Map<string, Promise<unknown>>} */
const running = new Map();

/**
 * Under Trusted Types a script's address needs a policy. Ours sees only what the author wrote.
 * @param {string} url
 */
export function trusted(url) {
  try {
    policy ??= window.trustedTypes?.createPolicy("game-2048", { createScriptURL: (url) => url });
  } catch {
    // The page lists its policies without ours. It may still have a default one.
  }
  return policy?.createScriptURL(url) ?? url;
}

/**
 * It carries the version, so that no cache pairs this script with another build's file.
 * @param {keyof LateScripts} name
 * @param {string | undefined} base
 * @param {string} file
 */
function addressOf(name, base, file = `2048-${name}.js`) {
  const url = resolve(file, base);
  // An author's own query may be a signature, which more would break.
  if (url?.protocol.startsWith("http")) url.search ||= `v=${versionOf(name)}`;
  return url?.href ?? file;
}

/** @param {Element} element */
export function coachAddress(element) {
  const isSwitch = is(element, "coach", "on") || is(element, "coach", "off");
  const named = isSwitch ? "" : attribute(element, "coach");
  return named
    ? addressOf("coach", undefined, named)
    : addressOf("coach", ownScript?.src || undefined);
}

/**
 * A language is beside `2048.js`, and else beside the coach, since bundlers and script optimisers
 * move the first.
 * @param {Element} element
 * @param {keyof LateScripts} name
 */
export function addressesOf(element, name) {
  const coach = coachAddress(element);
  if (name === "coach") return [coach];
  if (name === "expert" || name === "coach-3x3") return [addressOf(name, coach)];
  const bases = [ownScript?.src || undefined, coach].filter((base) => resolve(name, base));
  return [...new Set(bases.map((base) => addressOf(name, base)))];
}

/**
 * Resolves whether it loads or not.
 * @param {string} url
 */
function runScript(url) {
  const script = document.createElement("script");
  const run = new Promise((resolve) => {
    script.onload = script.onerror = resolve;
    setTimeout(resolve, PATIENCE);
    script.src = trusted(url);
    script.nonce = ownScript?.nonce ?? "";
    document.head.append(script);
  });
  // A page's policy may refuse the address.
  return run
    .catch(() => {})
    .then(() => {
      script.remove();
      running.delete(url);
    });
}

/**
 * What the script brings, or nothing if it cannot be had. The next call then tries again.
 * @template {keyof LateScripts} Name
 * @param {Element} element
 * @param {Name} name
 */
export async function fetchScript(element, name) {
  const addresses = addressesOf(element, name);
  for (const url of addresses) {
    if (!arrived(name) && !running.has(url)) running.set(url, runScript(url));
    await running.get(url);
  }
  // The player can do nothing with an address, but the site's author can.
  if (!arrived(name))
    console.warn(`game-2048: ${addresses[0]} did not load, or is from another build.`);
  return arrived(name);
}

/**
 * Rejects with an error's code.
 * @param {Element} element
 */
export async function fetchCoach(element) {
  const script = await fetchScript(element, "coach");
  if (!script) throw hasAnyVersion("coach") ? "coach-mismatch" : "coach-missing";
  return script;
}
