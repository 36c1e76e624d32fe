// The solver in wasm, beside ziap/2048-ai on the same boards.
import { readFileSync } from "node:fs";
import { importBuilt, ms, report, time } from "./measure.js";

const GAMES = 3;
const EVERY_NTH_BOARD = 100;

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

/** @param {string} [peer] */
export async function benchCoach(peer) {
  const [{ Game }, { suggest }] = [await importBuilt("game.js"), await importBuilt("coach.js")];
  /** @type {number[][]} */
  const boards = [];
  for (let seed = 0; seed < GAMES; seed++) {
    const game = new Game({ seed: `boards-${seed}` });
    for (
      let { state } = game;
      !state.over;
      state = game.slide(suggest(state.cells, "quick").best)
    ) {
      if (state.moves % EVERY_NTH_BOARD === 0) boards.push(state.cells);
    }
  }
  const meanTime = (/** @type {(cells: number[]) => void} */ think) =>
    time(() => boards.map(think)) / boards.length;
  const theirs = peer ? meanTime(peerPlayer(peer)) : 0;
  if (peer) report(`The peer, a move, on ${boards.length} boards of ${GAMES} games`, ms(theirs));
  for (const level of ["quick", "normal", "deep", "teach"]) {
    const ours = meanTime((cells) => suggest(cells, level));
    report(
      `suggest, ${level}, a move`,
      ms(ours) + (peer ? `, 1/${(theirs / ours).toFixed(1)} of the peer` : ""),
    );
  }
}
