// Lets the page be added to the home screen and played offline, where the files for that are beside it.
import { ICONS, MANIFEST, PAGES, WORKER } from "../offline/names.js";
import { h } from "../view/dom.js";

const beside = (/** @type {string} */ name) => new URL(name, location.href);

/**
 * @param {Promise<unknown>} ready nothing is fetched before it
 * @param {boolean} isOffered if not, it is only kept for offline play
 */
export async function installWhen(ready, isOffered) {
  let keep = () => {};
  const loaded = [...document.scripts].map(({ src }) => src);
  /** @param {Event} event */
  const note = ({ target }) => {
    if (!(target instanceof HTMLScriptElement)) return;
    loaded.push(target.src);
    keep();
  };
  document.addEventListener("load", note, { capture: true });
  try {
    await ready;
    if (!isInstallable() || !(await hasManifest())) return;
    if (isOffered) linkManifest();
    if (await hasForeignWorker()) return;
    const registration = await navigator.serviceWorker.register(beside(WORKER));
    const worker = () => registration.active ?? registration.waiting ?? registration.installing;
    worker()?.postMessage(loaded);
    keep = () => worker()?.postMessage(loaded);
  } catch {
    // Plain HTTP, a private window, the site's policy or a missing file: the game plays without.
  }
}

function isInstallable() {
  // The checkout's page has no wasm inside, and is not whole without its other files.
  const isOneFile = document.querySelector("[data-game-part=wasm]") !== null;
  const hasOwnName = PAGES.some((name) => beside(name).pathname === location.pathname);
  return location.protocol.startsWith("http") && isOneFile && hasOwnName;
}

/** False if the page was uploaded alone. */
async function hasManifest() {
  const response = await fetch(beside(MANIFEST));
  // Some hosts answer every address with a page, which does not parse.
  return response.ok && Boolean((await response.json()).icons);
}

function linkManifest() {
  document.head.append(
    // Without credentials, a site behind a password would refuse it.
    h("link", { rel: "manifest", href: MANIFEST, crossorigin: "use-credentials" }),
    h("link", { rel: "apple-touch-icon", href: ICONS.apple }),
  );
}

/** Another copy of the game, in a folder above, is not foreign: its worker leaves this one alone. */
async function hasForeignWorker() {
  const { serviceWorker } = navigator;
  const nearest = await serviceWorker.getRegistration();
  return [serviceWorker.controller, nearest?.active, nearest?.waiting, nearest?.installing].some(
    (worker) => worker && !worker.scriptURL.endsWith(`/${WORKER}`),
  );
}
