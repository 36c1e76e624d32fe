// Learn: the player's next tile, the lessons, and all else that the coach can do.

import { loneTile } from "../view/board.js";
import { button, h } from "../view/dom.js";
import { gameRow } from "../view/game-row.js";
import { openPractice } from "./practice.js";
import { coachWords } from "./words.js";

/** @typedef {import("../port.js").CoachPort} Port */
/** @typedef {import("./connection.js").Ask} Ask */

/**
 * @param {Port} port
 * @param {import("#coach").Habit} habit
 */
function solvedIn(port, habit) {
  return new Map(port.query((game) => game.learning()).solved).get(habit) ?? 0;
}

/**
 * It goes on from the first board that is not solved, and ends in Learn.
 * @param {Port} port
 * @param {Ask} ask
 * @param {import("#coach").Habit} habit
 */
export async function openLesson(port, ask, habit) {
  const t = coachWords(port);
  const { lessons } = await ask({ type: "course" });
  const [{ exercises }] = lessons.filter((lesson) => lesson.habit === habit);
  openPractice(port, {
    title: t(`${habit}Lesson`),
    exercises,
    about: () => t(`${habit}Rule`),
    at: solvedIn(port, habit) % exercises.length,
    onSolved: (at) => port.send({ type: "solveLesson", lesson: habit, board: at }),
    onDone: () => openLearn(port, ask),
  });
}

/**
 * What the coach can do for the game on the board.
 * @param {Port} port
 */
function tools(port) {
  const [t, { state, replay, hasCoach, isLocked }] = [coachWords(port), port.view()];
  if (!hasCoach || isLocked) return [];
  const hasMoves = replay ? replay.length > 0 : state.canUndo;
  /** @type {(label: string, command: import("#element").Command) => HTMLElement} */
  const entry = (label, command) => button(label, () => port.dialogs.choose(command));
  return [
    hasMoves && entry(port.t("review"), { type: "review" }),
    hasMoves && entry(t("practice"), { type: "practise" }),
    entry(t("analyse"), { type: "analyse" }),
    entry(t("tryPosition"), { type: "setPosition" }),
    !replay && !state.over && entry(port.t("autoplay"), { type: "play" }),
  ];
}

/**
 * @param {Port} port
 * @param {Ask} ask
 */
export async function openLearn(port, ask) {
  const t = coachWords(port);
  const { lessons } = await ask({ type: "course" });
  const { aim, level } = port.query((game) => game.learning());
  const rows = lessons.map(({ habit, exercises }, at) => {
    const solved = Math.min(solvedIn(port, habit), exercises.length);
    const row = gameRow(
      `${at + 1}. ${t(`${habit}Lesson`)}`,
      solved > 0 ? t("solvedOf", solved, exercises.length) : "",
      () => openLesson(port, ask, habit),
      exercises[0].cells,
    );
    row.classList.toggle("is-done", solved === exercises.length);
    return row;
  });
  rows.find((row) => !row.matches(".is-done"))?.classList.add("primary");
  const puzzles = button(port.t("morePuzzles", level), () =>
    port.dialogs.choose({ type: "nextPuzzle" }),
  );
  const dialog = port.dialogs.open(
    port.t("learn"),
    h("p", { class: "aim" }, loneTile(port.skin, aim), t("nextAim", t.tile(aim))),
    h("div", { class: "stack lessons" }, ...rows),
    h("div", { class: "choices" }, ...tools(port), puzzles),
  );
  dialog.classList.add("learn");
}
