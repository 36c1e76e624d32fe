// The lines under the board: how to play, the win, the end, notices and progress.
import { pageAddress } from "../platform/address.js";
import { h, setText } from "./dom.js";

/** A notice outlasts this many moves, so that fast play does not hide it, and then makes room. */
const NOTICE_MOVES = 20;

export class Status {
  /** The coach's own line. */
  panel = h("div", { class: "line" });
  #t;
  #announcer;
  #focusBoard;
  #message = h("p", { part: "message" });
  #outcome = h("p");
  #how = h("p", { id: "how" });
  #waitingFor = h("p");
  #cancel = () => {};
  #movesShown = 0;
  /** Several wrong attributes are reported in one go, and each must be seen. */
  #isCollecting = false;

  /**
   * @param {import("../platform/strings.js").Translate} t
   * @param {object} parts
   * @param {import("./dom.js").Send} parts.send
   * @param {import("./controls.js").Controls} parts.controls
   * @param {HTMLElement} parts.scrubber
   * @param {import("./announcer.js").Announcer} parts.announcer
   * @param {() => void} parts.focusBoard
   */
  constructor(t, { send, controls, scrubber, announcer, focusBoard }) {
    this.#t = t;
    this.#announcer = announcer;
    this.#focusBoard = focusBoard;
    /**
     * @param {"close" | "cancel"} key
     * @param {() => void} action
     */
    const dismiss = (key, action) => {
      const act = () => {
        action();
        focusBoard();
      };
      return controls.button(key, act, { icon: "close" });
    };
    const share = () => send({ type: "share", address: pageAddress() });
    this.export = controls.button("export", { type: "export" });
    this.keepGoing = controls.button("keepGoing", { type: "keepGoing" }, { class: "primary" });
    this.review = controls.button("review", { type: "review" }, { class: "primary coach full" });
    this.share = controls.button("share", share, { class: "full" });
    const line = (/** @type {Node[]} */ ...children) =>
      h("div", { class: "line", hidden: true }, ...children);
    this.notice = line(
      this.#message,
      this.export,
      dismiss("close", () => this.tell("")),
    );
    this.progress = line(
      this.#waitingFor,
      h("progress", { "aria-hidden": "true" }),
      dismiss("cancel", () => this.#cancel()),
    );
    this.ending = line(this.#outcome, this.keepGoing, this.review, this.share);
    this.replay = line(
      scrubber,
      controls.button("playOn", { type: "playOn" }),
      controls.button("closeReplay", { type: "closeReplay" }, { icon: "close" }),
    );
    const invite = controls.label(h("p", { class: "invite" }), "invite");
    const idle = h("div", { class: "idle" }, this.#how, invite);
    const lines = [this.progress, this.ending, this.replay, this.notice, this.panel, idle];
    this.element = h("div", { class: "status" }, ...lines);
    this.panel.hidden = true;
  }

  /** @param {import("#element").View} view */
  paint({ state, winPrompt, replay, challenge: rival, daily }) {
    const t = this.#t;
    if (state.moved && ++this.#movesShown === NOTICE_MOVES && this.export.hidden) this.tell("");
    const isOver = state.over && !replay;
    const challenge = rival && t(rival.beaten ? "beaten" : "toBeat", rival.score);
    const dailyLine = daily && t("dailyLine", daily.date, daily.streak);
    setText(this.#how, challenge || dailyLine || t("how", state.goal));
    const outcome = [winPrompt && t("won", state.goal), isOver && t("over"), isOver && challenge];
    setText(this.#outcome, outcome.filter(Boolean).join(" "));
    this.ending.hidden = !winPrompt && !isOver;
    this.keepGoing.hidden = !winPrompt || isOver;
    this.ending.classList.toggle("won", winPrompt);
    this.review.hidden = !isOver;
    this.share.hidden = !isOver || !daily;
    this.replay.hidden = !replay;
  }

  /**
   * Shows an error or a notice; "" takes it away.
   * @param {string} message
   */
  tell(message, { offerExport = false } = {}) {
    const joins = message && this.#isCollecting && !this.#message.textContent?.includes(message);
    this.#message.textContent = joins ? `${this.#message.textContent} ${message}` : message;
    this.notice.hidden = !message;
    this.export.hidden = !offerExport;
    this.#movesShown = 0;
    this.#isCollecting = Boolean(message);
    queueMicrotask(() => {
      this.#isCollecting = false;
    });
    if (message) this.#announcer.say("", message);
  }

  /**
   * @param {string} text
   * @param {() => void} cancel
   */
  showProgress(text, cancel) {
    const earlier = this.progress.hidden ? undefined : this.#cancel;
    this.#cancel = () => {
      earlier?.();
      cancel();
    };
    this.#waitingFor.textContent = text;
    this.progress.hidden = false;
    this.#announcer.say(text);
  }

  hideProgress() {
    if (this.progress.matches(":focus-within")) this.#focusBoard();
    this.progress.hidden = true;
  }
}
