// The lines under the board: how to play, the win, the end, notices and progress.
import { h, iconButton, setText } from "./dom.js";

/** The seeds of daily games start with this, and end in the date. */
export const DAILY = /^daily-(?=\d{4}-\d\d-\d\d$)/;

export class Status {
  /** The coach's own line. */
  panel = h("div", { class: "line" });
  #table;
  #frame;
  #message = h("p", { part: "message" });
  #outcome = h("p");
  #how = h("p", { id: "how" });
  #waitingFor = h("p");
  #cancel = () => {};
  #movesShown = 0;

  /**
   * @param {import("../table.js").Table} table
   * @param {import("./frame.js").Frame} frame
   */
  constructor(table, frame) {
    this.#table = table;
    this.#frame = frame;
    const dismiss = (/** @type {() => void} */ action) =>
      iconButton("close", {
        class: "dismiss",
        onclick: () => {
          action();
          frame.focusBoard();
        },
      });
    this.dismissers = [dismiss(() => this.tell("")), dismiss(() => this.#cancel())];
    this.export = frame.control("export");
    this.keepGoing = frame.control("keepGoing", { class: "primary" });
    this.review = frame.control("review", { class: "primary coach full" });
    this.share = frame.control("share", { class: "full" });
    const line = (/** @type {Node[]} */ ...children) =>
      h("div", { class: "line", hidden: true }, ...children);
    this.notice = line(this.#message, this.export, this.dismissers[0]);
    this.progress = line(
      this.#waitingFor,
      h("progress", { "aria-hidden": "true" }),
      this.dismissers[1],
    );
    this.ending = line(this.#outcome, this.keepGoing, this.review, this.share);
    this.replay = line(
      table.playback.scrubber,
      frame.control("playOn"),
      frame.control("closeReplay", { icon: "close" }),
    );
    const invite = frame.label(h("p", { class: "invite" }), "invite");
    const idle = h("div", { class: "idle" }, this.#how, invite);
    const lines = [this.progress, this.ending, this.replay, this.notice, this.panel, idle];
    this.element = h("div", { class: "status" }, ...lines);
    this.panel.hidden = true;
  }

  /** @param {import("../table.js").View} view */
  paint({ state, winPrompt, replaying, toBeat }) {
    const { t, seat } = this.#table;
    const isDaily = DAILY.test(state.seed);
    const isOver = state.over && !replaying;
    const challenge = toBeat > 0 && t(state.score > toBeat ? "beaten" : "toBeat", toBeat);
    const daily = isDaily && t("dailyLine", state.seed.replace(DAILY, ""), seat.streak());
    setText(this.#how, challenge || daily || t("how", state.goal));
    const outcome = [winPrompt && t("won", state.goal), isOver && t("over"), isOver && challenge];
    setText(this.#outcome, outcome.filter(Boolean).join(" "));
    this.ending.hidden = !winPrompt && !isOver;
    this.keepGoing.hidden = !winPrompt || isOver;
    this.ending.className = winPrompt ? "line won" : "line";
    this.review.hidden = !isOver;
    this.share.hidden = !isOver || !isDaily;
    this.replay.hidden = !replaying;
  }

  /**
   * Shows an error or a notice; "" takes it away.
   * @param {string} message
   */
  tell(message, { offerExport = false } = {}) {
    // Several wrong attributes are reported in one go, and each must be seen.
    const joins = message && this.#movesShown < 0 && !this.#message.textContent?.includes(message);
    this.#message.textContent = joins ? `${this.#message.textContent} ${message}` : message;
    this.notice.hidden = !message;
    this.export.hidden = !offerExport;
    this.dismissers[0].ariaLabel = this.#table.t("close");
    this.#movesShown = message ? -1 : 0;
    queueMicrotask(() => {
      this.#movesShown = 0;
    });
    if (message) this.#table.announcer.say("", message);
  }

  /** A notice outlasts a few moves, so that fast play does not hide it, and then makes room. */
  boardChanged() {
    const offersExport = !this.export.hidden;
    if (++this.#movesShown === 20 && !offersExport) this.tell("");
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
    this.dismissers[1].ariaLabel = this.#table.t("cancel");
    this.progress.hidden = false;
    this.#table.announcer.say(text);
  }

  hideProgress() {
    if (this.progress.contains(this.#frame.focused())) this.#frame.focusBoard();
    this.progress.hidden = true;
  }
}
