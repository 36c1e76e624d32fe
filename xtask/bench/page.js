// The built page in Chromium, with real keys.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { serve } from "../serve.js";
import { findChromium } from "../setup.js";
import { ROOT } from "../shell.js";
import { DIRECTIONS, importBuilt, longRecord, ms, percentile, report } from "./measure.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("../../www/types/2048.js").Game2048Element} GameElement */

const KEYS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

/** Runs in the page. Times each key from before the game's listener to the DOM being updated. */
function instrument() {
  const probe = { keys: /** @type {number[]} */ ([]), longTasks: 0 };
  let start = 0;
  const begin = () => {
    start = performance.now();
  };
  addEventListener("keydown", begin, true);
  addEventListener("game-move", () => probe.keys.push(performance.now() - start));
  addEventListener("game-over", ({ target }) =>
    setTimeout(() => /** @type {GameElement} */ (target).newGame()),
  );
  new PerformanceObserver((list) => {
    if (probe.keys.length > 0) probe.longTasks += list.getEntries().length;
  }).observe({ type: "longtask" });
  Object.assign(window, { probe });
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {number} moves
 */
async function pressKeys(page, name, moves) {
  const read = () => page.evaluate(() => Reflect.get(window, "probe"));
  const browser = /** @type {import("@playwright/test").Browser} */ (page.context().browser());
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  while ((await read()).keys.length < moves) {
    for (let turn = 0; turn < 100; turn++) await page.keyboard.press(KEYS[turn % 4]);
  }
  const { keys, longTasks } = await read();
  /** @type {{ name: string, tdur: number, args: { data?: { type?: string } } }[]} */
  const events = JSON.parse(`${await browser.stopTracing()}`).traceEvents;
  // The thread's own clock stops while the system runs something else.
  const script = events
    .filter((event) => event.name === "EventDispatch" && event.args.data?.type === "keydown")
    .map((event) => event.tdur / 1000);
  const spread = (/** @type {number[]} */ times) =>
    `${ms(percentile(times, 0.5))}, ${ms(percentile(times, 0.99))}`;
  report(`A key on ${name}: script (median, 99th percentile)`, spread(script));
  report("  by the wall clock", `${spread(keys)}; ${longTasks} long tasks`);
}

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
    const [download] = performance.getEntriesByName(`${new URL("2048-coach.js", location.href)}`);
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
}

/** The wasm memory of the coach's module, after a deep search. */
async function coachMemory() {
  const source = readFileSync(join(ROOT, "dist/coach.js"));
  const { Instance } = WebAssembly;
  /** @type {WebAssembly.Instance[]} */
  const made = [];
  WebAssembly.Instance = new Proxy(Instance, {
    construct: (_, [module, imports]) => made[made.push(new Instance(module, imports)) - 1],
  });
  const { suggest } = await import(`data:text/javascript;base64,${source.toString("base64")}`);
  suggest([2, 2, ...Array(14).fill(0)], "deep");
  WebAssembly.Instance = Instance;
  const memory = Object.values(made[0].exports).find((item) => item instanceof WebAssembly.Memory);
  report("The coach's wasm memory", `${Math.round((memory?.buffer.byteLength ?? NaN) / 1e6)} MB`);
}

export async function benchPage() {
  const { server, url } = await serve(0);
  const browser = await chromium.launch({ executablePath: await findChromium() });
  const open = async () => {
    await browser.contexts()[0]?.close();
    const page = await browser.newPage();
    await page.addInitScript(instrument);
    await page.goto(url);
    await page.locator("[part=board]:focus").waitFor();
    return page;
  };
  try {
    await pressKeys(await open(), "4×4", 1000);
    const page = await open();
    const record = await longRecord(8, 300_000);
    await page
      .locator("game-2048")
      .evaluate((game, text) => void (/** @type {GameElement} */ (game).load(text)), record);
    await pressKeys(page, "8×8 at 300,000 moves", 200);
    await useCoach(open);
    await coachMemory();
  } finally {
    await browser.close();
    server.close();
  }
}
