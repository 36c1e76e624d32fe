// What the author has chosen so far, and the attributes that it comes to.
import { keptDraft } from "./kept.js";

/**
 * @typedef {object} Draft
 * @property {"game" | "daily" | "diagram" | "puzzle" | "replay"} kind
 * @property {string} start of a game: `fresh`, `seed` or `position`
 * @property {string} seed
 * @property {string} size
 * @property {string} goal of a game; empty for the standard one
 * @property {Map<string, number>} tiles by place. Those beyond `size` wait for a larger board.
 * @property {Set<string>} marks likewise
 * @property {string} arrow
 * @property {string} target a puzzle's goal; empty for twice the top tile
 * @property {string} moves
 * @property {boolean} hasOwnBoard the author has changed the board, its rings, its arrow or its task
 * @property {string} record
 * @property {number} length of the replay
 * @property {number | null} at the move at which the author has said that it opens
 * @property {number} shown the move that the preview shows
 * @property {Map<number, string>} captions by move
 * @property {string} theme
 * @property {boolean} hasCoach
 * @property {string} format `iframe`, `script` or `mdx`
 */

/** Readers can reach this copy of the game, so a frame of it needs no upload. */
export const IS_HOSTED = location.protocol.startsWith("http");

/**
 * The places of a board, row by row, each written as in `mark`.
 * @param {string | number} size
 */
export function places(size) {
  const counts = Array.from({ length: Number(size) }, (_, index) => index + 1);
  return counts.map((row) => counts.map((column) => `${row},${column}`));
}

/** @param {import("#element").State} state */
export function boardOf({ size, cells }) {
  const all = places(size).flat();
  return { size: `${size}`, tiles: new Map(all.map((place, index) => [place, cells[index]])) };
}

/**
 * All that comes from the game on screen, with none of the author's work.
 * @param {import("../../port.js").Port} port
 */
export function fromScreen(port) {
  const { state, record, length, hasUsualGoal, movesLeft } = port.query((game) => game.subject());
  const { replay, puzzle } = port.view();
  return {
    game: {
      kind: /** @type {Draft["kind"]} */ (puzzle ? "puzzle" : replay ? "replay" : "game"),
      seed: state.seed,
      goal: puzzle || hasUsualGoal ? "" : `${state.goal}`,
    },
    board: {
      ...boardOf(state),
      marks: /** @type {Draft["marks"]} */ (new Set()),
      arrow: "",
      target: puzzle ? `${state.goal}` : "",
      moves: `${movesLeft ?? 3}`,
      hasOwnBoard: false,
    },
    replay: {
      record,
      length,
      at: null,
      shown: replay?.cursor ?? 0,
      captions: /** @type {Draft["captions"]} */ (new Map()),
    },
  };
}

/**
 * Starts from the game on screen, but for what the author has worked on.
 * @param {import("../../port.js").Port} port
 * @returns {Draft}
 */
export function openDraft(port) {
  const [kept, { game, board, replay }] = [keptDraft(), fromScreen(port)];
  const choices = {
    start: "fresh",
    theme: "auto",
    hasCoach: true,
    format: IS_HOSTED ? "iframe" : "script",
  };
  const draft = { ...choices, ...board, ...replay, ...kept, ...game };
  if (!kept) return draft;
  if (hasWork(kept) || kept.seed === game.seed) draft.kind = kept.kind;
  if (!kept.hasOwnBoard) Object.assign(draft, board);
  if (!hasReplayWork(kept)) return { ...draft, ...replay };
  // An author may close the dialog to play on, or to look for the next move to write about.
  const noted = Uint32Array.from([...kept.captions.keys(), kept.at ?? 0]);
  const fitting = port.query((game) => game.movesInCommon(kept.record, replay.record, noted));
  const { record, length, shown } = fitting.length === noted.length ? replay : kept;
  return { ...draft, record, length, shown };
}

/** @param {Draft} draft */
const hasReplayWork = ({ captions, at }) => captions.size > 0 || at !== null;

/** @param {Draft} draft */
export function hasWork(draft) {
  return draft.hasOwnBoard || hasReplayWork(draft);
}

/** @param {Draft} draft */
export function opensAt(draft) {
  return draft.at ?? captionsOf(draft)[0]?.[0] ?? 0;
}

/** @param {Draft} draft */
export function formatOf(draft) {
  return draft.format === "iframe" && captionsOf(draft).length > 0 ? "script" : draft.format;
}

/** @param {Draft} draft */
export function isHostedFrame(draft) {
  return IS_HOSTED && formatOf(draft) === "iframe";
}

/** @param {Draft} draft */
export function hasBoard({ kind, start }) {
  return kind === "diagram" || kind === "puzzle" || (kind === "game" && start === "position");
}

/** @param {Draft} draft */
export function topTile({ size, tiles }) {
  return Math.max(...places(size).flatMap((row) => row.map((place) => tiles.get(place) ?? 0)));
}

/** @param {Draft} draft */
export function puzzleGoal(draft) {
  return draft.target || `${Math.max(8, 2 * topTile(draft))}`;
}

/**
 * @param {Draft} draft
 * @returns {Record<string, string>}
 */
export function attributesOf(draft) {
  const { kind, size, goal, tiles, marks } = draft;
  const rows = places(size);
  const position = rows.map((row) => row.map((at) => tiles.get(at) || ".").join(" ")).join(" / ");
  const mark = rows.flatMap((row) => row.filter((place) => marks.has(place))).join(" ");
  const start = hasBoard(draft) ? { position } : { size: size !== "4" && size };
  const byKind = {
    game: { ...start, seed: draft.start === "seed" && draft.seed, goal },
    daily: { daily: true, ...start, goal },
    diagram: { "data-controls": "none", position, arrow: draft.arrow, mark },
    puzzle: { position, goal: puzzleGoal(draft), moves: draft.moves },
    // Even at the last move, since a record holds a move of its own.
    replay: { replay: draft.record, at: `${opensAt(draft)}` },
  };
  const wanted = Object.entries({
    ...byKind[kind],
    theme: draft.theme !== "auto" && draft.theme,
    coach: kind !== "diagram" && !draft.hasCoach && "off",
  });
  return Object.fromEntries(
    wanted.flatMap(([name, value]) => (value ? [[name, value === true ? "" : value]] : [])),
  );
}

/**
 * Those that say something, in order of move.
 * @param {Draft} draft
 */
export function captionsOf({ kind, captions }) {
  const written = [...captions].filter(([, text]) => kind === "replay" && text.trim());
  return written.sort(([one], [other]) => one - other);
}
