// The coach as a player meets it, in Chromium.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../shell.js";
import { launch, withPages } from "./browser.js";
import { longReplay } from "./long-game.js";
import { DIRECTIONS, importBuilt, median, ms, report, times } from "./measure.js";
import { serveGzipped, slowDown } from "./slow-phone.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("../../www/types/2048.js").Game2048Element} GameElement */

/** The first move of an endgame for each tile that has a table: 64, 128 and 256. */
const ENDGAMES = [
  "8192 2048 512 . / 4096 1024 256 . / 128 64 4 2 / 2 2 2 2",
  "16384 8192 1024 . / 4096 2048 512 . / 256 128 2 . / . . . .",
  "32768 16384 2048 . / 8192 4096 1024 . / 512 256 2 . / . . . .",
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

/**
 * From the key to the hint, with the download, on a slow phone.
 * @param {string} checkout
 * @param {number} size
 */
async function timeFirstHint(checkout, size) {
  const [{ server, url }, browser] = [await serveGzipped(join(checkout, "dist")), await launch()];
  const waits = [];
  for (let visit = 0; visit < 6; visit++) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(`${url}?size=${size}`);
    await page.waitForTimeout(2000);
    await slowDown(page);
    const wait = await page.locator("game-2048").evaluate(async (element) => {
      const start = performance.now();
      await /** @type {GameElement} */ (element).hint();
      return performance.now() - start;
    });
    waits.push(wait);
    await page.close();
  }
  await browser.close();
  server.close();
  // The first visit had the server pack the files.
  return median(waits.slice(1));
}

/** @param {() => Promise<Page>} open */
async function useCoach(open) {
  const page = await open();
  const game = page.locator("game-2048");
  /** @type {(task: "hint" | "review", text: string) => Promise<string>} */
  const timeOn = (task, text) =>
    game
      .evaluate(
        async (element, { task, text }) => {
          const game = /** @type {GameElement} */ (element);
          game.load(text);
          const start = performance.now();
          await game[task]();
          return performance.now() - start;
        },
        { task, text },
      )
      .then(ms);
  // This one only fetches the coach and the expert.
  await timeOn("hint", ENDGAMES[0]);
  report("Review of 1,000 moves", await timeOn("review", await fallibleRecord()));
  for (const position of ENDGAMES.slice(1)) {
    report(`First hint in ${position}`, await timeOn("hint", position));
  }
  report(
    "Review of a 2048verse replay of 40,000 moves",
    await timeOn("review", await longReplay()),
  );
}

/** The wasm memory of the coach's module, after deep searches and hints that fill every endgame table. */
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
  for (const cells of boards) for (const level of ["deep", "teach"]) suggest(cells, level);
  WebAssembly.Instance = Instance;
  const memory = Object.values(made[0].exports).find((item) => item instanceof WebAssembly.Memory);
  report("The coach's wasm memory", `${Math.round((memory?.buffer.byteLength ?? NaN) / 1e6)} MB`);
}

/** @param {import("./measure.js").Peers} peers */
export async function benchCoachInPage({ baseline }) {
  for (const size of [4, 3]) {
    const ours = await timeFirstHint(ROOT, size);
    report(`First hint on ${size}×${size} on a slow phone, median of 5`, ms(ours));
    const theirs = baseline && (await timeFirstHint(baseline, size));
    if (theirs) report("  the baseline", `${ms(theirs)}; ours takes ${times(ours / theirs)}`);
  }
  await withPages(useCoach);
  await coachMemory();
}
