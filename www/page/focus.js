// Starts the standalone page on the board, in a way that a screen reader follows.

/** In milliseconds. A game that opens sooner is there by the time that Orca names the board. */
const SOON = 200;

/**
 * @param {import("../types/2048.js").Game2048Element} game
 * @param {import("../port.js").Port} port
 */
export async function startOnBoard(game, { stage, say }) {
  // Once a page has loaded, Orca reads it aloud and keeps the arrow keys, unless it is on a widget.
  // So the focus cannot wait for the game. Firefox may still tell of it too late, and then Orca
  // starts from the top, so the board also comes first.
  stage.parentElement?.prepend(stage);
  game.focus({ preventScroll: true, focusVisible: false });
  const focusedAt = performance.now();
  await game.ready.catch(() => {});
  // The board now has its description, which Firefox alone does not pass on.
  if (navigator.userAgent.includes("Firefox/") && performance.now() - focusedAt > SOON) {
    say(game.shadowRoot?.getElementById("about")?.textContent ?? "");
  }
}
