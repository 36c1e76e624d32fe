// The entry of the service worker. It answers for the game's own files and for nothing else, and
// claims no open page, because the rest of its folder is somebody's site.
import { keepScript, renew } from "./renew.js";
import { DISPLACED, extras, isScript, kept, keptPage, pages, scriptFor } from "./store.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * The copy opens at once, and is renewed for the next visit.
 * @param {FetchEvent} event
 * @param {string} address without a query
 */
async function openPage(event, address) {
  const [copy, isDisplaced] = await Promise.all([kept(address), kept(DISPLACED)]);
  if (!copy) return fetch(event.request);
  // After a failure, the next visit tries again.
  event.waitUntil(renew(worker).catch(() => {}));
  return isDisplaced ? fetch(event.request).catch(() => copy) : copy;
}

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET") return;
  const [address] = url.split(/[?#]/);
  if (mode === "navigate") {
    if (pages.includes(address)) event.respondWith(openPage(event, address));
  } else if (isScript(url) || extras.includes(url)) {
    event.respondWith(kept(url).then((copy) => copy ?? fetch(event.request)));
  }
});

// The page says what it has loaded, which on a first visit this worker has not seen.
worker.addEventListener("message", (event) => {
  const keep = async () => {
    if (!(await keptPage())) await renew(worker);
    const page = await keptPage();
    const scripts = /** @type {string[]} */ (event.data).filter(isScript);
    await Promise.all(
      scripts.map((url) => {
        // The page has usually just fetched it, unless it is of the last build.
        const current = scriptFor(url, page);
        return page && keepScript(current, current === url ? "force-cache" : "no-cache");
      }),
    );
  };
  event.waitUntil(keep().catch(() => {}));
});
