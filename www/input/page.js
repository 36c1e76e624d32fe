// Everything that a board hears from outside its element. All of it ends with `signal`.
import { openLink } from "../opening.js";
import { PREFERS_STILL } from "../view/frame.js";
import { listenForKeys } from "./keys.js";

/**
 * @param {import("../table.js").Table} table
 * @param {AbortSignal} signal
 */
export function listenToPage(table, signal) {
  const { element, frame } = table;
  const options = { signal, capture: true };
  listenForKeys(table, options);

  /** @param {Event} event */
  const catchUp = (event) => {
    // A write of ours that is still waiting must not hide another tab's, and later replace it.
    table.storage.waiting.delete(/** @type {StorageEvent} */ (event).key ?? "");
    table.applyLook();
    table.follow();
  };
  // A page that was frozen has missed its `storage` events.
  for (const type of ["storage", "pageshow", "visibilitychange"]) {
    addEventListener(type, catchUp, options);
  }
  matchMedia(PREFERS_STILL).addEventListener("change", catchUp, options);

  addEventListener(
    "hashchange",
    () => {
      const view = openLink(table);
      if (!view) return;
      table.stopPlayback();
      table.show(view);
    },
    options,
  );

  // iOS keeps the focus after a tap on plain text, and the board would go on taking swipes.
  addEventListener(
    "pointerdown",
    (event) => {
      if (event.pointerType === "touch" && !event.composedPath().includes(element)) frame.blur();
    },
    options,
  );

  const pageLanguage = new MutationObserver(() => table.applyLook());
  pageLanguage.observe(document.documentElement, { attributeFilter: ["lang"] });
  signal.addEventListener("abort", () => pageLanguage.disconnect());
}
