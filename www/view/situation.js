// Words for what is special about the game on the board.
import { nextMidnight } from "../platform/clock.js";

/** @typedef {import("../platform/strings.js").Translate} Translate */
/** @typedef {import("#element").View} View */

/**
 * @param {Translate} t
 * @param {View} view
 */
export function challengeWords(t, { challenge }) {
  if (!challenge) return "";
  const score = t.number(challenge.score);
  return t(
    challenge.beaten ? "beaten" : "toBeat",
    challenge.assisted ? t("withHelp", score) : score,
  );
}

/**
 * @param {Translate} t
 * @param {View} view
 */
export function dailyWords(t, { daily, streak }) {
  if (!daily) return "";
  if (!daily.isToday) return t(daily.isPast ? "oldDaily" : "dailyLine", daily.date);
  return `${streak ? t("streakIs", streak) : ""} ${t("nextDaily", t.time(nextMidnight()))}`.trim();
}

/**
 * @param {Translate} t
 * @param {number} value
 */
function cellWords(t, value) {
  return value ? t.tile(value) : t("empty");
}

/**
 * @param {Translate} t
 * @param {import("../types/game.js").State} state
 * @param {number} row counted from 1
 */
export function rowWords(t, { cells, size }, row) {
  const names = cells.slice((row - 1) * size, row * size).map((value) => cellWords(t, value));
  return row > size ? t("noRow", row) : t("row", row, names.join(t("comma")));
}

/**
 * @param {Translate} t
 * @param {import("../types/game.js").State} state
 */
export function boardWords(t, state) {
  return Array.from({ length: state.size }, (_, row) => rowWords(t, state, row + 1)).join(" ");
}

/**
 * @param {Translate} t
 * @param {import("../types/game.js").State} state
 * @param {number} index
 */
export function tileWords(t, { cells, size }, index) {
  return t("tileAt", cellWords(t, cells[index]), Math.floor(index / size) + 1, (index % size) + 1);
}

/**
 * @param {Translate} t
 * @param {View} view
 */
export function taskWords(t, { puzzle, state }) {
  return puzzle ? t(puzzle.moves > 1 ? "task" : "taskInOne", t.tile(state.goal), puzzle.moves) : "";
}

/**
 * Empty while a move is left.
 * @param {Translate} t
 * @param {View} view
 */
export function overWords(t, { puzzle, state }) {
  if (!state.over || puzzle?.solution) return "";
  return t(!puzzle ? "over" : state.won ? "solved" : "outOfMoves");
}

/**
 * Empty when there is nothing to say.
 * @param {Translate} t
 * @param {View} view
 */
export function situation(t, view) {
  const { state, puzzle } = view;
  if (puzzle?.solution) return t("solution", puzzle.solution.map((way) => t(way)).join(t("comma")));
  if (puzzle) return overWords(t, view) || t(puzzle.wasSolved ? "wasSolved" : "noNewTiles");
  const sentences = [
    challengeWords(t, view),
    view.daily?.isToday && t("dailyLine", view.daily.date),
    !(view.challenge && view.daily?.isToday) && dailyWords(t, view),
    state.won && t("nextTile", t.tile(2 * Math.max(...state.cells))),
    !view.ranked && t("unranked"),
    view.wayBack === "lastGame" && t("lastGameSaved"),
  ];
  return sentences.filter(Boolean).join(" ");
}
