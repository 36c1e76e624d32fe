// Moves drawn on a board, each at the edge that it slides toward.
import { h, icon } from "../view/dom.js";

/**
 * `kind` is a label, which gives the marker its colour.
 * @typedef {{ direction: import("#coach").Way, text: string, kind: import("#coach").Label }} Marker
 */

/**
 * They are for the eye: the words beside them say the same.
 * @param {number} size of the board
 * @param {Marker[]} moves
 */
export function markers(size, moves) {
  const drawn = moves.map(({ direction, text, kind }) => {
    const classes = `marker ${direction} ${kind === "best" ? "primary" : kind}`;
    return h("span", { class: classes }, icon(direction), text);
  });
  const layer = h("div", { class: "markers", "aria-hidden": "true" }, ...drawn);
  layer.style.setProperty("--line", `${(100 * Math.floor(size / 2)) / size}%`);
  return layer;
}
