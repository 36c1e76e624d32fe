// Rust's report on the game on screen, placed in that game.
import { why } from "./reasons.js";

/**
 * The report numbers moves from the first that is remembered, as a replay's cursor does. A game
 * from a position link, or one whose oldest moves are folded away, had `earlierMoves` before that.
 * @typedef {import("#coach").GameReport & { earlierMoves: number }} Review
 */

/**
 * @param {import("../port.js").Port} port
 * @param {import("./connection.js").Ask} ask
 * @param {import("./connection.js").Watch} watch
 * @returns {Promise<Review>}
 */
export async function reviewShownGame(port, ask, watch) {
  const turns = port.turns(0);
  const { state, replay } = port.view();
  const report = await ask({ type: "review", size: state.size, turns }, watch);
  const cursor = replay?.cursor ?? report.firstMove - 1 + report.moves.length;
  return { ...report, earlierMoves: state.moves - cursor };
}

/**
 * Of the move that is played from the board at a replay's cursor.
 * @param {Review} review
 * @param {number} cursor
 * @returns {import("#coach").Verdict | undefined}
 */
export function verdictAt({ moves, firstMove }, cursor) {
  return moves[cursor + 1 - firstMove];
}

/**
 * That move's grade, and then its reason.
 * @param {import("./words.js").Words} t
 * @param {Review} review
 * @param {number} cursor
 * @returns {[string, string]}
 */
export function commentAt(t, review, cursor) {
  const verdict = verdictAt(review, cursor);
  const isLast = cursor === review.firstMove - 1 + review.moves.length;
  if (!verdict) return [t(isLast ? "lastBoard" : "notReviewed"), ""];
  const { played, best, grade } = verdict;
  const number = t.number(review.earlierMoves + cursor + 1);
  const better = played !== best && t("bestWas", t.way(best));
  return [t("gradedMove", number, t.way(played), t(grade)), t.join(why(t, verdict), better)];
}
