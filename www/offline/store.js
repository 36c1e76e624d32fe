// The copies that the service worker plays from: one build's page, and the coach's files once they are used.
import { ICONS, MANIFEST, PAGES } from "./names.js";

const inFolder = (/** @type {string} */ name) => new URL(name, location.href).href;

export const pages = PAGES.map(inFolder);
export const extras = [MANIFEST, ...Object.values(ICONS)].map(inFolder);
export const coach = inFolder("2048-coach.js");
export const expert = inFolder("2048-expert.js");

/** Caches belong to the whole origin, where there may be other copies of the game. */
const cacheName = `game-2048 ${inFolder("./")}`;

/**
 * Broken storage counts as empty, so that the network still gets its turn.
 * @param {string} url
 */
export function kept(url) {
  return caches.match(url, { cacheName, ignoreVary: true }).catch(() => undefined);
}

/**
 * Nothing for a page that is not the game. `xtask/build.js` writes the mark.
 * @param {string} html
 */
const buildOf = (html) => /data-game-2048-build="?(\w+)/.exec(html)?.[1];

export async function keptBuild() {
  const page = (await Promise.all(pages.map(kept))).find(Boolean);
  return page && buildOf(await page.text());
}

/**
 * Rejects if the server is out of reach or in trouble, which says nothing about the file.
 * @param {Request | string} request
 * @param {RequestCache} cache
 */
export async function download(request, cache = "no-cache") {
  const response = await fetch(request, { cache });
  if (response.status >= 500 || response.status === 429) throw new Error(response.statusText);
  return response;
}

/** Brings the copies up to date. If the game has left the folder, so do they, and this is false. */
export async function renew() {
  const responses = await Promise.all(pages.map((url) => download(url)));
  const texts = await Promise.all(responses.map((response) => response.text()));
  const build = texts.map(buildOf).find(Boolean);
  if (!build) {
    await caches.delete(cacheName);
    return false;
  }
  const cache = await caches.open(cacheName);
  for (const [at, url] of pages.entries()) {
    // A new response, because a navigation refuses one that was redirected.
    if (buildOf(texts[at]) === build) await cache.put(url, new Response(texts[at], responses[at]));
    else await cache.delete(url);
  }
  const oldCoaches = (await cache.keys(coach, { ignoreSearch: true })).filter(
    ({ url }) => url !== `${coach}?v=${build}`,
  );
  await Promise.all(oldCoaches.map((request) => cache.delete(request)));
  await Promise.allSettled([
    ...extras.map(async (url) => {
      const response = await download(url);
      if (response.ok) await cache.put(url, response);
    }),
    // Whoever had the coach offline still expects it after an update.
    oldCoaches.length > 0 && keepScript(`${coach}?v=${build}`),
  ]);
  return true;
}

/** @param {string} url of the coach or the expert, with its version */
export async function keepScript(url) {
  const [address, version] = url.split("?v=");
  const isCurrent = address === coach ? version === (await keptBuild()) : address === expert;
  if (!isCurrent || (await kept(url))) return;
  // The page has usually just fetched it.
  const response = await download(url, "force-cache");
  const text = await response.text();
  // Servers ignore the query, so halfway through an upload this is another build's file.
  if (!response.ok || !text.includes(version)) return;
  const cache = await caches.open(cacheName);
  const older = await cache.keys(address, { ignoreSearch: true });
  await cache.put(url, new Response(text, response));
  await Promise.all(older.map((request) => cache.delete(request)));
}
