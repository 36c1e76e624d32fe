// What `controls="none"` draws over the board, and says of it.
import { h, icon } from "./dom.js";
import { tileWords } from "./situation.js";

export class Diagram {
  arrow = h("div", { class: "arrow" });
  #t;
  #board;

  /**
   * @param {import("../platform/strings.js").Translate} t
   * @param {import("./board.js").BoardView} board
   */
  constructor(t, board) {
    this.#t = t;
    this.#board = board;
  }

  /**
   * @param {import("#element").State} state
   * @param {import("#element").Diagram} diagram
   * @param {string} title
   */
  paint(state, { arrow, marks }, title) {
    const t = this.#t;
    this.arrow.replaceChildren(arrow ? icon(arrow) : "");
    this.arrow.style.cssText = `--size:${state.size};--crossing:${(state.size >> 1) / state.size}`;
    this.#board.mark("ringed", marks);
    const marked = marks.map((index) => tileWords(t, state, index)).join(" ");
    const name = [
      t("diagram", title),
      arrow && t("arrowIs", t(arrow)),
      marked && t("marked", marked),
    ];
    this.#board.element.ariaLabel = name.filter(Boolean).join(" ");
  }
}
