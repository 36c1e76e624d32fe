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

/**
 * Random play in Gabriele Cirulli's `GameManager`, with no input, view or storage behind it.
 * @param {string} folder a checkout of that game
 * @returns {(moves: number) => void}
 */
function originalPlayer(folder) {
  const files = ["tile", "grid", "game_manager"];
  const source = files.map((name) => readFileSync(join(folder, "js", `${name}.js`), "utf8"));
  const GameManager = new Function(`${source.join("\n")}; return GameManager`)();
  let played = 0;
  function Stub() {}
  const ignored =
    "on continueGame getGameState setGameState clearGameState getBestScore setBestScore";
  for (const name of ignored.split(" ")) Stub.prototype[name] = () => {};
  Stub.prototype.actuate = () => played++;
  const game = new GameManager(4, Stub, Stub, Stub);
  return (moves) => {
    for (played = 0; played < moves; game.move(Math.floor(Math.random() * 4))) {
      if (game.isGameTerminated()) game.restart();
    }
  };
}

const MOVES = 50_000;

/**
 * @param {string} [checkout] whose `game.js` plays
 * @returns {Promise<(moves: number) => void>}
 */
async function ourPlayer(checkout) {
  const { Game } = await importBuilt("game.js", checkout);
  return (moves) => {
    for (let played = 0, game = new Game(); played < moves; ) {
      const { moved, over } = game.slide(DIRECTIONS[Math.floor(Math.random() * 4)]);
      if (moved) played++;
      if (!over) continue;
      game.free();
      game = new Game();
    }
  };
}

/** @param {import("./measure.js").Peers} peers */
export async function benchRandomPlay({ original, baseline }) {
  const players = Object.entries({
    ours: await ourPlayer(),
    ...(original && { "the original's GameManager": originalPlayer(original) }),
    ...(baseline && { "the baseline": await ourPlayer(baseline) }),
  });
  // In turns, so that a change in the machine's speed touches all alike.
  const rounds = Array.from({ length: 21 }, () =>
    players.map(([, play]) => time(() => play(MOVES))),
  );
  const [ours, ...theirs] = players.map((_, at) => median(rounds.map((round) => round[at])));
  const rate = (/** @type {number} */ taken) =>
    `${Math.round(MOVES / taken).toLocaleString("en")},000 moves/s`;
  report("Random 4×4 play through slide(), states included", rate(ours));
  for (const [at, taken] of theirs.entries()) {
    report(`  ${players[at + 1][0]}`, `${rate(taken)}; ours takes ${times(ours / taken)}`);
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
