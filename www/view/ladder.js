// The author's tiles in order, with those reached so far.
import { loneTile } from "./board.js";
import { h } from "./dom.js";

export class Ladder {
  #t;
  #skin;
  /** @type {unknown[]} */
  #drawn = [];

  /**
   * @param {import("../platform/strings.js").Translate} t
   * @param {import("./skin.js").Skin} skin
   * @param {() => void} open shows them large
   */
  constructor(t, skin, open) {
    this.#t = t;
    this.#skin = skin;
    this.element = h("button", { class: "ladder", part: "ladder", translate: "no", onclick: open });
  }

  /** @param {import("#element").State} state */
  paint({ cells }) {
    const [t, { faces }] = [this.#t, this.#skin];
    if (faces.length === 0) return;
    const top = Math.max(...cells);
    const drawn = [faces, top, t("ladder")];
    if (drawn.every((part, at) => part === this.#drawn[at])) return;
    this.#drawn = drawn;
    const rungs = faces.map((_, at) => {
      const rung = loneTile(this.#skin, 2 << at);
      rung.classList.toggle("unreached", 2 << at > top);
      return rung;
    });
    this.element.replaceChildren(...rungs);
    this.element.style.setProperty("--rungs", `${faces.length}`);
    this.element.ariaLabel = t("ladderNext", t.tile(2 * top));
  }
}
