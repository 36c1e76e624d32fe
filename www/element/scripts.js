// Fetches the coach's files and languages, once for the page, by script tag: the one way that every host allows.
import { resolve } from "../platform/address.js";
import { attribute, is } from "./attributes.js";

// Some script optimisers null `currentScript`.
const ownScript = /** @type {HTMLScriptElement | null | undefined} */ (
  globalThis.document?.currentScript ?? globalThis.document?.querySelector('script[src*="2048.js"]')
);

/** @type {{ createScriptURL(url: string): string } | undefined} */
let policy;
/** @type {Map<string, Promise<unknown>>} */
const scripts = new Map();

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
 * @param {string} name
 * @param {string | undefined} base
 * @param {string} version
 */
function addressOf(name, base, version) {
  const url = resolve(name, base);
  // An author's own query may be a signature, which more would break.
  if (url?.protocol.startsWith("http")) url.search ||= `v=${version}`;
  return url?.href ?? name;
}

/** @param {Element} element */
export function coachAddress(element) {
  const isSwitch = is(element, "coach", "on") || is(element, "coach", "off");
  const named = isSwitch ? "" : attribute(element, "coach");
  return addressOf(named || "2048-coach.js", (!named && ownScript?.src) || undefined, BUILD);
}

/**
 * Beside `2048.js`, and else beside the coach, since bundlers and script optimisers move the first.
 * @param {Element} element
 * @param {string} name
 */
export function languageAddresses(element, name) {
  const bases = [ownScript?.src || undefined, coachAddress(element)].filter((base) =>
    resolve(name, base),
  );
  return [...new Set(bases.map((base) => addressOf(name, base, BUILD)))];
}

/**
 * @param {HTMLScriptElement} script
 * @param {string} url
 */
function start(script, url) {
  script.src = trusted(url);
  script.nonce = ownScript?.nonce ?? "";
  document.head.append(script);
}

/**
 * Resolves whether it loads or not.
 * @param {string} url
 */
export function runScript(url) {
  const script = document.createElement("script");
  return new Promise((resolve) => {
    script.onload = script.onerror = resolve;
    start(script, url);
  }).catch(() => {});
}

/**
 * Gives what the script sent, or rejects with an error's code.
 * @param {string} url
 * @param {string} version
 */
function load(url, version) {
  const script = document.createElement("script");
  const run = () =>
    new Promise((resolve, reject) => {
      script.addEventListener("game-2048-coach", (event) => {
        const { detail } = /** @type {CustomEvent} */ (event);
        if (detail.version === version) resolve(detail);
        else reject("coach-mismatch");
      });
      script.onload = script.onerror = () => reject("coach-missing");
      start(script, url);
    });
  /** @param {unknown} reason */
  const fail = (reason) => {
    scripts.delete(url);
    // The player can do nothing with an address, but the site's author can.
    console.warn(`game-2048: ${url} did not load, or is from another build.`);
    throw reason === "coach-mismatch" ? reason : "coach-missing";
  };
  const sent =
    scripts.get(url) ??
    run()
      .catch(fail)
      .finally(() => script.remove());
  scripts.set(url, sent);
  return sent;
}

/** @param {Element} element */
export function fetchCoach(element) {
  return /** @type {Promise<import("../port.js").CoachScript>} */ (
    load(coachAddress(element), BUILD)
  );
}

/** @param {Element} element */
export function fetchExpert(element) {
  const url = addressOf("2048-expert.js", coachAddress(element), EXPERT);
  return /** @type {Promise<import("../port.js").ExpertScript>} */ (load(url, EXPERT));
}
