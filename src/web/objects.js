// Builds the plain objects that Rust hands to JS. One call for a whole object is several times
// quicker, and smaller, than a call for each field. `objects.rs` declares these.

/** @param {number} rank */
const faceValue = (rank) => rank && 2 ** rank;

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
 * @param {Uint8Array} step empty, or the spawn's cell and then each path's two cells
 */
// biome-ignore format: one line shows the order of the arguments best.
export function state(size, seed, goal, ranks, score, moves, won, over, assisted, canUndo, canRedo, moved, step) {
  const [cells, paths] = [/** @type {number[]} */ ([]), /** @type {object[]} */ ([])];
  for (const rank of ranks) cells.push(faceValue(rank));
  for (let at = 1; at < step.length; at += 2) paths.push({ from: step[at], to: step[at + 1] });
  const spawn = step.length ? { index: step[0], value: cells[step[0]] } : null;
  return { size, seed, goal, cells, score, moves, won, over, assisted, canUndo, canRedo, moved, paths, spawn };
}

/**
 * @param {object} state
 * @param {number} best
 * @param {string} notice
 * @param {boolean} replaying
 * @param {boolean} ranked
 * @param {boolean} winPrompt
 * @param {number} toBeat
 * @param {number} cursor
 * @param {number} length
 */
export function view(state, best, notice, replaying, ranked, winPrompt, toBeat, cursor, length) {
  return {
    state: { ...state, best },
    notice,
    replaying,
    ranked,
    winPrompt,
    toBeat,
    cursor,
    length,
  };
}

/**
 * @param {string} key
 * @param {boolean} current
 * @param {string} save
 * @param {number} time
 * @param {number} size
 * @param {number} score
 * @param {number} topRank
 * @param {boolean} over
 * @param {boolean} assisted
 * @param {boolean} ranked
 */
export function pastGame(key, current, save, time, size, score, topRank, over, assisted, ranked) {
  return { key, current, save, time, size, score, top: faceValue(topRank), over, assisted, ranked };
}

/**
 * @param {string} message
 * @param {string} code
 * @param {string} details one a line
 */
export function error(message, code, details) {
  return Object.assign(new Error(message), { code, details: details.split("\n") });
}
