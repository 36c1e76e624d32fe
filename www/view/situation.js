// Words for what is special about the game on the board.

/** @typedef {import("../platform/strings.js").Translate} Translate */
/** @typedef {import("#element").View} View */

/**
 * @param {Translate} t
 * @param {View} view
 */
export function challengeWords(t, { challenge }) {
  if (!challenge) return "";
  const { score } = challenge;
  return t(
    challenge.beaten ? "beaten" : "toBeat",
    challenge.assisted ? t("withHelp", score) : score,
  );
}

/**
 * @param {Translate} t
 * @param {View} view
 */
export function dailyWords(t, { daily, streak, puzzle }) {
  if (!daily) return "";
  if (daily.isToday) return streak.days ? t("streakIs", streak.days) : "";
  const line = puzzle ? "dailyPuzzleLine" : daily.isPast ? "oldDaily" : "dailyLine";
  return t(line, dateWords(t, daily.date));
}

const WAYS_BACK = /** @type {const} */ ({
  myGame: "myGame",
  authorsReplay: "backToReplay",
  lastGame: "goBack",
});

/**
 * @param {Translate} t
 * @param {View} view
 */
export function wayBackWords(t, { wayBack }) {
  return wayBack ? t(WAYS_BACK[wayBack]) : "";
}

/**
 * @param {Translate} t
 * @param {string} date such as `2026-12-25`
 */
export function dateWords(t, date) {
  return t.date(Date.parse(date), { dateStyle: "medium", timeZone: "UTC" });
}

/**
 * Empty unless the result has been placed among the player's games.
 * @param {Translate} t
 * @param {View} view
 */
export function rankWords(t, { result, state: { assisted } }) {
  if (!result?.rank) return "";
  if (result.rank === 1) return t(assisted ? "topRankAssisted" : "topRank");
  return t(assisted ? "assistedRankNth" : "rankNth", result.rank);
}

/**
 * All that is spoken at the end. Empty while a move is left.
 * @param {Translate} t
 * @param {View} view
 */
export function resultWords(t, view) {
  const { state, result } = view;
  if (!result) return t.join(overWords(t, view), state.won && attemptWords(t, view));
  return t.join(
    t("scoreIs", state.score),
    overWords(t, view),
    t("topTileIs", t.tile(Math.max(...state.cells))),
    result.isStrict && t("strictLine"),
    result.isNewBest ? t("newBest", state.score) : rankWords(t, view),
  );
}

/**
 * @param {Translate} t
 * @param {import("#element").Attempts} attempts of a puzzle that is solved
 */
export function triesWords(t, { tries, sawSolution }) {
  return sawSolution ? t("solvedWithHelp") : t("solvedNth", tries);
}

/**
 * How a daily puzzle was solved, or the level of one in the series.
 * @param {Translate} t
 * @param {View} view
 */
export function attemptWords(t, { puzzle, daily }) {
  if (puzzle?.level) return t("level", puzzle.level);
  return daily && puzzle?.attempts.isSolved ? triesWords(t, puzzle.attempts) : "";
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
  return row > size ? t("noRow", row) : t("row", row, names);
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
  return puzzle ? t("task", t.tile(state.goal), puzzle.moves) : "";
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
  if (puzzle?.solution)
    return t(
      "solution",
      puzzle.solution.map((way) => t(way)),
    );
  if (puzzle) {
    return t.join(
      view.daily && !view.daily.isToday && dailyWords(t, view),
      puzzle.level && t("level", puzzle.level),
      !state.over && t(puzzle.attempts.isSolved ? "wasSolved" : "noNewTiles"),
    );
  }
  if (view.milestone) return t("milestone", t.tile(Math.max(...state.cells)));
  return t.join(
    challengeWords(t, view),
    view.daily?.isToday ? t("dailyLine", dateWords(t, view.daily.date)) : dailyWords(t, view),
    state.won && t("nextTile", t.tile(2 * Math.max(...state.cells))),
    !view.ranked && t("unranked"),
    view.wayBack === "lastGame" && t("lastGameSaved"),
  );
}
