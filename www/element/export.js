import { now } from "../platform/clock.js";

/**
 * Every game as one text. `isPartial` if the database could not be read.
 * @param {import("../port.js").Port["lookUp"]} lookUp
 * @param {(percent: number) => void} onProgress
 */
export async function exportGames(lookUp, onProgress) {
  let [text, isPartial] = ["", false];
  for (let after = /** @type {number | null | undefined} */ (undefined); after !== null; ) {
    const part = await lookUp((game) => game.exportPart(after, now()));
    text += part.text;
    isPartial ||= part.isPartial;
    after = part.next;
    onProgress(part.percent);
  }
  return { text, isPartial };
}
