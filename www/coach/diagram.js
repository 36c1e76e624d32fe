// A board to look at, in a dialog.
import { BoardView } from "../view/board.js";
import { h } from "../view/dom.js";

/**
 * @param {import("../port.js").CoachPort} port
 * @param {string} name
 * @param {number[]} cells
 * @param {number[]} ringed the cells to draw the eye to
 */
export function diagram(port, name, cells, ringed = []) {
  const board = new BoardView({ role: "table", "aria-label": name }, port.skin);
  board.paint({ size: Math.sqrt(cells.length), cells }, port.t("empty"));
  board.mark("ringed", ringed);
  return h("div", { class: "diagram" }, board.element);
}
