// Tells a swipe or a mouse drag from a tap.

/** In CSS pixels. A swipe moves as soon as it is this long, without waiting for the release. */
const SWIPE_LENGTH = 20;

/** A carousel or a slide deck around the board follows these. */
export const DRAG_EVENTS = /** @type {const} */ ([
  "pointerdown",
  "pointermove",
  "touchstart",
  "touchmove",
  "mousedown",
]);

/**
 * @param {HTMLElement} area where to listen
 * @param {object} swipes
 * @param {HTMLElement} swipes.board follows the pointer, even outside the area
 * @param {(direction: import("#element").Direction) => void} swipes.push
 * @param {(press: PointerEvent) => boolean} [swipes.mayStart]
 * @param {AbortSignal} [signal]
 */
export function listenForSwipes(area, { board, push, mayStart = () => true }, signal) {
  /** @type {PointerEvent | undefined} */
  let press;
  let [isOurs, hasMoved] = [false, false];
  /**
   * @template {keyof HTMLElementEventMap} Type
   * @param {Type} type
   * @param {(event: HTMLElementEventMap[Type]) => unknown} listener
   */
  const on = (type, listener) =>
    area.addEventListener(type, listener, { signal, capture: true, passive: false });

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

  on("pointerdown", (event) => {
    [press, hasMoved] = [event, false];
    isOurs = event.isPrimary && event.button === 0 && mayStart(event);
    // A button on the board would lose its click.
    const isOnButton = /** @type {Element} */ (event.composedPath()[0]).closest("button");
    if (isOurs && event.isTrusted && !isOnButton) board.setPointerCapture(event.pointerId);
  });
  on("pointermove", follow);
  on("pointerup", follow);
  on("pointercancel", () => {
    isOurs = false;
  });
  // Otherwise Chromium starts a fling, and spends the next tap on stopping it.
  on("touchmove", (event) => isOurs && event.cancelable && event.preventDefault());
  /** @param {Event} event */
  const keepFromHost = (event) => {
    const isHover = event instanceof MouseEvent && event.buttons === 0;
    if (isOurs && !isHover) event.stopPropagation();
  };
  for (const type of DRAG_EVENTS)
    area.addEventListener(type, keepFromHost, { signal, passive: true });
  on("click", (event) => {
    // A swipe that starts on a button does not press it. A click by key has no `detail`.
    if (event.detail > 0 && travel(event)) event.stopPropagation();
    press = undefined;
  });
}
