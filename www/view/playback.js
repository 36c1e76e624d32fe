// A replay's controls and its clock.
import { h, icon, setAttribute, setIcon, setText } from "./dom.js";

/** Moves a second. */
const SPEEDS = [4, 16, 64, 1];
/** A solution is a few moves, and each must be taken in. */
const SOLUTION_SPEED = 1.5;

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
  /** @type {import("#element").Captions | null} */
  #captions = null;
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
    list: "marks",
    oninput: () => this.#send({ type: "seek", cursor: this.scrubber.valueAsNumber }),
  });

  marks = h("datalist", { id: "marks" });

  /**
   * @param {import("../platform/strings.js").Translate} t
   * @param {import("./controls.js").Controls} controls
   * @param {import("./dom.js").Send} send
   */
  constructor(t, controls, send) {
    this.#t = t;
    this.#send = send;
    /** @param {"previous" | "next"} which */
    const toCaption = (which) => () => {
      const cursor = this.#captions?.[which] ?? null;
      if (cursor !== null) send({ type: "seek", cursor });
    };
    this.previous = controls.tool("previousNote", toCaption("previous"), "caption");
    this.next = controls.tool("nextNote", toCaption("next"), "caption");
    this.speed.classList.add("not-caption", "not-puzzle");
  }

  /** @param {import("#element").View} view */
  paint({ replay, motion, puzzle, captions }) {
    clearTimeout(this.#timer);
    if (!replay) return;
    const playing = motion === "playback";
    if (playing) {
      const speed = puzzle ? SOLUTION_SPEED : SPEEDS[this.#speed];
      this.#timer = setTimeout(() => this.#send({ type: "tick" }), 1000 / speed);
    }
    this.#captions = captions;
    const noun = captions?.areSlips ? "Slip" : "Note";
    for (const way of /** @type {const} */ (["previous", "next"]))
      setText(/** @type {HTMLElement} */ (this[way].lastChild), this.#t(`${way}${noun}`));
    setAttribute(this.previous, "aria-disabled", captions?.previous === null);
    setAttribute(this.next, "aria-disabled", captions?.next === null);
    this.marks.replaceChildren(...(captions?.moves ?? []).map((value) => h("option", { value })));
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
    this.speed.ariaLabel = this.#t("speed", this.speed.textContent);
  }
}
