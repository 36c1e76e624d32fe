// Decides whose swipe it is: the game's on the board or, on the standalone page, anywhere but on a control.
import { wakeSound } from "../view/feel.js";
import { ignoreStrayTaps } from "./double-tap.js";
import { DRAG_EVENTS, listenForSwipes } from "./swipe.js";

/** @param {Element} node */
const overflows = (node) => node.scrollHeight > node.clientHeight + 1;

/**
 * @param {import("../view/frame.js").Frame} frame
 * @param {PointerEvent} event
 */
function startsSwipe(frame, event) {
  const target = /** @type {Element} */ (event.target);
  if (frame.stage.contains(target)) {
    // Until a reader taps the board, and once no move is left, a finger on it scrolls the page.
    const isInPlay = Boolean(frame.focused()) && !frame.is("over");
    return event.pointerType === "mouse" || isInPlay || frame.ownsPage();
  }
  if (!frame.ownsPage() || target.closest("button,input,select,dialog")) return false;
  // A page that is zoomed or too long needs somewhere to be scrolled from.
  const isZoomed = (visualViewport?.scale ?? 1) > 1.01;
  const scrollers = [document.documentElement, frame.status.element];
  return event.pointerType !== "mouse" && !isZoomed && !scrollers.some(overflows);
}

/**
 * @param {import("../view/frame.js").Frame} frame
 * @param {(direction: import("#element").Direction) => void} push
 * @param {AbortSignal} signal
 */
export function listenForPointers(frame, push, signal) {
  const { root } = frame;
  const options = { signal, capture: true };
  root.classList.toggle("is-touched", matchMedia("(pointer: coarse)").matches);
  root.addEventListener(
    "pointerdown",
    (event) => root.classList.toggle("is-touched", event.pointerType !== "mouse"),
    options,
  );
  const mayStart = (/** @type {PointerEvent} */ event) => startsSwipe(frame, event);
  listenForSwipes(root, { board: frame.board.element, push, mayStart }, signal);
  ignoreStrayTaps(root, signal);
  root.addEventListener("touchend", wakeSound, { ...options, passive: true });
  /** @param {Event} event */
  const keepFromHost = (event) => {
    if (/** @type {Element} */ (event.target).closest("dialog,input")) event.stopPropagation();
  };
  for (const type of DRAG_EVENTS)
    root.addEventListener(type, keepFromHost, { signal, passive: true });
  // Safari does not focus a button on click.
  root.addEventListener("click", () => frame.focused() || frame.focusBoard(), options);
}
