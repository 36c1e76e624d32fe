// In a replay that was opened from a review: the grade and the reason of each move.
import { button, h } from "../view/dom.js";
import { commentAt } from "./review.js";
import { coachWords } from "./words.js";

export class Commentary {
  #port;
  #line;
  /** @type {import("#coach").GameReport | undefined} */
  #review;
  #backToReview = () => {};
  /** @type {(cursor: number) => void} */
  #onMove = () => {};

  /**
   * @param {import("../port.js").CoachPort} port
   * @param {import("./line.js").CoachLine} line
   */
  constructor(port, line) {
    this.#port = port;
    this.#line = line;
  }

  /**
   * @param {import("./review.js").Review} review
   * @param {number} cursor
   * @param {object} dialog the review's, which may stay beside the board
   * @param {() => void} dialog.reopen
   * @param {(cursor: number) => void} dialog.follow
   */
  open(review, cursor, { reopen, follow }) {
    [this.#review, this.#backToReview, this.#onMove] = [review, reopen, follow];
    this.#port.dialogs.show({ type: "revisit", cursor, slips: review.slips });
    this.follow(this.#port.view());
  }

  /** The way back and the grade, which come before whatever is said in that replay. */
  heading() {
    const [t, { replay }] = [coachWords(this.#port), this.#port.view()];
    if (!this.#review || !replay?.isReviewed) return [];
    const back = button(this.#port.t("review"), this.#backToReview, { title: t("backToReview") });
    return [back, h("b", {}, commentAt(t, this.#review, replay.cursor)[0]), " "];
  }

  /** @param {import("#element").View} view of a new board */
  follow(view) {
    if (!this.#review || !view.replay?.isReviewed) return;
    const [t, review, { cursor }] = [coachWords(this.#port), this.#review, view.replay];
    const verdict = review.moves.at(cursor);
    const words = () => [h("p", {}, ...this.heading(), commentAt(t, review, cursor)[1])];
    /** @returns {import("./markers.js").Marker[]} */
    const moves = () => {
      if (!verdict) return [];
      const { played, best, byAutoplay } = verdict;
      const own = { direction: played, text: t("played") };
      if (played === best || byAutoplay) return [{ ...own, kind: "best" }];
      return [
        { ...own, kind: "fine" },
        { direction: best, text: t("bestLabel"), kind: "best" },
      ];
    };
    this.#line.show(words, moves);
    this.#onMove(cursor);
    // After the board's own announcement, which would otherwise take its place.
    if (view.motion === "still")
      queueMicrotask(() => this.#port.say(t.join(...commentAt(t, review, cursor))));
  }
}
