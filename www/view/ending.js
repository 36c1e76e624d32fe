// The words of a result or a win, on the board.
import { loneTile } from "./board.js";
import { h, paintWords, setText } from "./dom.js";
import { attemptWords, challengeWords, dailyWords, rankWords } from "./situation.js";

/** @typedef {import("#element").View} View */

/** @param {View} view */
export function hasLost({ result, puzzle, actions, state, diagram }) {
  return !diagram && (Boolean(result) || (Boolean(puzzle) && actions.length > 0 && !state.won));
}

export class Ending {
  #t;
  #skin;
  #trophy = h("div", { class: "trophy" });
  #headline = h("p", { class: "headline" });
  #record = h("b");
  #facts = h("span");
  element = h(
    "div",
    { class: "ending", hidden: true },
    this.#trophy,
    this.#headline,
    h("p", { class: "facts" }, this.#record, " ", this.#facts),
  );

  /**
   * @param {import("../platform/strings.js").Translate} t
   * @param {import("./skin.js").Skin} skin
   */
  constructor(t, skin) {
    this.#t = t;
    this.#skin = skin;
  }

  /** @param {View} view */
  paint(view) {
    const [{ element }, t, { state, puzzle, result, win }] = [this, this.#t, view];
    const isHidden = view.actions.length === 0 && !hasLost(view);
    if (element.hidden !== isHidden) element.hidden = isHidden;
    if (isHidden) return;
    const [headline, ...facts] = puzzle ? this.#puzzleWords(view) : this.#gameWords(view);
    paintWords(this.#headline, headline || "");
    setText(this.#record, result?.isNewBest ? t("newBest", state.score) : "");
    setText(this.#facts, t.join(...facts));
    this.#trophy.replaceChildren(...(win?.isFresh ? [loneTile(this.#skin, state.goal)] : []));
    element.classList.toggle("is-triumph", puzzle ? state.won : Boolean(win));
    element.classList.toggle("is-fresh", Boolean(win?.isFresh));
    element.style.setProperty("--size", `${state.size}`);
    element.style.setProperty("--rows-above", `${Math.floor(state.size / 2)}`);
  }

  /** @param {View} view */
  #puzzleWords(view) {
    const t = this.#t;
    if (!view.state.won) return [t("outOfMoves")];
    return [t("solved"), attemptWords(t, view), dailyWords(t, view)];
  }

  /** @param {View} view */
  #gameWords(view) {
    const [t, { state, result, win }] = [this.#t, view];
    const headline = win ? t(win.isFirst ? "milestone" : "won", t.tile(state.goal)) : t("gameOver");
    if (!result) {
      return [
        headline,
        win?.isFresh && `${t("points", state.score)} · ${t("moveCount", state.moves)}`,
      ];
    }
    // One fact, since a second line would cover digits.
    const standing = view.daily
      ? dailyWords(t, view)
      : view.ranked
        ? rankWords(t, view)
        : t("unranked");
    const fact = win ? t("over") : challengeWords(t, view) || (!result.isNewBest && standing);
    return [headline, fact, result.isStrict && t("strictLine")];
  }
}
