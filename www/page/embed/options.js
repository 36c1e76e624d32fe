// The choices that need no editor: the kind, a game's start, the size, the goal and the theme.
import { h, icon } from "../../view/dom.js";
import { chips, doublings, group, picker, switcher, when } from "../../view/form.js";
import { boardIn, formatOf, hasBoard, puzzleGoal, themeOf, withBoard } from "./draft.js";

/** @typedef {import("./form.js").Form} Form */

const KINDS = /** @type {const} */ (["game", "daily", "diagram", "puzzle", "replay"]);
const STARTS = /** @type {const} */ (["fresh", "seed", "position"]);
const ARROWS = /** @type {const} */ (["left", "up", "down", "right"]);
const THEMES = /** @type {const} */ (["auto", "light", "dark"]);
const SIZES = [..."345678"];
const MOVES = Array.from({ length: 10 }, (_, index) => index + 1);

/**
 * @param {number[]} values
 * @returns {[string, string][]}
 */
const numbered = (values) => values.map((value) => [`${value}`, `${value}`]);

/** @param {string} chosen is among them, however large */
const goals = (chosen) => numbered(doublings(8, Math.max(131_072, Number(chosen))));

/**
 * What comes before the board.
 * @param {Form} form
 */
export function kindOptions({ draft, port, t, change }) {
  const kinds = KINDS.map((value) => ({ value, label: t(value) }));
  const kind = chips(
    "kinds",
    () => ({ legend: t("kind"), chips: kinds, chosen: draft.kind }),
    (kind) => change({ kind }),
  );
  const start = picker(
    t("start"),
    () => STARTS.map((value) => [value, t(value)]),
    () => draft.start,
    (start) => change({ start }),
  );
  const daily = picker(
    t("daily"),
    () => [
      ["", port.t("dailyGame")],
      ["puzzle", port.t("dailyPuzzle")],
    ],
    () => draft.daily,
    (daily) => change({ daily }),
  );
  return [
    kind,
    when(() => draft.kind === "game", start),
    when(() => draft.kind === "daily", daily),
  ];
}

/**
 * What comes after it.
 * @param {Form} form
 */
export function detailOptions({ draft, port, t, change }) {
  const arrows = [
    { value: "", label: t("noArrow") },
    ...ARROWS.map((value) => ({ value, label: port.t(value), face: icon(value) })),
  ];
  const arrow = chips(
    "ways",
    () => ({ legend: t("arrow"), chips: arrows, chosen: boardIn(draft).arrow }),
    (arrow) => change(withBoard(draft, { arrow })),
  );
  const target = picker(
    t("goal"),
    () => goals(puzzleGoal(boardIn(draft))),
    () => puzzleGoal(boardIn(draft)),
    (target) => change(withBoard(draft, { target })),
  );
  const moves = picker(
    t("moves"),
    () => numbered(MOVES),
    () => boardIn(draft).moves,
    (moves) => change(withBoard(draft, { moves })),
  );
  const goal = picker(
    t("goal"),
    () => [["", t("standard")], ...goals(draft.goal)],
    () => draft.goal,
    (goal) => change({ goal }),
  );
  const size = picker(
    t("size"),
    () => SIZES.map((side) => [side, `${side}×${side}`]),
    () => (hasBoard(draft) ? boardIn(draft).size : draft.gameSize),
    (size) => change(hasBoard(draft) ? withBoard(draft, { size }) : { gameSize: size }),
  );
  const theme = picker(
    t("theme"),
    () => THEMES.slice(formatOf(draft) === "iframe" ? 1 : 0).map((value) => [value, port.t(value)]),
    () => themeOf(draft),
    (theme) => change({ theme }),
  );
  const rules = /** @type {const} */ (["clock", "strict"]).map((name) =>
    switcher(
      port.t(name),
      () => draft[name] === "on",
      (isOn) => change({ [name]: isOn ? "on" : "" }),
    ),
  );
  return [
    when(() => draft.kind === "diagram", arrow),
    when(() => draft.kind === "puzzle", group(h("div", { class: "stack" }), target, moves)),
    when(
      () => draft.kind === "game" || (draft.kind === "daily" && !draft.daily),
      group(h("div", { class: "stack" }), goal, ...rules),
    ),
    when(() => draft.kind !== "replay" && !(draft.kind === "daily" && draft.daily), size),
    theme,
  ];
}
