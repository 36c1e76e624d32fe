// The rules in wasm, under Node.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  DIRECTIONS,
  importBuilt,
  longRecord,
  median,
  medianTime,
  ms,
  percentile,
  report,
  time,
  times,
} from "./measure.js";

/** @typedef {(moves: number) => void} Player It makes that many random moves that change the board. */

const randomWay = () => Math.floor(Math.random() * 4);

/**
 * Gabriele Cirulli's `GameManager`, with no input, view or storage behind it.
 * @param {string} folder a checkout of that game
 * @param {number} size
 * @returns {Player}
 */
function originalPlayer(folder, size) {
  const files = ["tile", "grid", "game_manager"];
  const source = files.map((name) => readFileSync(join(folder, "js", `${name}.js`), "utf8"));
  const GameManager = new Function(`${source.join("\n")}; return GameManager`)();
  let played = 0;
  function Stub() {}
  const ignored =
    "on continueGame getGameState setGameState clearGameState getBestScore setBestScore";
  for (const name of ignored.split(" ")) Stub.prototype[name] = () => {};
  Stub.prototype.actuate = () => played++;
  const game = new GameManager(size, Stub, Stub, Stub);
  return (moves) => {
    for (played = 0; played < moves; game.move(randomWay())) {
      if (game.isGameTerminated()) game.restart();
    }
  };
}

/**
 * Like the original, it starts again once it has won.
 * @param {number} size
 * @param {string} [checkout] whose `game.js` plays
 * @returns {Promise<(moves: number, seen?: number[][]) => void>}
 */
async function slidePlayer(size, checkout) {
  const { Game } = await importBuilt("game.js", checkout);
  return (moves, seen) => {
    for (let played = 0, game = new Game({ size }); played < moves; ) {
      const { cells, moved, won, over } = game.slide(DIRECTIONS[randomWay()]);
      if (moved) played++;
      seen?.push(cells);
      if (!over && !won) continue;
      game.free();
      game = new Game({ size });
    }
  };
}

/**
 * It slides the boards of random games.
 * @param {number} size
 * @returns {Promise<Player>}
 */
async function previewPlayer(size) {
  const { preview } = await importBuilt("game.js");
  /** @type {number[][]} */
  const boards = [];
  (await slidePlayer(size))(5000, boards);
  return (moves) => {
    for (let played = 0, at = 0; played < moves; at++) {
      if (preview(boards[at % boards.length], DIRECTIONS[randomWay()]).moved) played++;
    }
  };
}

const MOVES = 20_000;

/** @param {import("./measure.js").Peers} peers */
export async function benchRandomPlay({ original, baseline }) {
  for (const size of [4, 8]) {
    const players = Object.entries({
      ...(original && { "the original's move": originalPlayer(original, size) }),
      ...(baseline && { "the baseline's slide()": await slidePlayer(size, baseline) }),
      "slide()": await slidePlayer(size),
      "preview()": await previewPlayer(size),
    });
    // In turns, so that a change in the machine's speed touches all alike.
    const rounds = Array.from({ length: 21 }, () =>
      players.map(([, play]) => time(() => play(MOVES))),
    );
    const taken = players.map((_, at) => median(rounds.map((round) => round[at])));
    for (const [at, [name]] of players.entries()) {
      const ratio = at > 0 ? `, ${times(taken[at] / taken[0])} ${players[0][0]}` : "";
      report(`${size}×${size}, ${name}`, `${((1000 * taken[at]) / MOVES).toFixed(2)} µs${ratio}`);
    }
  }
}

export async function benchLongGames() {
  const { Game } = await importBuilt("game.js");
  for (const [size, moves] of [
    [6, 30_000],
    [8, 30_000],
    [8, 300_000],
  ]) {
    const record = await longRecord(size, moves);
    const game = Game.load(record);
    const load = medianTime(() => Game.load(record).free());
    const undos = Array.from({ length: 1000 }, () => time(() => game.undo()));
    const name = `${size}×${size}, ${moves.toLocaleString("en")} moves:`;
    report(`${name} record`, `${record.length.toLocaleString("en")} characters`);
    report(`${name} load, undo (99th percentile)`, `${ms(load)}, ${ms(percentile(undos, 0.99))}`);
  }
}
