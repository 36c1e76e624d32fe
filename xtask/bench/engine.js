// The rules in wasm, under Node.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../shell.js";
import {
  DIRECTIONS,
  longRecord,
  median,
  medianTime,
  ms,
  percentile,
  report,
  time,
  times,
} from "./measure.js";

let instances = 0;

/**
 * A new instance of the wasm of `game.js`, with `src/web/bench.rs` added.
 * @param {string} checkout whose own build makes it
 */
export async function instantiate(checkout = ROOT) {
  const own = (/** @type {string} */ name) =>
    import(pathToFileURL(join(checkout, "xtask", name)).href);
  const [{ buildWasm }, { bundleScript }] = [await own("wasm.js"), await own("bundle.js")];
  const { bindings, bytes } = buildWasm("bench");
  const files = { "#objects": join(checkout, "www/modules/objects.js") };
  const source = `${await bundleScript(bindings, { format: "esm", files })}// ${instances++}`;
  const module = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  return { ...module, memory: module.initSync({ module: bytes }).memory };
}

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
 * Each times `MOVES` random moves: inside wasm, and through `slide()`.
 * @param {string} checkout
 */
async function players(checkout) {
  const { randomPlay, Game } = await instantiate(checkout);
  const throughSlide = () => {
    for (let played = 0, game = new Game(); played < MOVES; ) {
      const { moved, over } = game.slide(DIRECTIONS[Math.floor(Math.random() * 4)]);
      if (moved) played++;
      if (!over) continue;
      game.free();
      game = new Game();
    }
  };
  return [() => time(() => randomPlay(10 * MOVES)) / 10, () => time(throughSlide)];
}

/** @param {import("./measure.js").Peers} peers */
export async function benchRandomPlay({ original, baseline }) {
  const playOriginal = original ? originalPlayer(original) : () => {};
  const timers = [
    ...(await players(ROOT)),
    () => time(() => playOriginal(MOVES)),
    ...(baseline ? await players(baseline) : []),
  ];
  // In turns, so that a change in the machine's speed touches all alike.
  const rounds = Array.from({ length: 21 }, () => timers.map((timer) => timer()));
  const [inWasm, fromJs, theirs, wasInWasm, wasFromJs] = timers.map((_, at) =>
    median(rounds.map((round) => round[at])),
  );
  const rate = (/** @type {number} */ taken) =>
    `${Math.round(MOVES / taken).toLocaleString("en")},000 moves/s`;
  report("Random 4×4 play inside wasm", rate(inWasm));
  if (baseline) report("  speed, against the baseline", times(wasInWasm / inWasm));
  report("Random 4×4 play through slide(), states included", rate(fromJs));
  if (baseline) report("  speed, against the baseline", times(wasFromJs / fromJs));
  if (!original) return;
  report("Random 4×4 play in the original's GameManager", rate(theirs));
  report("  speed inside wasm, against the original", times(theirs / inWasm));
  report("  cost of slide(), against a move there", times(fromJs / theirs));
}

export async function benchLongGames() {
  for (const [size, moves] of [
    [6, 30_000],
    [8, 30_000],
    [8, 300_000],
  ]) {
    const record = await longRecord(size, moves);
    const { Game, seek, memory } = await instantiate();
    const idle = memory.buffer.byteLength;
    const game = Game.load(record);
    const grown = memory.buffer.byteLength - idle;
    const load = medianTime(() => Game.load(record).free());
    const undos = Array.from({ length: 1000 }, () => time(() => game.undo()));
    const seeks = undos.map(() => time(() => seek(game, Math.random() * moves)));
    const name = `${size}×${size}, ${moves.toLocaleString("en")} moves:`;
    report(`${name} record`, `${record.length.toLocaleString("en")} characters`);
    report(`${name} load`, `${ms(load)}, ${Math.round(grown / 1024)} KiB more memory`);
    report(
      `${name} undo, seek (99th percentile)`,
      `${ms(percentile(undos, 0.99))}, ${ms(percentile(seeks, 0.99))}`,
    );
  }
}

export async function benchPuzzles() {
  const { dailyPuzzle } = await instantiate();
  const year = Array.from({ length: 365 }, (_, day) => time(() => dailyPuzzle(20_820 + day)));
  report(
    "Making a daily puzzle: median, slowest of a year",
    `${ms(median(year))}, ${ms(Math.max(...year))}`,
  );
}
