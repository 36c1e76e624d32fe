// Moves drawn on a board, each at the edge that it slides toward.
import { h, icon } from "../view/dom.js";

/**
 * @typedef {object} Marker
 * @property {import("#coach").Way} direction
 * @property {string} text
 * @property {import("#coach").Label} kind gives it its colour
 * @property {{ name: string, onclick: () => void }} [press] makes it a button. Without, it is only
 *   for the eye, and the words beside it say the same
 */

/**
 * @param {number} size of the board
 * @param {Marker[]} moves
 */
export function markers(size, moves) {
  const drawn = moves.map(({ direction, text, kind, press }) => {
    const classes = `marker ${direction} ${kind === "best" ? "primary" : kind}`;
    const role = press
      ? { onclick: press.onclick, "aria-label": press.name }
      : { "aria-hidden": "true" };
    return h(press ? "button" : "span", { class: classes, ...role }, icon(direction), text);
  });
  const layer = h("div", { class: "markers" }, ...drawn);
  layer.style.setProperty("--line", `${(100 * Math.floor(size / 2)) / size}%`);
  return layer;
}
