// Swipes and mouse drags: on the board or, on the standalone page, anywhere but on a control.

/** In CSS pixels. A swipe moves as soon as it is this long, without waiting for the release. */
const SWIPE_LENGTH = 20;

/** @param {Element} node */
const overflows = (node) => node.scrollHeight > node.clientHeight + 1;

/**
 * @param {import("../view/frame.js").Frame} frame
 * @param {PointerEvent} event
 */
function startsSwipe(frame, event) {
  const target = /** @type {Element} */ (event.target);
  if (!event.isPrimary || event.button !== 0) return false;
  if (frame.board.element.contains(target)) {
    // Until a reader taps the board, a finger on it scrolls the page.
    return event.pointerType === "mouse" || Boolean(frame.focused()) || frame.ownsPage();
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
export function listenForSwipes(frame, push, signal) {
  const { root } = frame;
  /** @type {PointerEvent | undefined} */
  let press;
  let [isOurs, hasMoved] = [false, false];
  /**
   * @template {keyof HTMLElementEventMap} Type
   * @param {Type} type
   * @param {(event: HTMLElementEventMap[Type]) => unknown} listener
   */
  const on = (type, listener) =>
    root.addEventListener(type, listener, { signal, capture: true, passive: false });

  /** @param {MouseEvent} event */
  const travel = ({ clientX, clientY }) => {
    const [x, y] = press ? [clientX - press.clientX, clientY - press.clientY] : [0, 0];
    if (Math.hypot(x, y) < SWIPE_LENGTH) return;
    if (Math.abs(x) > Math.abs(y)) return x > 0 ? "right" : "left";
    return y > 0 ? "down" : "up";
  };

  /** @param {PointerEvent} event */
  const follow = (event) => {
    const direction = isOurs && !hasMoved && travel(event);
    if (direction || event.type === "pointerup") hasMoved = true;
    if (direction) push(direction);
  };

  root.classList.toggle("is-touched", matchMedia("(pointer: coarse)").matches);
  on("pointerdown", (event) => {
    root.classList.toggle("is-touched", event.pointerType !== "mouse");
    [press, isOurs, hasMoved] = [event, startsSwipe(frame, event), false];
    if (isOurs && event.isTrusted) frame.board.element.setPointerCapture(event.pointerId);
  });
  on("pointermove", follow);
  on("pointerup", follow);
  on("pointercancel", () => {
    isOurs = false;
  });
  // Otherwise Chromium starts a fling, and spends the next tap on stopping it.
  on("touchmove", (event) => isOurs && event.cancelable && event.preventDefault());
  on("click", (event) => {
    // A swipe that starts on a button does not press it. A click by key has no `detail`.
    const isDrag = event.detail > 0 && travel(event);
    press = undefined;
    if (isDrag) event.stopPropagation();
    // Safari does not focus a button on click.
    if (!frame.focused()) frame.focusBoard();
  });
}
