// The time played and the moves, among the scores. It is no live region, so it never speaks by itself.
import { Stopwatch } from "../platform/stopwatch.js";
import { countDigits, h, setText } from "./dom.js";

export class Clock {
  stopwatch = new Stopwatch();
  #t;
  #label = h("span");
  #time = h("b");
  /** @type {import("#element").Reading | null} */
  #reading = null;
  /** The stopwatch at that reading. */
  #readAt = 0;
  #isRunning = false;
  #timer = 0;

  /**
   * @param {import("../platform/strings.js").Translate} t
   * @param {import("./dom.js").Send} send
   */
  constructor(t, send) {
    this.#t = t;
    const attributes = {
      class: "stat clock",
      part: "clock",
      hidden: true,
      onclick: () => send({ type: "splits" }),
    };
    this.element = h("button", attributes, this.#label, " ", this.#time);
  }

  /** @param {boolean} isRunning */
  setRunning(isRunning) {
    this.stopwatch.set(isRunning);
    this.#isRunning = isRunning;
    this.#tick();
  }

  /** @param {import("#element").View} view */
  paint({ clock, state }) {
    const t = this.#t;
    if (clock === this.#reading && !clock) return;
    // After a change of look, the same reading is painted again.
    if (clock !== this.#reading) [this.#reading, this.#readAt] = [clock, this.stopwatch.read()];
    this.element.hidden = !clock;
    this.element.title = t("splits");
    const { tile, time = null, best } = clock?.split ?? {};
    setText(
      this.#label,
      time === null ? t("moveCount", state.moves) : `${tile} · ${t.duration(time, 1)}`,
    );
    this.element.classList.toggle("is-best", time !== null && time === best);
    this.#tick();
  }

  #tick() {
    clearTimeout(this.#timer);
    if (!this.#reading) return;
    const { time, isPartial, isRunning } = this.#reading;
    const now = (time ?? 0) + (isRunning ? this.stopwatch.read() - this.#readAt : 0);
    const text = time === null ? "–" : (isPartial ? "+" : "") + this.#t.duration(now);
    if (setText(this.#time, text)) countDigits(this.#time, text);
    if (isRunning && this.#isRunning)
      this.#timer = setTimeout(() => this.#tick(), 1000 - (now % 1000));
  }
}
