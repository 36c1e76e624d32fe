// The three ways to try a move in practice: buttons, arrow keys and a swipe.
import { h, icon } from "../view/dom.js";

/** @typedef {import("#coach").Way} Way */

/** In CSS pixels. */
const SWIPE_LENGTH = 20;
/** @type {Way[]} */
const DIRECTIONS = ["left", "up", "down", "right"];

/**
 * @param {import("./words.js").Words} t
 * @param {(direction: Way) => void} attempt
 */
export function arrowButtons(t, attempt) {
  const buttons = DIRECTIONS.map((way) =>
    h("button", { "aria-label": t.way(way), onclick: () => attempt(way) }, icon(way)),
  );
  return h("div", { class: "row" }, ...buttons);
}

/**
 * @param {HTMLElement} dialog
 * @param {(direction: Way) => void} attempt
 */
export function listenForArrows(dialog, attempt) {
  // `input/keys.js` keeps `keydown` from the host, and sends this in its place.
  dialog.addEventListener("key", (event) => {
    const pressed = /** @type {CustomEvent<KeyboardEvent>} */ (event).detail;
    const direction = DIRECTIONS.find((way) => pressed.key.toLowerCase() === `arrow${way}`);
    if (!direction || pressed.altKey || pressed.ctrlKey || pressed.metaKey) return;
    pressed.preventDefault();
    attempt(direction);
  });
}

/**
 * @param {HTMLElement} board
 * @param {(direction: Way) => void} attempt
 */
export function listenForSwipe(board, attempt) {
  /** @type {PointerEvent | undefined} */
  let press;
  board.addEventListener("pointerdown", (event) => {
    press = event.isPrimary && event.button === 0 ? event : undefined;
    if (press && event.isTrusted) board.setPointerCapture(event.pointerId);
  });
  // On release: the attempt replaces the cells, and a touch would lose the one that it began on.
  board.addEventListener("pointerup", ({ clientX, clientY }) => {
    const [x, y] = press ? [clientX - press.clientX, clientY - press.clientY] : [0, 0];
    press = undefined;
    if (Math.hypot(x, y) < SWIPE_LENGTH) return;
    if (Math.abs(x) > Math.abs(y)) attempt(x > 0 ? "right" : "left");
    else attempt(y > 0 ? "down" : "up");
  });
  // Otherwise Chromium starts a fling, and spends the next tap on stopping it.
  board.addEventListener(
    "touchmove",
    (event) => press && event.cancelable && event.preventDefault(),
  );
}
