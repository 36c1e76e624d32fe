// The three ways to try a move in practice: buttons, and the board's own keys and swipes.
import { listenForSwipes } from "../input/swipe.js";
import { h, icon } from "../view/dom.js";

/** @typedef {import("#coach").Way} Way */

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
 * @param {import("../port.js").CoachPort} port
 * @param {HTMLElement} dialog
 * @param {HTMLElement} board
 * @param {(direction: Way) => void} attempt
 */
export function listenForMoves(port, dialog, board, attempt) {
  // `input/keys.js` keeps `keydown` from the host, and sends this in its place.
  dialog.addEventListener("key", (event) => {
    const pressed = /** @type {CustomEvent<KeyboardEvent>} */ (event).detail;
    const direction = !pressed.altKey && port.dialogs.directionOf(pressed);
    if (!direction) return;
    pressed.preventDefault();
    attempt(direction);
  });
  listenForSwipes(board, { board, push: attempt });
}
