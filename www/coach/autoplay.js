// The coach plays, until the player steps in.
import { button, h } from "../view/dom.js";
import { coachWords } from "./words.js";

/** Moves a second; 0 is as fast as the coach can think. */
const SPEEDS = [1, 4, 16, 0];

export class Autoplay {
  #port;
  #t;
  #advise;
  #speed = SPEEDS[1];
  /**
   * Stands for the present run. An earlier one sees that it was replaced, and ends.
   * @type {object | undefined}
   */
  #run;

  /**
   * @param {import("../port.js").Port} port
   * @param {() => Promise<import("../types/coach.js").Suggestion | undefined>} advise
   */
  constructor(port, advise) {
    this.#port = port;
    this.#t = coachWords(port);
    this.#advise = advise;
  }

  /** @param {import("#element").View} view */
  follow({ playing, replay, state }) {
    const shouldRun = playing && !replay;
    if (shouldRun && !this.#run) this.#start();
    if (!shouldRun && this.#run) this.#stop(state.over);
  }

  #start() {
    const [port, t] = [this.#port, this.#t];
    const name = (/** @type {number} */ speed) =>
      speed ? port.t("perSecond", speed) : t("fastest");
    const speeds = h(
      "select",
      {
        "aria-label": port.t("speed"),
        onchange: () => {
          this.#speed = Number(speeds.value);
        },
      },
      ...SPEEDS.map((value) =>
        h("option", { value, selected: value === this.#speed }, name(value)),
      ),
    );
    const stop = button(t("stop"), () => port.send({ type: "pause" }), { class: "primary" });
    port.panel.replaceChildren(h("p", {}, port.t("autoplay")), speeds, stop);
    port.panel.hidden = false;
    port.say(t("autoplayOn"));
    this.#run = {};
    this.#play(this.#run);
  }

  /** @param {object} run */
  async #play(run) {
    while (this.#run === run) {
      const pause =
        this.#speed && new Promise((resolve) => setTimeout(resolve, 1000 / this.#speed));
      const advice = await this.#advise();
      if (this.#run !== run) return;
      if (advice?.best) this.#port.send({ type: "autoplay", direction: advice.best });
      await pause;
    }
  }

  /** @param {boolean} isOver */
  #stop(isOver) {
    const { panel, focusBoard, say } = this.#port;
    this.#run = undefined;
    if (panel.matches(":focus-within")) focusBoard();
    panel.hidden = true;
    if (!isOver) say(this.#t("autoplayOff"));
  }
}
