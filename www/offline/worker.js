// The entry of the service worker. It answers for the game's own files and for nothing else, and
// claims no open page, because the rest of its folder is somebody's site.
import {
  coach,
  download,
  expert,
  extras,
  keepScript,
  kept,
  keptBuild,
  pages,
  renew,
} from "./store.js";

/** How long the network has to deliver a whole file before the copy is used. */
const PATIENCE_MS = 2500;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

async function renewOrRetire() {
  if (!(await renew())) await worker.registration.unregister();
}

/**
 * The network comes first, so that a new build shows at once.
 * @param {FetchEvent} event
 * @param {string} address without a query
 */
async function freshOrKept(event, address) {
  const copy = await kept(address);
  if (!copy) return fetch(event.request);
  const keptText = copy.clone().text();
  const fresh = download(event.request).then(async (response) => {
    const text = await response.clone().text();
    return { response, hasChanged: text !== (await keptText) };
  });
  event.waitUntil(
    fresh.then(({ hasChanged }) => (hasChanged ? renewOrRetire() : undefined)).catch(() => {}),
  );
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, copy));
  return Promise.race([fresh.then(({ response }) => response), late]).catch(() => copy);
}

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET") return;
  const [address] = url.split(/[?#]/);
  if (mode === "navigate" ? pages.includes(address) : extras.includes(address)) {
    event.respondWith(freshOrKept(event, address));
  } else if (address === coach || address === expert) {
    event.respondWith(kept(url).then((copy) => copy ?? fetch(event.request)));
  }
});

// The page says what it has loaded, which on a first visit this worker has not seen.
worker.addEventListener("message", (event) => {
  const keep = async () => {
    if (!(await keptBuild())) await renewOrRetire();
    if (await keptBuild()) for (const url of event.data) await keepScript(url);
  };
  // After a failure, the next visit asks again.
  event.waitUntil(keep().catch(() => {}));
});
