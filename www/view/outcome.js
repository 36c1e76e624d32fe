// The buttons of a result or a win. They take the status line's place, where no swipe is aimed.
import { h, setText } from "./dom.js";
import { wayBackWords } from "./situation.js";

export class Outcome {
  #t;
  /** @type {Record<import("#element").Action, HTMLElement>} */
  #buttons;
  #offered = "";
  element = h("div", { class: "outcome", hidden: true });

  /**
   * @param {import("../platform/strings.js").Translate} t
   * @param {import("./controls.js").Controls} controls
   * @param {() => void} share
   */
  constructor(t, controls, share) {
    this.#t = t;
    this.#buttons = {
      keepGoing: controls.button("keepGoing", { type: "keepGoing" }),
      today: controls.button("playToday", { type: "today" }),
      playAgain: controls.button("playAgain", { type: "newGame", options: {} }),
      retry: controls.button("retry", { type: "retry" }),
      showSolution: controls.button("showSolution", { type: "showSolution" }),
      nextPuzzle: controls.button("nextPuzzle", { type: "nextPuzzle" }),
      review: controls.button("review", { type: "review" }),
      share: controls.button("share", share),
      goBack: controls.button("goBack", { type: "goBack" }),
    };
  }

  /** @param {import("#element").View} view */
  paint(view) {
    const { actions } = view;
    if (actions.includes("goBack")) setText(this.#buttons.goBack, wayBackWords(this.#t, view));
    if (`${actions}` === this.#offered) return;
    this.#offered = `${actions}`;
    this.element.hidden = actions.length === 0;
    // The button that has the focus stays, until the board has taken that over.
    if (this.element.hidden) return;
    const buttons = actions.map((action) => this.#buttons[action]);
    for (const button of buttons) button.classList.toggle("primary", button === buttons[0]);
    this.element.replaceChildren(...buttons);
  }
}
