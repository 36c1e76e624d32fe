// What Daily opens: today's puzzle, today's game, and the days played.
import { nextMidnight } from "../platform/clock.js";
import { button, h } from "../view/dom.js";
import { gameRow } from "../view/game-row.js";
import { triesWords } from "../view/situation.js";
import { calendar, week } from "./calendar.js";

/**
 * @param {import("../view/dialogs.js").Dialogs} dialogs
 * @param {import("#element").Today} today
 */
export function openDaily(dialogs, today) {
  const { t } = dialogs;
  const { puzzle, attempts, game, streak } = today;
  const puzzleRow = gameRow(
    t("dailyPuzzle"),
    attempts.isSolved ? triesWords(t, attempts) : t("task", t.tile(puzzle.goal), today.puzzleMoves),
    () => dialogs.choose({ type: "dailyPuzzle" }),
    puzzle.cells,
  );
  const gameRowNote = game.over ? "overWith" : game.moves > 0 ? "soFar" : "sameForAll";
  const dailyRow = gameRow(
    t("dailyGame"),
    t(gameRowNote, game.score),
    () => dialogs.choose({ type: "daily" }),
    game.cells,
  );
  puzzleRow.classList.toggle("is-done", attempts.isSolved);
  dailyRow.classList.toggle("is-done", game.over);
  const streakWords = t.join(
    streak.days > 0 && t("streakIs", streak.days),
    streak.longest > 0 && t("longestStreak", streak.longest),
    streak.hasToday
      ? t("nextDaily", t.date(nextMidnight(), { timeStyle: "short" }))
      : t(streak.days > 0 ? "eitherKeeps" : "eitherStarts"),
  );
  dialogs.open(
    t("dailyTool"),
    puzzleRow,
    dailyRow,
    h("p", { class: "streak" }, streakWords),
    week(t, today),
    today.runs.length > 0 && h("details", {}, h("summary", {}, t("calendar")), calendar(t, today)),
    button(t("morePuzzles", today.level), () => dialogs.choose({ type: "nextPuzzle" })),
  );
}
