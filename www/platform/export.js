/**
 * Every game as one text. `isPartial` if the database could not be read.
 * @param {import("./game.js").Game} game
 * @param {(percent: number) => void} [onProgress]
 */
export async function exportGames({ lookUp }, onProgress) {
  let [text, isPartial] = ["", false];
  for (let after = /** @type {number | null | undefined} */ (undefined); after !== null; ) {
    const part = await lookUp(
      (game) => game.askExport(after),
      (game, answer) => game.exportPart(after, answer),
    );
    text += part.text;
    isPartial ||= part.isPartial;
    after = part.next;
    onProgress?.(part.percent);
  }
  return { text, isPartial };
}
