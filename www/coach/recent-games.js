// The accuracy of the player's last games. It is worked out when wanted, and never stored.

/**
 * By the game's turns, as text.
 * @type {Map<string, number | null>}
 */
const accuracies = new Map();

/**
 * @param {import("#element").Transcript} transcript
 * @param {import("./connection.js").Ask} ask
 * @param {AbortSignal} signal
 */
export async function accuracyOf(transcript, ask, signal) {
  const game = new TextDecoder().decode(transcript.turns);
  const accuracy =
    accuracies.get(game) ?? (await ask({ type: "review", transcript }, { signal })).accuracy;
  accuracies.set(game, accuracy);
  return accuracy;
}
