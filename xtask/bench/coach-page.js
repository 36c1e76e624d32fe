// The coach as a player meets it, in Chromium.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../shell.js";
import { withPages } from "./browser.js";
import { DIRECTIONS, importBuilt, ms, percentile, report } from "./measure.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("../../www/types/2048.js").Game2048Element} GameElement */

/** The first move of an endgame for each tile that has a table. The last takes longest. */
const ENDGAMES = [
  "8192 2048 512 . / 4096 1024 256 . / 128 64 4 2 / 2 2 2 2",
  "16384 8192 1024 . / 4096 2048 512 . / 256 128 2 . / . . . .",
];

/** A 1,000-move game in which the coach plays, but every fifth move is the second best. */
async function fallibleRecord() {
  const [{ Game }, { suggest }] = [await importBuilt("game.js"), await importBuilt("coach.js")];
  for (let seed = 0; ; seed++) {
    const game = new Game({ seed: `review-${seed}` });
    for (let { state } = game; !state.over; ) {
      const { values } = suggest(state.cells, "quick");
      const ranked = DIRECTIONS.filter((way) => values[way] !== null).sort(
        (a, b) => values[b] - values[a],
      );
      state = game.slide((state.moves % 5 === 0 && ranked[1]) || ranked[0]);
      if (state.moves === 1000) return game.record;
    }
  }
}

/** @param {Page} page */
function timeFirstHint(page) {
  return page.locator("game-2048").evaluate(async (element) => {
    await /** @type {GameElement} */ (element).hint();
    const [download] = performance
      .getEntriesByType("resource")
      .filter(({ name }) => name.includes("coach"));
    return performance.now() - /** @type {PerformanceResourceTiming} */ (download).responseEnd;
  });
}

/** @param {() => Promise<Page>} open */
async function useCoach(open) {
  const firstHints = [];
  for (let visit = 0; visit < 7; visit++) firstHints.push(await timeFirstHint(await open()));
  const spread = `${ms(percentile(firstHints, 0.5))}, ${ms(Math.max(...firstHints))}`;
  report("First hint after the coach's file arrives (median, slowest)", spread);
  const page = await open();
  await timeFirstHint(page);
  const game = page.locator("game-2048");
  const review = await game.evaluate(
    async (element, record) => {
      const game = /** @type {GameElement} */ (element);
      game.load(record);
      const start = performance.now();
      await game.review();
      return performance.now() - start;
    },
    await fallibleRecord(),
  );
  report("Review of 1,000 moves", ms(review));
  const exact = await game.evaluate(async (element, position) => {
    const game = /** @type {GameElement} */ (element);
    game.load(position);
    const start = performance.now();
    await game.hint();
    return performance.now() - start;
  }, ENDGAMES[1]);
  report("First hint in an endgame", ms(exact));
}

/** The wasm memory of the coach's module, after deep searches that fill both endgame tables. */
async function coachMemory() {
  const { Game } = await importBuilt("game.js");
  const boards = ENDGAMES.map((position) => Game.load(position).state.cells);
  const source = readFileSync(join(ROOT, "dist/coach.js"));
  const { Instance } = WebAssembly;
  /** @type {WebAssembly.Instance[]} */
  const made = [];
  WebAssembly.Instance = new Proxy(Instance, {
    construct: (_, [module, imports]) => made[made.push(new Instance(module, imports)) - 1],
  });
  const { suggest } = await import(`data:text/javascript;base64,${source.toString("base64")}`);
  for (const cells of boards) suggest(cells, "deep");
  WebAssembly.Instance = Instance;
  const memory = Object.values(made[0].exports).find((item) => item instanceof WebAssembly.Memory);
  report("The coach's wasm memory", `${Math.round((memory?.buffer.byteLength ?? NaN) / 1e6)} MB`);
}

export async function benchCoachInPage() {
  await withPages(useCoach);
  await coachMemory();
}
