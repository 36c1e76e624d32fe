// Everything but keys that a board hears from outside its element. All of it ends with `signal`.
import { PREFERS_DARK, PREFERS_STILL, settings } from "../platform/settings.js";

/**
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 * @param {object} board
 * @param {EventTarget} board.boards
 * @param {() => void} board.restyle
 * @param {() => void} board.follow
 * @param {() => void} board.navigate
 * @param {() => void} board.blur
 */
export function listenToPage(element, signal, { boards, restyle, follow, navigate, blur }) {
  const options = { signal, capture: true };

  const catchUp = () => {
    restyle();
    follow();
  };
  // A page that was frozen has missed its `storage` events.
  for (const type of ["storage", "pageshow", "visibilitychange"]) {
    addEventListener(type, catchUp, options);
  }
  boards.addEventListener("change", follow, options);
  addEventListener("hashchange", navigate, options);

  settings.addEventListener("change", restyle, options);
  for (const preference of [PREFERS_DARK, PREFERS_STILL]) {
    matchMedia(preference).addEventListener("change", restyle, options);
  }
  const pageLanguage = new MutationObserver(restyle);
  pageLanguage.observe(element.ownerDocument.documentElement, { attributeFilter: ["lang"] });
  signal.addEventListener("abort", () => pageLanguage.disconnect());

  // iOS keeps the focus after a tap on plain text, and the board would go on taking swipes.
  element.ownerDocument.addEventListener(
    "pointerdown",
    (event) => event.pointerType === "touch" && !event.composedPath().includes(element) && blur(),
    options,
  );
}
