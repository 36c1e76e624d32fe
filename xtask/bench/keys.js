// From a real key to the updated DOM, in Chromium.
import { ROOT } from "../shell.js";
import { withPages } from "./browser.js";
import { longRecord, median, ms, percentile, report, times } from "./measure.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("../../www/types/2048.js").Game2048Element} GameElement */

const KEYS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
const ROUNDS = 3;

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
 * @param {number} moves
 */
async function pressKeys(page, moves) {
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
  return { script, wall: /** @type {number[]} */ (keys), longTasks: Number(longTasks) };
}

/**
 * In a new visit.
 * @param {string} checkout
 * @param {{ moves: number, record?: string }} game
 */
function timeKeys(checkout, { moves, record }) {
  return withPages(async (open) => {
    const page = await open(instrument);
    const game = page.locator("game-2048");
    if (record)
      await game.evaluate(
        (game, text) => void (/** @type {GameElement} */ (game).load(text)),
        record,
      );
    return pressKeys(page, moves);
  }, checkout);
}

/** @param {import("./measure.js").Peers} peers */
export async function benchKeys({ baseline }) {
  const games = {
    "4×4": { moves: 500 },
    "8×8 at 300,000 moves": { moves: 100, record: await longRecord(8, 300_000) },
  };
  const spread = (/** @type {number[]} */ times) =>
    `${ms(median(times))}, ${ms(percentile(times, 0.99))}`;
  for (const [name, game] of Object.entries(games)) {
    const ours = [];
    const theirs = [];
    // In turns, so that a change in the machine's speed touches both alike.
    for (let round = 0; round < ROUNDS; round++) {
      ours.push(await timeKeys(ROOT, game));
      if (baseline) theirs.push(await timeKeys(baseline, game));
    }
    const script = ours.flatMap(({ script }) => script);
    const longTasks = ours.reduce((sum, run) => sum + run.longTasks, 0);
    report(`A key on ${name}: script (median, 99th percentile)`, spread(script));
    report(
      "  by the wall clock",
      `${spread(ours.flatMap(({ wall }) => wall))}; ${longTasks} long tasks`,
    );
    if (!baseline) continue;
    const before = median(theirs.flatMap(({ script }) => script));
    report(
      "  the baseline's script, median",
      `${ms(before)}; ours takes ${times(median(script) / before)}`,
    );
  }
}
