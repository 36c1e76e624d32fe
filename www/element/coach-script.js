// Fetches `2048-coach.js`, once for the page. A script tag is the one way that every host allows,
// but only `fetch` tells how much has come.
import { resolve } from "../platform/address.js";
import { attribute, is } from "./attributes.js";

/** @typedef {import("../port.js").CoachScript} CoachScript */

/** Roughly. `Content-Length` would not do: it counts compressed bytes, and a stream gives plain ones. */
const COACH_BYTES = 4_600_000;

// Some script optimisers null `currentScript`.
const ownScript = /** @type {HTMLScriptElement | null | undefined} */ (
  globalThis.document?.currentScript ?? globalThis.document?.querySelector('script[src*="2048.js"]')
);

/** @type {{ createScriptURL(url: string): string } | undefined} */
let policy;
/** @type {Map<string, Promise<CoachScript>>} */
const scripts = new Map();
/** @type {AbortController | undefined} */
let fetching;
/** A tag's request cannot be ended, and a second tag for the same address would only join it. */
let retryMark = "";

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
  const isSwitch = is(element, "coach", "on") || is(element, "coach", "off");
  const named = isSwitch ? "" : attribute(element, "coach");
  const url = resolve(named || "2048-coach.js", (!named && ownScript?.src) || undefined);
  // An author's own query may be a signature, which more would break.
  if (url?.protocol.startsWith("http")) url.search ||= `v=${BUILD}`;
  return url?.href ?? (named || "2048-coach.js");
}

/**
 * Gives what the script sent, if anything, and rejects if it could not be run.
 * @param {string} url
 * @returns {Promise<CoachScript | undefined>}
 */
function addScript(url) {
  const script = document.createElement("script");
  /** @type {CoachScript | undefined} */
  let sent;
  const receive = (/** @type {Event} */ event) => {
    sent = /** @type {CustomEvent} */ (event).detail;
  };
  return new Promise((resolve, reject) => {
    script.src = trusted(url);
    script.nonce = ownScript?.nonce ?? "";
    script.onload = () => resolve(sent);
    script.onerror = reject;
    document.addEventListener("game-2048-coach", receive);
    document.head.append(script);
  }).finally(() => {
    document.removeEventListener("game-2048-coach", receive);
    script.remove();
    URL.revokeObjectURL(url);
  });
}

/**
 * Rejects, with nothing downloaded, where the host does not allow this way.
 * @param {string} url
 * @param {AbortSignal} signal
 * @param {{ value?: number }} meter
 */
async function addMeteredScript(url, signal, meter) {
  if (!url.startsWith(`${origin}/`)) throw url;
  /** @type {BlobPart[]} */
  const parts = [];
  const run = () => addScript(URL.createObjectURL(new Blob(parts, { type: "text/javascript" })));
  // Empty at first: a policy that refused the whole would cost a second download.
  await run();
  const response = await fetch(url, { signal });
  const reader = /** @type {ReadableStream} */ (response.body).getReader();
  for (let bytes = 0; response.ok; ) {
    const { value } = await reader.read();
    if (!value) return run();
    parts.push(value);
    bytes += value.length;
    meter.value = bytes / COACH_BYTES;
  }
}

/**
 * @param {string} url
 * @param {{ value?: number }} meter
 */
async function download(url, meter) {
  fetching = new AbortController();
  const { signal } = fetching;
  const sent = await addMeteredScript(url, signal, meter)
    .catch(() =>
      signal.aborted ? undefined : addScript(url.replace(`v=${BUILD}`, `$&${retryMark}`)),
    )
    .catch(() => {});
  if (sent?.build === BUILD) return sent;
  if (signal.aborted) throw "cancelled";
  scripts.delete(url);
  throw sent ? "coach-mismatch" : "coach-missing";
}

/**
 * Rejects with an error's code.
 * @param {string} url
 * @param {{ value?: number }} meter is given the share that has come, if this starts the download
 */
export function fetchCoachScript(url, meter = {}) {
  const script = scripts.get(url) ?? download(url, meter);
  scripts.set(url, script);
  return script;
}

export function cancelCoachScript() {
  fetching?.abort();
  scripts.clear();
  retryMark += "&";
}
