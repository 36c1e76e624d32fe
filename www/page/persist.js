/**
 * Asks the browser not to clear the saved games, once there is one to lose.
 * @param {HTMLElement} game
 */
export function persistAfterFirstMove(game) {
  // Firefox alone would ask the player. The Permissions API says "prompt" for the silent ones too.
  if (navigator.userAgent.includes("Firefox/")) return;
  const persist = () => navigator.storage?.persist?.().catch(() => {});
  game.addEventListener("game-move", persist, { once: true });
}
