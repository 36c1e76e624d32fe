// Builds the plain objects that `Game` hands out. `src/web.rs` declares these, and says why.

/**
 * `Array.from` takes several times as long.
 * @param {Float64Array} values
 */
function plain(values) {
  const cells = new Array(values.length);
  for (let at = 0; at < values.length; at++) cells[at] = values[at];
  return cells;
}

/**
 * @param {number} size
 * @param {string} seed
 * @param {number} goal
 * @param {Float64Array} values
 * @param {number} score
 * @param {number} moves
 * @param {boolean} won
 * @param {boolean} over
 * @param {boolean} assisted
 * @param {boolean} canUndo
 * @param {boolean} canRedo
 * @param {boolean} moved
 * @param {Uint8Array} ends each path's two cells
 * @param {number | undefined} index of the new tile
 * @returns {import("../types/game.js").State}
 */
// biome-ignore format: one line shows the order of the arguments best.
export function newState(size, seed, goal, values, score, moves, won, over, assisted, canUndo, canRedo, moved, ends, index) {
  const [cells, paths] = [plain(values), /** @type {{ from: number, to: number }[]} */ ([])];
  for (let at = 0; at < ends.length; at += 2) paths.push({ from: ends[at], to: ends[at + 1] });
  const spawn = index === undefined ? null : { index, value: cells[index] };
  return { size, seed, goal, cells, score, moves, won, over, assisted, canUndo, canRedo, moved, paths, spawn };
}

/**
 * @param {Float64Array} values
 * @param {number} points
 * @param {boolean} moved
 * @returns {import("../types/game.js").Preview}
 */
export function newPreview(values, points, moved) {
  return { cells: plain(values), points, moved };
}

/**
 * @param {string} code
 * @param {string} message
 * @returns {import("../types/game.js").GameError}
 */
export function newError(code, message) {
  return Object.assign(new Error(message), { code });
}
