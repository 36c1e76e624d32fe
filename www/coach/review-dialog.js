// "Where did I go wrong?"

import { button, h, setText } from "../view/dom.js";
import { resultLine } from "../view/fields.js";
import { diagnosisCard } from "./diagnosis.js";
import { openLesson } from "./learn.js";
import { openPractice } from "./practice.js";
import { accuracyOf } from "./recent-games.js";
import { reviewShownGame } from "./review.js";
import { reviewCard } from "./review-card.js";
import { reviewChart } from "./review-chart.js";
import { coachWords } from "./words.js";

/** @typedef {import("./review.js").Review} Review */

const SLIPS = /** @type {const} */ (["blunder", "mistake", "inaccuracy"]);

export class ReviewDialog {
  #port;
  #t;
  #ask;
  #commentary;

  /**
   * @param {import("../port.js").CoachPort} port
   * @param {import("./connection.js").Ask} ask
   * @param {import("./commentary.js").Commentary} commentary
   */
  constructor(port, ask, commentary) {
    this.#port = port;
    this.#t = coachWords(port);
    this.#ask = ask;
    this.#commentary = commentary;
  }

  /** @param {Review} [finished] to return to, in place of a new review */
  async open(finished) {
    const shown = await this.#begin(finished);
    if (shown) await this.#fill(shown);
  }

  /** With no mistake to practise, the review says so. */
  async openPractice() {
    const shown = await this.#begin();
    if (shown?.review.exercises.length) this.#practise(shown.review);
    else if (shown) {
      shown.body.before(h("p", {}, this.#t("nothingToPractise")));
      await this.#fill(shown);
    }
  }

  /**
   * Opens the dialog and waits for the review. Nothing if there is none, or it was closed.
   * @param {Review} [finished]
   */
  async #begin(finished) {
    const [port, t] = [this.#port, this.#t];
    const summary = resultLine();
    const progress = h("progress", { value: 0, "aria-label": t("reviewing") });
    const cancel = button(port.t("cancel"), () => dialog.close());
    const body = h("div", { class: "stack" }, progress, cancel);
    const dialog = port.dialogs.open(port.t("review"), summary, body);
    dialog.classList.add("review");
    const closing = new AbortController();
    const { signal } = closing;
    dialog.addEventListener("close", () => closing.abort());
    summary.textContent = t("reviewing");

    /** @param {number} share */
    const onProgress = (share) => {
      progress.value = share;
      setText(summary, t("reviewing"));
    };
    /** @param {import("#coach").Weights} weights */
    const onWait = (weights) => {
      summary.textContent = t.waitFor(weights);
    };
    const watch = { signal, onProgress, onWait };
    const review = finished ?? (await reviewShownGame(port, this.#ask, watch).catch(() => {}));
    if (cancel.matches(":focus")) dialog.querySelector("button")?.focus();
    if (!review || review.moves.length === 0) {
      summary.textContent = t(review ? "noMoves" : "reviewFailed");
      return body.remove();
    }
    return { review, summary, body, signal };
  }

  /** @param {{ review: Review, summary: HTMLElement, body: HTMLElement, signal: AbortSignal }} shown */
  async #fill({ review, summary, body, signal }) {
    const port = this.#port;
    const others =
      review.accuracy !== null &&
      (await port.lookUp(
        (game) => game.askRecent(),
        (game, answer) => game.recentTranscripts(answer),
      ));
    const recent = others && this.#recentGames(others, signal);
    const [diagnosis, ...findings] = this.#findings(review);
    const accuracy = h("div", {}, h("p", {}, ...this.#headline(review)), recent);
    body.replaceWith(h("div", { class: "stack" }, diagnosis, accuracy, ...findings));
    // A screen reader is told what the eye falls on first.
    summary.textContent = (diagnosis || accuracy).firstChild?.textContent ?? "";
    summary.classList.add("unseen");
  }

  /** @param {Review} review */
  #headline({ accuracy, moves }) {
    const t = this.#t;
    if (accuracy === null) return [t("reviewed", moves.length)];
    return [
      h("b", { class: "accuracy" }, t.percent(accuracy / 100)),
      " ",
      t("accuracy", moves.length),
    ];
  }

  /**
   * A line that fills in while the rest is read.
   * @param {import("#element").Transcript[]} transcripts
   * @param {AbortSignal} signal
   */
  #recentGames(transcripts, signal) {
    const t = this.#t;
    const line = h("p", { class: "note" }, "\u00a0");
    const fill = async () => {
      const figures = [];
      for (const transcript of transcripts) {
        const accuracy = await accuracyOf(transcript, this.#ask, signal);
        if (accuracy === null) continue;
        figures.push(t.percent(accuracy / 100));
        line.textContent = t("recent", figures.length, figures);
      }
      if (figures.length === 0) line.textContent = t("noRecent");
    };
    // The dialog was closed.
    fill().catch(() => {});
    return line;
  }

  /** @param {Review} review */
  #practise(review) {
    const [t, { exercises }] = [this.#t, review];
    openPractice(this.#port, {
      title: t("practice"),
      exercises: exercises.map(([, exercise]) => exercise),
      about: (at) => t("youSlipped", exercises[at][0]),
      onDone: () => this.open(review),
    });
  }

  /**
   * The diagnosis comes first, if there is one.
   * @param {Review} review
   */
  #findings(review) {
    const [port, t] = [this.#port, this.#t];
    const { moves, turningPoints, diagnosis, exercises, rough, isStandIn } = review;
    /** @param {number} cursor */
    const follow = (cursor) => {
      chart.follow(cursor);
      for (const [at, card] of cards.entries())
        card.ariaCurrent = `${turningPoints[at].cursor === cursor}`;
    };
    /** @type {(cursor: number) => void} */
    const watch = (cursor) =>
      this.#commentary.open(review, cursor, { reopen: () => this.open(review), follow });
    const browse = (/** @type {number} */ cursor) => port.dialogs.isBesideBoard() && watch(cursor);
    const chart = reviewChart(t, review, { choose: watch, browse });
    /** @param {import("#coach").TurningPoint} point */
    const actionsAt = ({ cursor }) => ({
      watch: () => watch(cursor),
      browse: () => browse(cursor),
      retry: () => port.dialogs.choose({ type: "revisit", cursor, slips: [] }, { type: "playOn" }),
      learn: (/** @type {import("#coach").Habit} */ habit) => openLesson(port, this.#ask, habit),
    });
    const cards = turningPoints.map((point) => reviewCard(port, review, point, actionsAt(point)));
    const tally = SLIPS.map((slip) =>
      t(`${slip}Count`, moves.filter(({ grade }) => grade === slip).length),
    );
    return [
      diagnosis && diagnosisCard(port, diagnosis, actionsAt(diagnosis.point)),
      isStandIn && h("p", {}, t("standIn")),
      chart.element,
      exercises.length > 0 &&
        button(t("practiseAll", exercises.length), () => this.#practise(review), {
          class: !diagnosis && "primary",
        }),
      cards.length > 0 ? h("ul", {}, ...cards) : h("p", {}, t("flawless")),
      h(
        "p",
        { class: "note" },
        t.join(
          t("tally", ...tally),
          review.accuracy !== null && t("accuracyScale"),
          !isStandIn && t(rough ? "rough" : "method"),
          moves.some(({ byAutoplay }) => byAutoplay) && t("autoplayed"),
        ),
      ),
    ];
  }
}
