// What the author has chosen so far, and the attributes that it comes to.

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
 * @property {string} record
 * @property {number} length of the replay
 * @property {number} at the move at which it opens
 * @property {number} shown the move that the preview shows
 * @property {Map<number, string>} captions by move
 * @property {string} theme
 * @property {boolean} hasCoach
 * @property {string} format `script` or `iframe`
 */

/**
 * The last one, so that closing the dialog loses nothing.
 * @type {Draft | undefined}
 */
let kept;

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
 * Those whose board is also in `record`.
 * @param {import("../../port.js").Port} port
 * @param {Draft} draft
 * @param {string} record
 */
function captionsThatFit(port, { captions, record: earlier }, record) {
  const moves = Uint32Array.from(captions.keys());
  const fitting = port.query((game) => game.movesInCommon(earlier, record, moves));
  return new Map([...captions].filter(([move]) => fitting.includes(move)));
}

/**
 * Starts from the game on screen. Choices that do not depend on it stay as they were left.
 * @param {import("../../port.js").Port} port
 * @returns {Draft}
 */
export function openDraft(port) {
  const { state, record, length, hasUsualGoal, movesLeft } = port.query((game) => game.subject());
  if (kept?.record === record) return kept;
  const { replay, puzzle } = port.view();
  const shown = replay?.cursor ?? 0;
  // An author may close the dialog to look for the next move to write about.
  const sameGame = kept?.seed === state.seed ? kept : undefined;
  kept = {
    ...{ start: "fresh", theme: "auto", hasCoach: false, format: "script" },
    ...kept,
    kind: sameGame?.kind ?? (puzzle ? "puzzle" : replay ? "replay" : "game"),
    ...boardOf(state),
    seed: state.seed,
    goal: puzzle || hasUsualGoal ? "" : `${state.goal}`,
    marks: new Set(),
    arrow: "",
    target: puzzle ? `${state.goal}` : "",
    moves: `${movesLeft ?? 3}`,
    record,
    length,
    at: Math.min(sameGame?.at ?? shown, length),
    shown,
    captions: sameGame ? captionsThatFit(port, sameGame, record) : new Map(),
  };
  return kept;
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
    diagram: { controls: "none", position, arrow: draft.arrow, mark },
    puzzle: { position, goal: puzzleGoal(draft), moves: draft.moves },
    // Even at the last move, since a record holds a move of its own.
    replay: { replay: draft.record, at: `${draft.at}` },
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
