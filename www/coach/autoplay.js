// The coach plays, until the player steps in.
import { button, h } from "../view/dom.js";

/** Moves a second; 0 is as fast as the coach can think. */
const SPEEDS = [1, 4, 16, 0];

export class Autoplay {
  #coach;
  #speed = SPEEDS[1];
  /**
   * Stands for the present run. An earlier one sees that it was replaced, and ends.
   * @type {object | undefined}
   */
  #run;

  /** @param {import("./coach.js").Coach} coach */
  constructor(coach) {
    this.#coach = coach;
  }

  toggle() {
    const { t, table } = this.#coach;
    if (this.#run) return this.stop();
    const isCovered = table.frame.root.querySelector("dialog");
    if (table.view.state.over || table.view.replaying || isCovered) return;
    const name = (/** @type {number} */ speed) =>
      speed ? table.t("perSecond", speed) : t("fastest");
    const speeds = h(
      "select",
      {
        "aria-label": table.t("speed"),
        onchange: () => {
          this.#speed = Number(speeds.value);
        },
      },
      ...SPEEDS.map((value) =>
        h("option", { value, selected: value === this.#speed }, name(value)),
      ),
    );
    const stop = button(t("stop"), () => this.stop(), { class: "primary" });
    table.frame.status.panel.replaceChildren(h("p", {}, table.t("autoplay")), speeds, stop);
    table.frame.status.panel.hidden = false;
    table.announcer.say(t("autoplayOn"));
    this.#run = {};
    this.#coach.markAssisted();
    this.#play(this.#run);
  }

  /** @param {object | undefined} run */
  async #play(run) {
    const { table } = this.#coach;
    while (run && this.#run === run) {
      const pause =
        this.#speed && new Promise((resolve) => setTimeout(resolve, 1000 / this.#speed));
      const advice = await this.#coach.advise("normal");
      if (this.#run !== run) return;
      if (advice?.best) table.show(table.seat.slide(advice.best), { quiet: true });
      if (table.view.state.over) this.stop();
      await pause;
    }
  }

  stop() {
    if (!this.#run) return;
    const { frame, announcer, view } = this.#coach.table;
    this.#run = undefined;
    if (frame.status.panel.contains(frame.focused())) frame.focusBoard();
    frame.status.panel.hidden = true;
    if (!view.state.over) announcer.say(this.#coach.t("autoplayOff"));
  }
}
