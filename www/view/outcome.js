// The end of a game or a puzzle. Its words take the title's place and its buttons the status line's,
// so that nothing moves.
import { h, setText } from "./dom.js";
import { attemptWords, challengeWords, dailyWords, rankWords, taskWords } from "./situation.js";

/** @typedef {import("#element").View} View */

export class Outcome {
  #t;
  /** @type {Record<import("#element").Action, HTMLElement>} */
  #buttons;
  #offered = "";
  #headline = h("p", { class: "headline" });
  #facts = h("p", { class: "note" });
  verdict = h("div", { class: "verdict", hidden: true }, this.#headline, this.#facts);
  actions = h("div", { class: "outcome", hidden: true });

  /**
   * @param {import("../platform/strings.js").Translate} t
   * @param {import("./controls.js").Controls} controls
   * @param {() => void} share
   */
  constructor(t, controls, share) {
    this.#t = t;
    this.#buttons = {
      today: controls.button("playToday", { type: "today" }),
      playAgain: controls.button("playAgain", { type: "newGame", options: {} }),
      retry: controls.button("retry", { type: "retry" }),
      showSolution: controls.button("showSolution", { type: "showSolution" }),
      nextPuzzle: controls.button("nextPuzzle", { type: "nextPuzzle" }),
      review: controls.button("review", { type: "review" }),
      share: controls.button("share", share),
    };
  }

  /**
   * In place of the facts, until the next paint.
   * @param {string} text
   */
  explain(text) {
    setText(this.#facts, text);
  }

  /** @param {View} view */
  paint(view) {
    const { actions, puzzle, state } = view;
    if (`${actions}` !== this.#offered) {
      this.#offered = `${actions}`;
      this.verdict.hidden = this.actions.hidden = actions.length === 0;
      const buttons = actions.map((action) => this.#buttons[action]);
      for (const button of buttons) button.classList.toggle("primary", button === buttons[0]);
      this.actions.replaceChildren(...buttons);
    }
    if (actions.length === 0) return;
    const [headline, ...facts] = puzzle ? this.#puzzleWords(view) : this.#gameWords(view);
    setText(this.#headline, headline || "");
    setText(this.#facts, this.#t.join(...facts));
    const isTriumph = puzzle ? state.won : view.result?.isNewBest || view.winPrompt;
    this.verdict.classList.toggle("is-triumph", Boolean(isTriumph));
  }

  /** @param {View} view */
  #puzzleWords(view) {
    const t = this.#t;
    if (!view.state.won) return [t("outOfMoves"), taskWords(t, view)];
    return [t("solved"), attemptWords(t, view) || taskWords(t, view), dailyWords(t, view)];
  }

  /** @param {View} view */
  #gameWords(view) {
    const [t, { state, result }] = [this.#t, view];
    return [
      t(result?.isNewBest ? "newBest" : "overWith", state.score),
      view.winPrompt && t("won", t.tile(state.goal)),
      result?.isStrict && t("strictLine"),
      view.clock?.time && !view.clock.isPartial && t("timeIs", t.duration(view.clock.time)),
      result?.isNewBest ? t("gameOver") : rankWords(t, view),
      !view.ranked && !view.challenge && t("unranked"),
      challengeWords(t, view) ||
        dailyWords(t, view) ||
        t("topTileIs", t.tile(Math.max(...state.cells))),
    ];
  }
}
