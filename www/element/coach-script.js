// Fetches `2048-coach.js`, once for the page. A script tag is the one way that every host allows.
import { resolve } from "../platform/address.js";
import { attribute, keyword } from "./attributes.js";

/** @typedef {import("../port.js").CoachScript} CoachScript */

// Some script optimisers null `currentScript`.
const ownScript = /** @type {HTMLScriptElement | null | undefined} */ (
  globalThis.document?.currentScript ?? globalThis.document?.querySelector('script[src*="2048.js"]')
);

/** @type {{ createScriptURL(url: string): string } | undefined} */
let policy;
/** @type {Map<string, Promise<CoachScript>>} */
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
 * It carries the build, so that no cache pairs this script with another build's coach.
 * @param {Element} element
 */
export function coachAddress(element) {
  const named = keyword(element, "coach") === "on" ? "" : attribute(element, "coach");
  const url = resolve(named || "2048-coach.js", (!named && ownScript?.src) || undefined);
  // An author's own query may be a signature, which more would break.
  if (url?.protocol.startsWith("http")) url.search ||= `v=${BUILD}`;
  return url?.href ?? (named || "2048-coach.js");
}

/**
 * @param {string} url
 * @returns {Promise<CoachScript>}
 */
function addScript(url) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    /** @type {CoachScript | undefined} */
    let sent;
    const receive = (/** @type {Event} */ event) => {
      sent = /** @type {CustomEvent} */ (event).detail;
    };
    script.src = trusted(url);
    script.nonce = ownScript?.nonce ?? "";
    script.onload = script.onerror = () => {
      document.removeEventListener("game-2048-coach", receive);
      script.remove();
      if (sent?.build === BUILD) resolve(sent);
      else reject(sent ? "coach-mismatch" : "coach-missing");
    };
    document.addEventListener("game-2048-coach", receive);
    document.head.append(script);
  });
}

/**
 * Rejects with an error's code.
 * @param {string} url
 */
export function fetchCoachScript(url) {
  const script = scripts.get(url) ?? addScript(url);
  scripts.set(url, script);
  script.catch(() => scripts.delete(url));
  return script;
}
