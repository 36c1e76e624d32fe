// Embed starts from the game on screen, but for what the author has worked on.
import { freshDraft, workField } from "./draft.js";
import { DraftStore } from "./store.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** Those releases had one board for every kind, and lists in place of objects. */
export const store = new DraftStore("embed", (old) => {
  const { size, tiles, marks, arrow, target, moves, hasOwnBoard, ...rest } = old;
  const { record, length, at, captions, ...choices } = rest;
  const board = hasOwnBoard
    ? { size, tiles: Object.fromEntries(tiles), marks, arrow, target, moves }
    : null;
  const hasReplay = captions.length > 0 || at !== null;
  const replay = hasReplay ? { record, length, at, captions: Object.fromEntries(captions) } : null;
  return { ...choices, diagram: board, puzzle: board, position: board, replay };
});

/**
 * @param {import("../../port.js").PagePort} port
 * @returns {Draft}
 */
export function openDraft(port) {
  const fresh = freshDraft(port);
  const draft = { ...fresh, ...store.read().fields };
  if (draft.seed !== fresh.seed) {
    const field = workField(draft);
    const { seed, gameSize, goal, kind } = fresh;
    // Stored too, or the next change would bring the last game's back.
    const renewed = { seed, gameSize, goal, kind: field && draft[field] ? draft.kind : kind };
    if (store.read().fields.seed) store.write(renewed);
    Object.assign(draft, renewed);
  }
  const { replay } = draft;
  if (!replay) return { ...draft, shown: fresh.shown };
  // An author may close the dialog to play on, or to look for the next move to write about.
  const { record, length } = fresh.onScreen.replay;
  const noted = Uint32Array.from([...Object.keys(replay.captions), replay.at ?? 0], Number);
  const fitting = port.query((game) => game.movesInCommon(replay.record, record, noted));
  if (fitting.length < noted.length) return draft;
  return { ...draft, replay: { ...replay, record, length }, shown: fresh.shown };
}
