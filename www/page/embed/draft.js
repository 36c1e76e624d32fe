// What the author has chosen so far, and the attributes that it comes to. It is all plain JSON.
import { boardOf, places, topTile } from "../../view/board-editor.js";

/**
 * `target` is a puzzle's goal, or empty for twice the top tile.
 * @typedef {import("../../view/board-editor.js").Board & { arrow: string, target: string, moves: string }} Board
 */
/**
 * `at` is the move at which the author has said that it opens. The captions go by move.
 * @typedef {{ record: string, length: number, at: number | null, captions: Record<number, string> }} Replay
 */
/**
 * The look of an author's own game. The lists are for the tiles from 2 up, and may have gaps.
 * @typedef {{ name: string, color: string, labels: string[], pictures: string[] }} Skin
 */

/**
 * @typedef {object} Choices
 * @property {"game" | "daily" | "diagram" | "puzzle" | "replay"} kind
 * @property {string} start of a game: `fresh`, `seed` or `position`
 * @property {string} daily `puzzle`, or empty for the game
 * @property {string} seed of the game on screen
 * @property {string} clock `on`, or empty
 * @property {string} strict likewise
 * @property {string} gameSize of a game that has no position
 * @property {string} goal of a game; empty for the standard one
 * @property {{ board: Board, replay: Replay }} onScreen stands in for each of the next four that is `null`
 * @property {Board | null} diagram
 * @property {Board | null} puzzle
 * @property {Board | null} position
 * @property {Replay | null} replay
 * @property {number} shown the move that the preview shows
 * @property {boolean} [isSample] the maker's tiles are only there to show what can be made
 * @property {string} [save]
 * @property {string} theme
 * @property {boolean} hasCoach
 * @property {"iframe" | "script" | "mdx" | "wordpress"} format
 */
/** @typedef {Choices & Skin} Draft */

/**
 * Empty unless readers can reach this copy. It is as the author reached it, since a host may
 * redirect another form and drop the query.
 */
export const HOSTED_PAGE = location.protocol.startsWith("http")
  ? location.origin + location.pathname
  : "";

/**
 * The game on screen, with none of the author's work.
 * @param {import("../../port.js").PagePort} port
 * @returns {Draft}
 */
export function freshDraft(port) {
  const { state, record, length, hasUsualGoal, movesLeft } = port.query((game) =>
    game.embedSource(),
  );
  const { replay, puzzle } = port.view();
  const target = puzzle ? `${state.goal}` : "";
  return {
    kind: puzzle ? "puzzle" : replay ? "replay" : "game",
    start: "fresh",
    daily: "",
    seed: state.seed,
    clock: "",
    strict: "",
    gameSize: `${state.size}`,
    goal: puzzle || hasUsualGoal ? "" : `${state.goal}`,
    onScreen: {
      board: { ...boardOf(state), marks: [], arrow: "", target, moves: `${movesLeft ?? 3}` },
      replay: { record, length, at: null, captions: {} },
    },
    diagram: null,
    puzzle: null,
    position: null,
    replay: null,
    shown: replay?.cursor ?? 0,
    name: port.skin.name,
    color: document.querySelector("game-2048")?.getAttribute("color") ?? "",
    labels: port.skin.faces.map(({ label }) => label),
    pictures: port.skin.faces.map(({ source }) => source?.src ?? ""),
    theme: "auto",
    hasCoach: true,
    format: HOSTED_PAGE ? "iframe" : "script",
  };
}

/**
 * The field that holds the work on the chosen kind, if that takes any.
 * @param {Pick<Draft, "kind" | "start">} draft
 */
export function workField({ kind, start }) {
  if (kind === "game") return start === "position" ? "position" : undefined;
  return kind === "daily" ? undefined : kind;
}

/** @param {Draft} draft */
export function hasBoard(draft) {
  return Boolean(workField(draft)) && draft.kind !== "replay";
}

/** @param {Draft} draft */
export function boardIn(draft) {
  const field = workField(draft);
  return (field && field !== "replay" && draft[field]) || draft.onScreen.board;
}

/**
 * What changes the board of the chosen kind.
 * @param {Draft} draft
 * @param {Partial<Board>} changes
 * @returns {Partial<Draft>}
 */
