// Builds the plain objects that `Game` hands out. `src/web/game.rs` declares these.

/**
 * @param {number} size
 * @param {string} seed
 * @param {number} goal
 * @param {Uint8Array} ranks
 * @param {number} score
 * @param {number} moves
 * @param {boolean} won
 * @param {boolean} over
 * @param {boolean} assisted
 * @param {boolean} canUndo
 * @param {boolean} canRedo
 * @param {boolean} moved
 * @param {Uint8Array} step empty, or the spawn's cell (off the board if there is none) and then each path's two cells
 * @returns {import("../types/game.js").State}
 */
// biome-ignore format: one line shows the order of the arguments best.
export function newState(size, seed, goal, ranks, score, moves, won, over, assisted, canUndo, canRedo, moved, step) {
  const [cells, paths] = [/** @type {number[]} */ ([]), /** @type {{ from: number, to: number }[]} */ ([])];
  for (const rank of ranks) cells.push(rank && 2 ** rank);
  for (let at = 1; at < step.length; at += 2) paths.push({ from: step[at], to: step[at + 1] });
  const spawn = step[0] < cells.length ? { index: step[0], value: cells[step[0]] } : null;
  return { size, seed, goal, cells, score, moves, won, over, assisted, canUndo, canRedo, moved, paths, spawn };
}

/**
 * @param {string} code
 * @param {string} message
 * @returns {import("../types/game.js").GameError}
 */
export function newError(code, message) {
  return Object.assign(new Error(message), { code });
}
