// The solver in wasm, beside ziap/2048-ai on the same boards.
import { readFileSync } from "node:fs";
import { importBuilt, ms, report, time } from "./measure.js";

const GAMES = 2;
/** The peer keeps nothing between moves and is slow, so it is timed on one board in so many. */
const PEER_STRIDE = 47;

/**
 * @param {string} path the peer's `main.wasm`
 * @returns {(cells: number[]) => void}
 */
function peerPlayer(path) {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(path)));
  const { init, evaluate } = /** @type {Record<string, Function>} */ (exports);
  init();
  return (cells) => {
    const board = cells.reduce((bits, tile) => (bits << 4n) | BigInt(tile && Math.log2(tile)), 0n);
    for (let direction = 0; direction < 4; direction++) evaluate(board, direction);
  };
}

/**
 * The boards of whole games, in order: an endgame's table is paid for once, and serves many moves.
 * @returns {Promise<number[][]>}
 */
async function boardsOfGames() {
  const [{ Game }, { suggest }] = [await importBuilt("game.js"), await importBuilt("coach.js")];
  const boards = [];
  for (let seed = 0; seed < GAMES; seed++) {
    const game = new Game({ seed: `boards-${seed}` });
    while (!game.state.over) {
      boards.push(game.state.cells);
      game.slide(suggest(game.state.cells, "quick").best);
    }
  }
  return boards;
}

/** @param {string} [peer] */
export async function benchCoach(peer) {
  const [{ suggest }, boards] = [await importBuilt("coach.js"), await boardsOfGames()];
  /** @type {(think: (cells: number[]) => void, stride: number) => number} */
  const meanTime = (think, stride) => {
    const sample = boards.filter((_, at) => at % stride === 0);
    return time(() => sample.map(think)) / sample.length;
  };
  const theirs = peer ? meanTime(peerPlayer(peer), PEER_STRIDE) : 0;
  if (peer) report(`The peer, a move, in ${GAMES} games of ${boards.length} moves`, ms(theirs));
  for (const level of ["quick", "normal", "deep", "teach"]) {
    const ours = meanTime((cells) => suggest(cells, level), 1);
    report(
      `suggest, ${level}, a move`,
      ms(ours) + (peer ? `, 1/${(theirs / ours).toFixed(1)} of the peer` : ""),
    );
  }
}
