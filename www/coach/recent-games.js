// The accuracy of the player's last games. It is worked out when wanted, and never stored.

const MOST_GAMES = 5;

/**
 * By the game's turns, as text.
 * @type {Map<string, number>}
 */
const accuracies = new Map();

/**
 * Newest first, and without the game on screen.
 * @param {import("../port.js").Port} port
 * @param {import("./connection.js").Ask} ask
 * @param {AbortSignal} signal
 */
export async function* recentAccuracies(port, ask, signal) {
  const decoder = new TextDecoder();
  const shown = decoder.decode(port.turns(0));
  for (let gamesAgo = 1, found = 0; found < MOST_GAMES; gamesAgo++) {
    const turns = port.turns(gamesAgo);
    const game = decoder.decode(turns);
    if (!game) return;
    if (game === shown) continue;
    const accuracy =
      accuracies.get(game) ?? (await ask({ type: "review", size: 4, turns }, { signal })).accuracy;
    accuracies.set(game, accuracy);
    found++;
    yield accuracy;
  }
}