export function withBoard(draft, changes) {
  return { [`${workField(draft)}`]: { ...boardIn(draft), ...changes } };
}

/** @param {Draft} draft */
export function replayIn(draft) {
  return draft.replay ?? draft.onScreen.replay;
}

/** @param {Draft} draft */
export function shownMove(draft) {
  return Math.min(draft.shown, replayIn(draft).length);
}

/** @param {Draft} draft */
export function opensAt(draft) {
  return replayIn(draft).at ?? captionsOf(draft)[0]?.[0] ?? 0;
}

/** @param {Draft} draft */
export function formatOf(draft) {
  return draft.format === "iframe" && hasChildren(draft) ? "script" : draft.format;
}

/**
 * A frame cannot see the page around it, and most blogs are light.
 * @param {Draft} draft
 */
export function themeOf(draft) {
  return draft.theme === "auto" && formatOf(draft) === "iframe" ? "light" : draft.theme;
}

/**
 * Not for a frame of this very copy, nor for the plugin, which has them.
 * @param {Draft} draft
 */
export function needsFiles(draft) {
  return formatOf(draft) === "iframe" ? !HOSTED_PAGE : draft.format !== "wordpress";
}

/** @param {Board} board */
export function puzzleGoal(board) {
  return board.target || `${Math.max(8, 2 * topTile(board))}`;
}

/**
 * A backslash before a comma makes it part of its label.
 * @param {string[]} labels
 */
function labelList(labels) {
  const written = labels.map((label) =>
    label.trim().replace(/[,，]/g, "\\$&").replace(/\\$/, "\\ "),
  );
  return written.slice(0, written.map(Boolean).lastIndexOf(true) + 1).join(", ");
}

/**
 * @param {Draft} draft
 * @returns {Record<string, string>}
 */
export function attributesOf(draft) {
  const [{ kind, goal }, board] = [draft, boardIn(draft)];
  const rows = places(board.size);
  const position = rows.map((row) => row.map((at) => board.tiles[at] || ".").join(" ")).join(" / ");
  const mark = rows.flatMap((row) => row.filter((place) => board.marks.includes(place))).join(" ");
  const start = hasBoard(draft) ? { position } : { size: draft.gameSize !== "4" && draft.gameSize };
  const rules = { clock: Boolean(draft.clock), strict: Boolean(draft.strict) };
  const byKind = {
    game: { ...start, seed: draft.start === "seed" && draft.seed, goal, ...rules },
    daily: draft.daily ? { daily: draft.daily } : { daily: true, ...start, goal, ...rules },
    diagram: { "data-controls": "none", position, arrow: board.arrow, mark },
    puzzle: { position, goal: puzzleGoal(board), moves: board.moves },
    // Even at the last move, since a record holds a move of its own.
    replay: { replay: replayIn(draft).record, at: `${opensAt(draft)}` },
  };
  const wanted = Object.entries({
    ...byKind[kind],
    name: draft.name.trim(),
    labels: labelList(draft.labels),
    color: draft.color,
    save: draft.save,
    theme: draft.theme !== "auto" && draft.theme,
    coach: kind !== "diagram" && !draft.hasCoach && "off",
  });
  return Object.fromEntries(
    wanted.flatMap(([name, value]) => (value ? [[name, value === true ? "" : value]] : [])),
  );
}

/**
 * Each paragraph, in order of move. A blank line parts two.
 * @param {Draft} draft
 * @returns {[move: number, text: string][]}
 */
export function captionsOf(draft) {
  const captions = Object.entries(draft.kind === "replay" ? replayIn(draft).captions : {});
  return captions.flatMap(([move, text]) =>
    text
      .split(/\n\s*\n/)
      .filter((paragraph) => paragraph.trim())
      .map((paragraph) => /** @type {[number, string]} */ ([Number(move), paragraph.trim()])),
  );
}

/** @param {Draft} draft */
export function picturesOf({ pictures, labels }) {
  return pictures.flatMap((src, at) =>
    src ? { tile: 2 << at, src, alt: labels[at]?.trim() ?? "" } : [],
  );
}

/**
 * An address cannot carry these, so neither can a frame.
 * @param {Draft} draft
 */
export function hasChildren(draft) {
  return captionsOf(draft).length + picturesOf(draft).length > 0;
}
