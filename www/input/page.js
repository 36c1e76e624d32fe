// Everything but keys that a board hears from outside its element. All of it ends with `signal`.
import { settings } from "../platform/settings.js";
import { PREFERS_STILL } from "../view/frame.js";

/**
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 * @param {object} board
 * @param {EventTarget} board.boards
 * @param {() => void} board.restyle
 * @param {(key: string | undefined) => void} board.follow
 * @param {() => void} board.navigate
 * @param {() => void} board.blur
 */
export function listenToPage(element, signal, { boards, restyle, follow, navigate, blur }) {
  const options = { signal, capture: true };

  /** @param {Event} event */
  const catchUp = (event) => {
    restyle();
    follow(/** @type {StorageEvent} */ (event).key ?? undefined);
  };
  // A page that was frozen has missed its `storage` events.
  for (const type of ["storage", "pageshow", "visibilitychange"]) {
    addEventListener(type, catchUp, options);
  }
  boards.addEventListener("saved", () => follow(undefined), options);
  addEventListener("hashchange", navigate, options);

  settings.addEventListener("change", restyle, options);
  matchMedia(PREFERS_STILL).addEventListener("change", restyle, options);
  const pageLanguage = new MutationObserver(restyle);
  pageLanguage.observe(document.documentElement, { attributeFilter: ["lang"] });
  signal.addEventListener("abort", () => pageLanguage.disconnect());

  // iOS keeps the focus after a tap on plain text, and the board would go on taking swipes.
  addEventListener(
    "pointerdown",
    (event) => event.pointerType === "touch" && !event.composedPath().includes(element) && blur(),
    options,
  );
}
