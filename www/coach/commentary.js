// In a replay that was opened from a review: the grade and the reason of each move.
import { h } from "../view/dom.js";
import { commentAt, verdictAt } from "./review.js";
import { coachWords } from "./words.js";

export class Commentary {
  #port;
  #line;
  /** @type {import("#coach").GameReport | undefined} */
  #review;

  /**
   * @param {import("../port.js").Port} port
   * @param {import("./line.js").CoachLine} line
   */
  constructor(port, line) {
    this.#port = port;
    this.#line = line;
  }

  /**
   * @param {import("./review.js").Review} review
   * @param {number} cursor
   */
  open(review, cursor) {
    this.#port.dialogs.choose({ type: "revisit", cursor });
    this.#review = review;
    this.follow(this.#port.view());
  }

  /** @param {import("#element").View} view of a new board */
  follow(view) {
    if (!view.replay?.isReviewed) this.#review = undefined;
    if (!this.#review || !view.replay) return;
    const [t, review, { cursor }] = [coachWords(this.#port), this.#review, view.replay];
    const [grade, reason] = commentAt(t, review, cursor);
    const verdict = verdictAt(review, cursor);
    /** @type {import("./markers.js").Marker[]} */
    const moves = [];
    if (verdict) {
      const { played, best } = verdict;
      moves.push({ direction: played, text: t("played"), kind: played === best ? "best" : "fine" });
      if (played !== best) moves.push({ direction: best, text: t("bestLabel"), kind: "best" });
    }
    this.#line.show([h("p", {}, h("b", {}, grade), " ", reason)], moves);
    // After the board's own announcement, which would otherwise take its place.
    if (view.motion === "still") queueMicrotask(() => this.#port.say(t.join(grade, reason)));
  }
}
