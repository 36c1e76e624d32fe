// One board's coach: hints, autoplay and reviews.
import css from "#coach-css";
import { translator } from "../strings.js";
import { adoptStyles } from "../view/dom.js";
import { Autoplay } from "./autoplay.js";
import { HintView } from "./hint-view.js";
import { openReview } from "./review-dialog.js";

/** @typedef {import("../types/coach.js").Suggestion} Suggestion */

export class Coach {
  #hintView;
  #autoplay;
  /** Counts boards, so that an answer about an earlier one is known to be stale. */
  #boardNumber = 0;

  /**
   * @param {import("../table.js").Table} table
   * @param {import("./connection.js").Ask} ask
   */
  constructor(table, ask) {
    this.table = table;
    this.ask = ask;
    this.t = translator(() => table.language);
    this.#hintView = new HintView(this);
    this.#autoplay = new Autoplay(this);
    adoptStyles(table.frame.root, css);
  }

  boardChanged() {
    this.#boardNumber++;
    this.#hintView.hide();
  }

  /**
   * Advice for the board on screen, or nothing if that changed in the meantime.
   * @param {string} level
   * @returns {Promise<Suggestion | undefined>}
   */
  async advise(level) {
    const asked = this.#boardNumber;
    const advice = await this.ask({ cells: this.table.view.state.cells, level });
    if (asked === this.#boardNumber && this.table.isOpen) return advice;
  }

  markAssisted() {
    const { seat, view } = this.table;
    if (!view.state.assisted) this.table.show(seat.assist());
  }

  /** @param {Suggestion} advice */
  #give(advice) {
    this.#hintView.show(advice);
    if (advice.best) this.markAssisted();
    return advice;
  }

  /** For the player, who gets no hint about a board that they have left. */
  async showHint() {
    const advice = await this.advise("normal");
    if (advice) this.#give(advice);
  }

  /**
   * For scripts: always about the board that is on screen when it resolves.
   * @returns {Promise<Suggestion>}
   */
  async hint() {
    void this.table.seat;
    this.stopAutoplay();
    const advice = await this.advise("normal");
    return advice ? this.#give(advice) : this.hint();
  }

  /**
   * @param {Parameters<import("./connection.js").Ask>[1]} [options]
   * @returns {Promise<import("./review-dialog.js").Report>}
   */
  examine(options) {
    const { seat, view } = this.table;
    return this.ask({ size: view.state.size, turns: seat.turns() }, options);
  }

  async review() {
    const { accuracy, moves } = await this.examine();
    return { accuracy, moves: moves.map(({ played, best, grade }) => ({ played, best, grade })) };
  }

  openReview() {
    openReview(this);
  }

  toggleAutoplay() {
    this.#hintView.hide();
    this.#autoplay.toggle();
  }

  stopAutoplay() {
    this.#autoplay.stop();
  }
}
