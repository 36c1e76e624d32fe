// The coach plays, until the player steps in.
import { button, h, icon, setText } from "../view/dom.js";
import { coachWords } from "./words.js";

/** Moves a second; 0 is as fast as the coach can think. */
const SPEEDS = [4, 16, 0, 1];

export class Autoplay {
  #port;
  #t;
  #line;
  #advise;
  #speed = SPEEDS[0];
  /**
   * Stands for the present run. An earlier one sees that it was replaced, and ends.
   * @type {object | undefined}
   */
  #run;

  /**
   * @param {import("../port.js").Port} port
   * @param {import("./line.js").CoachLine} line
   * @param {() => Promise<import("#coach").Suggestion | undefined>} advise
   */
  constructor(port, line, advise) {
    this.#port = port;
    this.#line = line;
    this.#t = coachWords(port);
    this.#advise = advise;
  }

  get isRunning() {
    return Boolean(this.#run);
  }

  /** @param {import("#element").View} view */
  follow({ playing, replay, state }) {
    const shouldRun = playing && !replay;
    if (shouldRun && !this.#run) this.#start();
    if (!shouldRun && this.#run) this.#stop(state.over);
  }

  #start() {
    const [port, t] = [this.#port, this.#t];
    const stop = button(t("stop"), () => port.send({ type: "pause" }), { class: "primary" });
    this.#line.show([h("p", {}, h("b", {}, port.t("autoplay"))), this.#speedButton(), stop]);
    port.say(t("autoplayOn"));
    this.#run = {};
    this.#play(this.#run);
  }

  /** Not a list, which would keep for itself the arrow keys that must stop the coach. */
  #speedButton() {
    const { t } = this.#port;
    const rate = h("span");
    const paint = () => {
      setText(rate, this.#speed ? t("perSecond", this.#speed) : this.#t("fastest"));
      control.ariaLabel = `${t("speed")} ${rate.textContent}`;
    };
    const onclick = () => {
      this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length];
      paint();
    };
    const control = h("button", { class: "speed", onclick }, icon("speed"), rate);
    paint();
    return control;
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
    this.#run = undefined;
    this.#line.hide();
    if (!isOver) this.#port.say(this.#t("autoplayOff"));
  }
}
