// The coach plays, until the player steps in.
import { button, h, icon, setText } from "../view/dom.js";
import { coachWords } from "./words.js";

/** Moves a second; 0 is as fast as the coach can think. */
const SPEEDS = [4, 16, 0, 1];

export class Autoplay {
  #port;
  #t;
  #line;
  #ask;
  #speed = SPEEDS[0];
  #isShown = false;
  #isFirst = true;
  #remark = h("span");
  /**
   * Holds the next move back to the chosen speed.
   * @type {Promise<void> | undefined}
   */
  #pause;

  /**
   * @param {import("../port.js").CoachPort} port
   * @param {import("./line.js").CoachLine} line
   * @param {import("./connection.js").Ask} ask
   */
  constructor(port, line, ask) {
    this.#port = port;
    this.#line = line;
    this.#t = coachWords(port);
    this.#ask = ask;
  }

  /** @param {import("#element").View} view */
  follow({ motion, state }) {
    const isOn = motion === "autoplay";
    if (isOn === this.#isShown) return;
    this.#isShown = isOn;
    if (isOn) this.#start();
    else this.#stop(state.over);
  }

  /**
   * Rust passes over a move whose ticket has lapsed, and asks again after each that it makes.
   * @param {number} ticket
   * @param {number[]} cells
   */
  async move(ticket, cells) {
    await this.#pause;
    const speed = this.#speed;
    if (speed) this.#pause = new Promise((resolve) => setTimeout(resolve, 1000 / speed));
    const isFirst = this.#isFirst;
    this.#isFirst = false;
    const { best, isStandIn } = await this.#ask({ type: "move", cells, isFirst });
    if (setText(this.#remark, isStandIn ? ` ${this.#t("standIn")}` : "") && isStandIn)
      this.#port.say(this.#t("standIn"));
    if (best) this.#port.send({ type: "autoplay", ticket, direction: best });
  }

  #start() {
    const [port, t] = [this.#port, this.#t];
    this.#line.show(() => [
      h("p", {}, h("b", {}, port.t("autoplay")), this.#remark),
      this.#speedButton(),
      button(port.t("stop"), () => port.send({ type: "pause" }), { class: "primary" }),
    ]);
    port.say(t("autoplayOn"));
  }

  /** Not a list, which would keep for itself the arrow keys that must stop the coach. */
  #speedButton() {
    const { t } = this.#port;
    const rate = h("span");
    const paint = () => {
      setText(rate, this.#speed ? t("perSecond", this.#speed) : this.#t("fastest"));
      control.ariaLabel = t("speed", rate.textContent);
    };
    const onclick = () => {
      this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length];
      paint();
    };
    const control = h("button", { class: "speed", onclick }, icon("speed"), rate);
    paint();
    return control;
  }

  /** @param {boolean} isOver */
  #stop(isOver) {
    [this.#pause, this.#isFirst] = [undefined, true];
    this.#line.hide();
    if (!isOver) this.#port.say(this.#t("autoplayOff"));
  }
}
