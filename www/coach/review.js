// Rust's report on the game on screen.
import { explain } from "./reasons.js";

/** @typedef {import("#coach").GameReport & import("./connection.js").Judged} Review */

/**
 * @param {import("../port.js").CoachPort} port
 * @param {import("./connection.js").Ask} ask
 * @param {import("./connection.js").Watch} watch
 * @returns {Promise<Review>}
 */
export function reviewShownGame(port, ask, watch) {
  return ask({ type: "review", transcript: port.query((game) => game.transcript()) }, watch);
}

/**
 * The grade of the move that is played from the board at a replay's cursor, and then its reason.
 * @param {import("./words.js").Words} t
 * @param {Review} review
 * @param {number} cursor
 * @returns {[string, string]}
 */
export function commentAt(t, review, cursor) {
  const verdict = review.moves.at(cursor);
  if (!verdict) return [t("lastBoard"), ""];
  const { number, played, grade, why, byAutoplay } = verdict;
  return [
    t("gradedMove", number, t.way(played), t(byAutoplay ? "byAutoplay" : grade)),
    byAutoplay ? "" : explain(t, played, why),
  ];
}
