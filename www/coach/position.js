// Sets a position to try, and says the coach's odds for it as it changes.
import { boardEditor, boardOf, places } from "../view/board-editor.js";
import { button, h } from "../view/dom.js";
import { choice, resultLine } from "../view/fields.js";
import { coachWords } from "./words.js";

/** @typedef {import("#coach").Assessment} Assessment */

const SIZES = [..."345678"];

/**
 * @param {import("./words.js").Words} t
 * @param {Assessment} odds
 */
export function aimWords(t, { aim }) {
  return "tile" in aim ? t("aimMake", t.tile(aim.tile)) : t("aimLast", aim.moves);
}

/**
 * @param {import("./words.js").Words} t
 * @param {Assessment} odds
 */
export function oddsWords(t, { chance, certainty, aim }) {
  if (typeof chance !== "number") return t("noOdds");
  if (certainty !== "exact")
    return t("tile" in aim ? "oddsPractised" : "oddsAbout", t.percent(chance));
  return t("oddsAtLeast", t.percent(Math.floor(1000 * chance) / 1000, 1));
}

/**
 * What else there is to know of a hint's figures.
 * @param {import("./words.js").Words} t
 * @param {import("./hint.js").Hint} hint
 */
export function certaintyWords(t, { assessment: { certainty }, isStandIn }) {
  if (isStandIn) return t("standIn");
  return certainty === "estimate" ? "" : t(`${certainty}Odds`);
}

/**
 * @param {import("../port.js").CoachPort} port
 * @param {import("./connection.js").Ask} ask
 * @param {(odds: Assessment) => void} onChosen is called just before the first try
 */
export function openPosition(port, ask, onChosen) {
  const [t, { state }] = [coachWords(port), port.view()];
  const draft = { ...boardOf(state), marks: /** @type {string[]} */ ([]) };
  const result = resultLine();
  const tell = (/** @type {string} */ text) => {
    result.textContent = text;
  };
  /** What was pasted is no board, and that is what the line says. */
  let isMistyped = false;
  const cellsNow = () => places(draft.size).flatMap((row) => row.map((at) => draft.tiles[at] ?? 0));

  /** Nothing if the board cannot be played, or has changed in the meantime. */
  const assess = async () => {
    const cells = cellsNow();
    if (isMistyped) return;
    if (!cells.some(Boolean)) return void tell(t("needsTiles"));
    const onWait = (/** @type {import("#coach").Weights} */ weights) => tell(t.waitFor(weights));
    const hint = await ask({ type: "hint", cells, goal: state.goal }, { onWait });
    const { assessment, gist } = hint;
    if (`${cells}` !== `${cellsNow()}` || isMistyped || !dialog.open) return;
    if (!gist) return void tell(port.t("over"));
    if (gist.kind === "doomed") tell(t(gist.isAtOnce ? "allEnd" : "doomed"));
    else tell(t.join(aimWords(t, assessment), oddsWords(t, assessment), certaintyWords(t, hint)));
    return assessment;
  };
  /** @param {string} reason */
  const refuse = (reason) => {
    isMistyped = true;
    tell(reason);
  };
  /** @param {Partial<typeof draft>} [changes] */
  const change = (changes) => {
    isMistyped = false;
    Object.assign(draft, changes);
    /** @type {HTMLSelectElement} */ (size.lastChild).value = draft.size;
    editor.paint();
    assess();
  };
  const begin = async () => {
    const odds = await assess();
    if (!odds) return;
    onChosen(odds);
    port.dialogs.choose({ type: "tryPosition", cells: cellsNow(), aim: odds.aim });
  };

  const read = (/** @type {string} */ text) => port.query((game) => game.readPasted(text));
  const editor = boardEditor({
    board: () => draft,
    t,
    read,
    errors: port.t,
    change,
    tell: refuse,
    ring: () => false,
  });
  const size = choice(
    port.t("sizes"),
    SIZES.map((side) => [side, `${side}×${side}`]),
    draft.size,
    (size) => change({ size }),
  );
  const start = button(t("beginTries"), begin, { class: "primary" });
  const dialog = port.dialogs.open(
    t("tryPosition"),
    editor.element,
    size,
    h("div", { class: "stack footer" }, result, start),
  );
  dialog.classList.add("position", "has-board");
  change();
}
