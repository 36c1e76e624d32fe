// A game as one button: a small board, a title and a note.
import { rankClass } from "./board.js";
import { h } from "./dom.js";

/**
 * @param {HTMLElement} row
 * @param {number[]} cells
 */
export function drawBoard(row, cells) {
  const board = /** @type {HTMLElement} */ (row.firstChild);
  board.style.setProperty("--size", `${Math.sqrt(cells.length)}`);
  board.replaceChildren(...cells.map((value) => h("i", { class: value > 0 && rankClass(value) })));
}

/**
 * @param {string} title
 * @param {string} note
 * @param {() => unknown} onclick
 * @param {number[]} [cells] if they are known yet
 */
export function gameRow(title, note, onclick, cells = []) {
  const words = h("span", {}, h("b", {}, title), " ", h("span", { class: "note" }, note));
  const row = h("button", { class: "game-row", onclick }, h("span", { class: "thumb" }), words);
  drawBoard(row, cells);
  return row;
}
