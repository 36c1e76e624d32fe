// Fetches `2048-coach.js` on first use. A script tag is the one way that every host page allows.
import { attribute, attributeIs } from "./attributes.js";
import { gameError } from "./errors.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {(table: Table) => import("./coach/coach.js").Coach} CreateCoach */
/**
 * What the coach's script sends when it runs.
 * @typedef {object} CoachScript
 * @property {() => string} source
 * @property {(url: string, trust: typeof trusted) => Promise<CreateCoach>} start
 */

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
function trusted(url) {
  try {
    policy ??= window.trustedTypes?.createPolicy("game-2048", { createScriptURL: (url) => url });
  } catch {
    // The page lists its policies without ours. It may still have a default one.
  }
  return policy?.createScriptURL(url) ?? url;
}

/** @param {Element} element */
function coachAddress(element) {
  const named = attributeIs(element, "coach", "on") ? "" : attribute(element, "coach");
  try {
    return new URL(named || "2048-coach.js", (!named && ownScript?.src) || document.baseURI).href;
  } catch {
    return named || "2048-coach.js";
  }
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
      if (sent) resolve(sent);
      else reject(new Error(url));
    };
    document.addEventListener("game-2048-coach", receive);
    document.head.append(script);
  });
}

/** @param {Table} table */
export async function fetchCoachScript(table) {
  const url = coachAddress(table.element);
  const script = scripts.get(url) ?? addScript(url);
  scripts.set(url, script);
  try {
    return await script;
  } catch {
    scripts.delete(url);
    throw gameError(table.t, "coach-missing", url);
  }
}

/**
 * @param {Table} table
 * @returns {Promise<CreateCoach>}
 */
export async function loadCoach(table) {
  const { element, frame, t } = table;
  if (attributeIs(element, "coach", "off")) throw gameError(t, "coach-off");
  const cancelled = new Promise((_, reject) => {
    frame.status.showProgress(t("coachLoading"), () => reject(gameError(t, "cancelled")));
  });
  const started = fetchCoachScript(table).then(({ start }) =>
    start(coachAddress(element), trusted).catch(() => {
      throw gameError(t, "old-browser");
    }),
  );
  try {
    return await Promise.race([started, /** @type {Promise<never>} */ (cancelled)]);
  } catch (error) {
    if (/** @type {{ code: string }} */ (error).code !== "cancelled") table.report(error);
    throw error;
  } finally {
    frame.status.hideProgress();
  }
}
