// Brings the copies up to date. Whatever goes wrong, the old ones stay until the new ones are stored.
import {
  cacheName,
  DISPLACED,
  extras,
  kept,
  keptPage,
  keptScripts,
  pages,
  scriptFor,
  versionIn,
} from "./store.js";

const isAbsent = (/** @type {Response} */ { status }) => status === 404 || status === 410;
const isTrouble = (/** @type {Response} */ response) => !response.ok && !isAbsent(response);

/**
 * Rejects if the server is out of reach, in trouble or refusing, which says nothing about the file.
 * @param {string} url
 * @param {RequestCache} cache
 */
async function download(url, cache = "no-cache") {
  const response = await fetch(url, { cache });
  if (isTrouble(response)) throw new Error(response.statusText);
  return response;
}

/**
 * Rejects if the server has it, but it could not be kept.
 * @param {string} url with its version
 * @param {RequestCache} [cache]
 */
export async function keepScript(url, cache) {
  if (await kept(url)) return;
  const response = await download(url, cache);
  if (isAbsent(response)) return;
  const text = await response.text();
  // Servers ignore the query, so halfway through an upload this is another build's file.
  const isWhole = text.includes(url.split("?v=")[1]) && /\);?\s*$/.test(text.slice(-9));
  if (!isWhole) throw new Error(`${url} is cut off, or from another build.`);
  await (await caches.open(cacheName)).put(url, new Response(text, response));
}

/**
 * The server has no game at its address. It was taken down if the worker's own file has gone too.
 * Otherwise this may be a login page, and the copy waits behind it.
 * @param {ServiceWorkerRegistration} registration
 */
async function giveWay(registration) {
  if (isAbsent(await download(location.href))) {
    await Promise.all([caches.delete(cacheName), registration.unregister()]);
  } else {
    await (await caches.open(cacheName)).put(DISPLACED, new Response());
  }
}

/** @param {ServiceWorkerGlobalScope} worker */
export async function renew(worker) {
  // Some hosts refuse a folder's address, and serve its index.
  const responses = await Promise.all(pages.map((url) => fetch(url, { cache: "no-cache" })));
  const texts = await Promise.all(
    responses.map((response) => (response.ok ? response.text() : "")),
  );
  const page = texts.find((text) => versionIn(text));
  if (!page) {
    const isCutOff = texts.some((text) => text.includes("data-game-part"));
    const isTurnedAway =
      responses.every(({ redirected }) => redirected) || responses.some(isTrouble);
    return isCutOff || isTurnedAway ? undefined : giveWay(worker.registration);
  }
  const [cache, scripts] = [await caches.open(cacheName), await keptScripts()];
  const isNew = page !== (await keptPage());
  await cache.delete(DISPLACED);
  // First, since whoever had the coach or a language offline still expects it after an update.
  await Promise.all(scripts.map((url) => keepScript(scriptFor(url, page))));
  for (const [at, url] of pages.entries()) {
    if (isTrouble(responses[at])) continue;
    if (!texts[at].includes("data-game-part") && !responses[at].redirected) await cache.delete(url);
    // A new response, because a navigation refuses one that was redirected.
    else if (isNew || !(await kept(url))) await cache.put(url, new Response(page, responses[at]));
  }
  // A page of the last build may be open, and is not to lose its coach in the middle of a game.
  if (!isNew && (await worker.clients.matchAll({ includeUncontrolled: true })).length <= 1) {
    const outdated = scripts.filter((url) => url !== scriptFor(url, page));
    await Promise.all(outdated.map((url) => cache.delete(url)));
  }
  for (const url of extras) {
    if (!isNew && (await kept(url))) continue;
    const response = await download(url);
    if (response.ok) await cache.put(url, response);
  }
}
