// The result of a game that is over.
import { h, setText } from "./dom.js";
import { challengeWords, dailyWords } from "./situation.js";

export class Outcome {
  #t;
  #goBack;
  #playAgain;
  #retry;
  #headline = h("p", { class: "headline" });
  #facts = h("p", { class: "note" });

  /**
   * @param {import("../platform/strings.js").Translate} t
   * @param {import("./controls.js").Controls} controls
   * @param {() => void} share
   */
  constructor(t, controls, share) {
    this.#t = t;
    this.#goBack = controls.button("goBack", { type: "goBack" });
    this.#playAgain = controls.button(
      "playAgain",
      { type: "newGame", options: {} },
      { class: "primary" },
    );
    this.#retry = controls.button("retry", { type: "retry" }, { class: "primary" });
    const actions = h(
      "div",
      {},
      this.#playAgain,
      this.#retry,
      controls.button("review", { type: "review" }, { class: "coach full" }),
      controls.button("share", share, { class: "full" }),
      this.#goBack,
    );
    this.element = h(
      "div",
      { class: "outcome", hidden: true },
      this.#headline,
      this.#facts,
      actions,
    );
  }

  /**
   * In place of the facts until the next paint, so that the card keeps its height.
   * @param {string} text
   */
  explain(text) {
    setText(this.#facts, text);
  }

  /** @param {import("#element").View} view */
  paint(view) {
    const { state, result } = view;
    if (!result && this.element.hidden) return;
    this.element.hidden = !result;
    const t = this.#t;
    this.#goBack.hidden = !view.wayBack;
    this.#retry.hidden = !view.challenge;
    this.#playAgain.hidden = !this.#retry.hidden;
    const rank = result?.rank;
    setText(this.#headline, t(result?.isNewBest ? "newBest" : "overWith", t.number(state.score)));
    const facts = [
      view.winPrompt && t("won", t.tile(state.goal)),
      result?.isNewBest
        ? t("gameOver")
        : rank
          ? t("rank", rank)
          : !view.ranked && !view.challenge && t("unranked"),
      rank && state.assisted && t("withHelpOnly"),
      t("topTileIs", t.tile(Math.max(...state.cells))),
      challengeWords(t, view) || (view.wayBack !== "lastGame" && dailyWords(t, view)),
      view.wayBack === "lastGame" && t("lastGameSaved"),
    ];
    setText(this.#facts, facts.filter(Boolean).join(" "));
  }
}
