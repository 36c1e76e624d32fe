// A hint on the board: each legal direction at its edge, with how it compares to the best.
import { h, icon } from "../view/dom.js";
import { coachWords } from "./words.js";

/** @typedef {import("../types/game.js").Direction} Direction */

/**
 * @param {Direction} direction
 * @param {string} text
 * @param {boolean} isBest
 */
export function marker(direction, text, isBest) {
  return h(
    "span",
    { class: `marker ${direction}${isBest ? " primary" : ""}` },
    icon(direction),
    text,
  );
}

export class HintView {
  #port;
  #markers = h("div", { class: "markers", "aria-hidden": "true" });

  /** @param {import("../port.js").Port} port */
  constructor(port) {
    this.#port = port;
  }

  /** @param {import("../types/coach.js").Suggestion} advice */
  show({ best, values }) {
    const [port, t] = [this.#port, coachWords(this.#port)];
    if (!best) return port.say(port.t("over"));
    const top = values[best] ?? 0;
    const directions = /** @type {Direction[]} */ (Object.keys(values));
    const others = directions
      .filter((direction) => direction !== best && values[direction] !== null)
      .map((direction) => ({ direction, loss: 100 * (1 - (values[direction] ?? 0) / top) || 0 }))
      .sort((a, b) => a.loss - b.loss)
      .map(({ direction, loss }) => ({ direction, loss: Number(loss.toFixed(loss < 10 ? 1 : 0)) }));

    this.#markers.replaceChildren(
      marker(best, t("bestMove"), true),
      ...others.map(({ direction, loss }) => marker(direction, loss ? `−${loss}%` : "≈", false)),
    );
    const comparisons = others.map(({ direction, loss }) =>
      t(loss ? "worseBy" : "asGood", port.t(direction), loss),
    );
    const verdict = t(others.length ? "hintIs" : "onlyMove", port.t(best));
    const { size } = port.view().state;
    this.#markers.style.setProperty("--line", `${(100 * Math.floor(size / 2)) / size}%`);
    port.stage.append(this.#markers);
    const key = others.length > 0 && h("span", { class: "note" }, t("hintKey"));
    port.panel.replaceChildren(h("p", {}, verdict, " ", key));
    port.panel.hidden = false;
    port.say([verdict, ...comparisons].join(" "));
  }

  hide() {
    if (!this.#markers.parentNode) return;
    this.#markers.remove();
    this.#port.panel.hidden = true;
  }
}
