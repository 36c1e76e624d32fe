// Everything but keys that a board hears from outside its element. All of it ends with `signal`.
import { PREFERS_DARK, PREFERS_STILL, settings } from "../platform/settings.js";

/**
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 * @param {object} board
 * @param {EventTarget} board.boards
 * @param {() => void} board.restyle
 * @param {() => void} board.attend the page was hidden or shown
 * @param {() => void} board.follow
 * @param {() => void} board.recover
 * @param {() => void} board.navigate
 * @param {() => void} board.blur
 */
export function listenToPage(
  element,
  signal,
  { boards, restyle, attend, follow, recover, navigate, blur },
) {
  const options = { signal, capture: true };

  const catchUp = () => {
    restyle();
    follow();
  };
  addEventListener(
    "storage",
    ({ key }) => {
      // With no key, all was cleared.
      if (!key || key.startsWith("game-2048:setting:")) catchUp();
      else if (key.startsWith("game-2048:")) follow();
    },
    options,
  );
  // A page that was frozen has missed its `storage` events.
  addEventListener("pageshow", catchUp, options);
  addEventListener(
    "visibilitychange",
    () => {
      attend();
      catchUp();
      if (!document.hidden) recover();
    },
    options,
  );
  // Windows side by side stay visible, and the game may be on a board in each.
  addEventListener("focus", recover, { signal });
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
