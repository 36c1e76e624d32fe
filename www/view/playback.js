// A replay's controls and its clock.
import { h, icon, setIcon, setText } from "./dom.js";

/** Moves a second. */
const SPEEDS = [4, 16, 64, 1];

/**
 * @param {import("./dom.js").IconName} name
 * @param {HTMLElement} word
 * @param {() => void} onclick
 */
const tool = (name, word, onclick) =>
  h("button", { class: "quiet replay", onclick }, icon(name), word);

export class Playback {
  #t;
  #send;
  #timer = 0;
  #speed = 0;
  #action = h("span");
  #rate = h("span");
  toggle = tool("play", this.#action, () => this.#send({ type: "play" }));
  speed = tool("speed", this.#rate, () => {
    this.#speed = (this.#speed + 1) % SPEEDS.length;
    this.#paintSpeed();
  });
  /** @type {HTMLInputElement} */
  scrubber = h("input", {
    type: "range",
    oninput: () => this.#send({ type: "seek", cursor: this.scrubber.valueAsNumber }),
  });

  /**
   * @param {import("../platform/strings.js").Translate} t
   * @param {import("./dom.js").Send} send
   */
  constructor(t, send) {
    this.#t = t;
    this.#send = send;
  }

  /** @param {import("#element").View} view */
  paint({ replay, playing }) {
    clearTimeout(this.#timer);
    if (!replay) return;
    if (playing) {
      this.#timer = setTimeout(() => this.#send({ type: "tick" }), 1000 / SPEEDS[this.#speed]);
    }
    const t = this.#t;
    const action = playing ? "pause" : "play";
    setIcon(this.toggle, action);
    setText(this.#action, t(action));
    this.#paintSpeed();
    Object.assign(this.scrubber, {
      max: replay.length,
      value: replay.cursor,
      ariaLabel: t("replay"),
      ariaValueText: t("moveOf", replay.cursor, replay.length),
    });
  }

  #paintSpeed() {
    setText(this.#rate, this.#t("perSecond", SPEEDS[this.#speed]));
    this.speed.ariaLabel = `${this.#t("speed")} ${this.speed.textContent}`;
  }
}
