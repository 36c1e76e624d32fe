// Starts the standalone page on the board, in a way that a screen reader follows.

/** In milliseconds. Orca drops what is announced before it hears that the page has loaded. */
const AFTER_LOAD = 300;

/**
 * @param {import("../types/2048.js").Game2048Element} game
 * @param {import("../port.js").PagePort} port
 */
export async function startOnBoard(game, port) {
  const loaded = new Promise((resolve) => addEventListener("load", resolve, { once: true }));
  // Once a page has loaded, Orca reads it aloud and keeps the arrow keys, unless it is on a widget.
  // So the focus cannot wait for the game.
  game.focus({ preventScroll: true, focusVisible: false });
  await game.ready.catch(() => {});
  if (!game.state) return;

  // The board's description came after the focus. Whether Orca reads it in time is chance, so this
  // once it is announced instead.
  const announce = port.postponeBoardDescription();
  await loaded;
  // The first frame may rebuild Firefox's accessibility tree, and an announcement would go with it.
  await new Promise(requestAnimationFrame);
  setTimeout(announce, AFTER_LOAD);
}
