// Swipes and mouse drags on the board.

/** In CSS pixels. A swipe moves as soon as it is this long, without waiting for the release. */
const SWIPE_LENGTH = 20;

/**
 * @param {import("../view/frame.js").Frame} frame
 * @param {(direction: import("#element").Direction) => void} push
 * @param {AbortSignal} signal
 */
export function listenForSwipes(frame, push, signal) {
  const options = { signal, capture: true };
  const board = frame.board.element;
  /** @type {PointerEvent | undefined} */
  let press;
  let isSwiping = false;

  /** @param {MouseEvent} event */
  const travel = ({ clientX, clientY }) => {
    const [x, y] = press ? [clientX - press.clientX, clientY - press.clientY] : [0, 0];
    if (Math.hypot(x, y) < SWIPE_LENGTH) return;
    if (Math.abs(x) > Math.abs(y)) return x > 0 ? "right" : "left";
    return y > 0 ? "down" : "up";
  };

  frame.root.addEventListener(
    "pointerdown",
    (event) => {
      press = event;
      // Until a reader taps the board, a finger on it scrolls the page.
      const isOurs = event.pointerType === "mouse" || frame.focused() || frame.ownsPage();
      const isOnBoard = event.composedPath().includes(board);
      isSwiping = Boolean(isOurs) && isOnBoard && event.isPrimary && event.button === 0;
      if (isSwiping && event.isTrusted) board.setPointerCapture(event.pointerId);
    },
    options,
  );

  for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
    board.addEventListener(
      type,
      (event) => {
        const direction = isSwiping && type !== "pointercancel" && travel(event);
        if (direction || type !== "pointermove") isSwiping = false;
        if (direction) push(direction);
      },
      options,
    );
  }

  frame.root.addEventListener(
    "click",
    (event) => {
      // A swipe that starts on a button does not press it. A click by key has no `detail`.
      const isDrag = event.detail > 0 && travel(event);
      press = undefined;
      if (isDrag) event.stopPropagation();
      // Safari does not focus a button on click.
      if (!frame.focused()) frame.focusBoard();
    },
    options,
  );
}
