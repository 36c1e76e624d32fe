// A replay's controls and its clock.
import { h, iconButton, setIcon } from "./view/dom.js";

/** Moves a second. */
const SPEEDS = [4, 16, 64, 1];

export class Playback {
  #table;
  #timer = 0;
  #speed = 0;
  #toggle = iconButton("play", { onclick: () => this.toggle() });
  #speedButton = h("button", {
    onclick: () => {
      this.#speed = (this.#speed + 1) % SPEEDS.length;
      this.paint(this.#table.view);
    },
  });
  scrubber = h("input", {
    type: "range",
    oninput: () => {
      this.pause();
      this.#table.show(this.#table.seat.seek(this.scrubber.valueAsNumber), { quiet: true });
    },
  });
  buttons = [this.#toggle, this.#speedButton];

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.#table = table;
  }

  toggle() {
    if (this.#timer) return this.pause();
    const { seat, view } = this.#table;
    this.#scheduleStep();
    this.#table.show(view.state.canRedo ? seat.view() : seat.seek(0), { quiet: true });
  }

  #scheduleStep() {
    this.#timer = setTimeout(() => {
      /** @type {import("./table.js").View} */
      const view = this.#table.seat.redo();
      if (view.state.canRedo) this.#scheduleStep();
      else this.#timer = 0;
      this.#table.show(view, { quiet: view.state.canRedo });
    }, 1000 / SPEEDS[this.#speed]);
  }

  pause() {
    if (!this.#timer) return;
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.paint(this.#table.view);
  }

  /** @param {import("./table.js").View} view */
  paint({ cursor, length }) {
    const { t } = this.#table;
    const action = this.#timer ? "pause" : "play";
    setIcon(this.#toggle, action, t(action));
    this.#speedButton.textContent = t("perSecond", SPEEDS[this.#speed]);
    this.#speedButton.ariaLabel = `${t("speed")} ${this.#speedButton.textContent}`;
    Object.assign(this.scrubber, {
      max: length,
      value: cursor,
      ariaLabel: t("replay"),
      ariaValueText: t("moveOf", cursor, length),
    });
  }
}
