// The author's work outlasts the dialog and the page, until they clear it.
import { browserStorage } from "../../platform/storage.js";

/** @typedef {import("./draft.js").Draft} Draft */

const KEY = "game-2048:embed";

/**
 * For where storage is refused.
 * @type {string | null}
 */
let unstored = null;

/** @param {Draft} draft */
export function keepDraft({ tiles, marks, captions, ...rest }) {
  const text = JSON.stringify({
    ...rest,
    tiles: [...tiles],
    marks: [...marks],
    captions: [...captions],
  });
  try {
    localStorage.setItem(KEY, text);
    unstored = null;
  } catch {
    unstored = text;
  }
}

/** @returns {Draft | undefined} */
export function keptDraft() {
  try {
    const { tiles, marks, captions, ...rest } = JSON.parse(
      unstored ?? browserStorage()?.getItem(KEY) ?? "",
    );
    return { ...rest, tiles: new Map(tiles), marks: new Set(marks), captions: new Map(captions) };
  } catch {
    // There is none.
  }
}
