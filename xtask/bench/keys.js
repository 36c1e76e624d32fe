// From a real key to the updated DOM, in Chromium.
import { withPages } from "./browser.js";
import { longRecord, ms, percentile, report } from "./measure.js";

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

export function benchKeys() {
  return withPages(async (open) => {
    await pressKeys(await open(instrument), "4×4", 1000);
    const page = await open(instrument);
    const record = await longRecord(8, 300_000);
    await page
      .locator("game-2048")
      .evaluate((game, text) => void (/** @type {GameElement} */ (game).load(text)), record);
    await pressKeys(page, "8×8 at 300,000 moves", 200);
  });
}
