// What the author has chosen so far, and the attributes that it comes to.
import { boardOf, places, topTile } from "../../view/board-editor.js";
import { keep, kept } from "./kept.js";

/**
 * The look of an author's own game. The lists are for the tiles from 2 up, and may have gaps.
 * @typedef {{ name: string, color: string, labels: string[], pictures: string[] }} Skin
 */

/**
 * @typedef {object} Draft
 * @property {"game" | "daily" | "diagram" | "puzzle" | "replay"} kind
 * @property {string} start of a game: `fresh`, `seed` or `position`
 * @property {string} daily `puzzle`, or empty for the game
 * @property {string} seed
 * @property {string} clock `on`, or empty
 * @property {string} strict likewise
 * @property {string} gameSize of a game that has no position
 * @property {string} size of the board that is edited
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
 * @property {Skin} skin
 * @property {string} [save]
 * @property {string} theme
 * @property {boolean} hasCoach
 * @property {string} format `iframe`, `script` or `mdx`
 */

/**
 * Empty unless readers can reach this copy. It is as the author reached it, since a host may
 * redirect another form and drop the query.
 */
export const HOSTED_PAGE = location.protocol.startsWith("http")
  ? location.origin + location.pathname
  : "";

/**
 * All that comes from the game on screen, with none of the author's work.
 * @param {import("../../port.js").PagePort} port
 */
export function fromScreen(port) {
  const { state, record, length, hasUsualGoal, movesLeft } = port.query((game) =>
    game.embedSource(),
  );
  const { replay, puzzle } = port.view();
  return {
    game: {
      kind: /** @type {Draft["kind"]} */ (puzzle ? "puzzle" : replay ? "replay" : "game"),
      seed: state.seed,
      gameSize: `${state.size}`,
      skin: {
        name: port.skin.name,
        color: document.querySelector("game-2048")?.getAttribute("color") ?? "",
        labels: port.skin.faces.map(({ label }) => label),
        pictures: port.skin.faces.map(({ source }) => source?.src ?? ""),
      },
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
 * @param {import("../../port.js").PagePort} port
 * @returns {Draft}
 */
export function freshDraft(port) {
  const { game, board, replay } = fromScreen(port);
  const format = HOSTED_PAGE ? "iframe" : "script";
  return {
    start: "fresh",
    daily: "",
    clock: "",
    strict: "",
    theme: "auto",
    hasCoach: true,
    format,
    ...game,
    ...board,
    ...replay,
  };
}

/** What is kept together. Another tab may be at work on one of the others. */
const PIECES = /** @type {const} */ ([
  [
    "kind",
    "seed",
    "gameSize",
    "goal",
    "start",
    "daily",
    "clock",
    "strict",
    "theme",
    "hasCoach",
    "format",
  ],
  ["size", "tiles", "marks", "arrow", "target", "moves", "hasOwnBoard"],
  ["record", "length", "at", "shown", "captions"],
]);

/** @param {Draft} draft */
function piecesOf({ tiles, marks, captions, ...rest }) {
  const plain = { ...rest, tiles: [...tiles], marks: [...marks], captions: [...captions] };
  return PIECES.map((names) =>
    JSON.stringify(Object.fromEntries(names.map((name) => [name, plain[name]]))),
  );
}

/**
 * Gives a function that stores what has changed in the draft.
 * @param {Draft} draft
 */
export function keeperOf(draft) {
  let earlier = piecesOf(draft);
  return () => {
    const [pieces, stored] = [piecesOf(draft), kept("embed")];
    const changed = pieces.filter((piece, at) => !stored || piece !== earlier[at]);
    keep("embed", Object.assign({}, stored, ...changed.map((piece) => JSON.parse(piece))));
    earlier = pieces;
  };
}

function keptDraft() {
  const draft = /** @type {Draft | null} */ (kept("embed"));
  return (
    draft && {
      ...draft,
      tiles: new Map(draft.tiles),
      marks: new Set(draft.marks),
      captions: new Map(draft.captions),
    }
  );
}

/**
 * Starts from the game on screen, but for what the author has worked on.
 * @param {import("../../port.js").PagePort} port
 * @returns {Draft}
 */
export function openDraft(port) {
  const [kept, { game, board, replay }] = [keptDraft(), fromScreen(port)];
  const draft = { ...freshDraft(port), ...kept, ...game };
  if (!kept) return draft;
  if (kept.hasOwnBoard || hasReplayWork(kept)) draft.kind = kept.kind;
  if (kept.seed === game.seed)
    Object.assign(draft, { kind: kept.kind, gameSize: kept.gameSize, goal: kept.goal });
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

/**
 * On the kind that is chosen.
 * @param {Draft} draft
 */
export function hasWork(draft) {
  return draft.kind === "replay" ? hasReplayWork(draft) : hasBoard(draft) && draft.hasOwnBoard;
}

/** @param {Draft} draft */
export function opensAt(draft) {
  return draft.at ?? captionsOf(draft)[0]?.[0] ?? 0;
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

/** @param {Draft} draft */
export function isHostedFrame(draft) {
  return HOSTED_PAGE !== "" && formatOf(draft) === "iframe";
}

/** @param {Draft} draft */
export function hasBoard({ kind, start }) {
  return kind === "diagram" || kind === "puzzle" || (kind === "game" && start === "position");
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
  const { kind, size, goal, tiles, marks, skin } = draft;
  const rows = places(size);
  const position = rows.map((row) => row.map((at) => tiles.get(at) || ".").join(" ")).join(" / ");
  const mark = rows.flatMap((row) => row.filter((place) => marks.has(place))).join(" ");
  const start = hasBoard(draft) ? { position } : { size: draft.gameSize !== "4" && draft.gameSize };
  const rules = { clock: Boolean(draft.clock), strict: Boolean(draft.strict) };
  const byKind = {
    game: { ...start, seed: draft.start === "seed" && draft.seed, goal, ...rules },
    daily: draft.daily ? { daily: draft.daily } : { daily: true, ...start, goal, ...rules },
    diagram: { "data-controls": "none", position, arrow: draft.arrow, mark },
    puzzle: { position, goal: puzzleGoal(draft), moves: draft.moves },
    // Even at the last move, since a record holds a move of its own.
    replay: { replay: draft.record, at: `${opensAt(draft)}` },
  };
  const wanted = Object.entries({
    ...byKind[kind],
    name: skin.name.trim(),
    labels: skin.labels
      .map((label) => label.trim().replace(/[,，]/g, " "))
      .join(", ")
      .replace(/[, ]+$/, ""),
    color: skin.color,
    save: draft.save,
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

/** @param {Draft} draft */
export function picturesOf({ skin: { pictures, labels } }) {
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

/**
 * What each part of the dialog is given.
 * @typedef {object} Form
 * @property {Draft} draft
 * @property {import("../../port.js").PagePort} port
 * @property {import("../../platform/strings.js").Translate<keyof typeof import("../../lang/en/embed.json")>} t
 * @property {(changes?: Partial<Draft>) => void} change repaints every part
 * @property {(text: string) => void} tell shows a message that stays in sight
 */
