// What diagrams and puzzles cost the post that holds them, in Chromium.
import { serve } from "../serve.js";
import { launch } from "./browser.js";
import { ms, percentile, report } from "./measure.js";

/** @typedef {import("@playwright/test").Page} Page */

const VISITS = 9;

/** The slowest to search of 300 random boards. Its two 1024s would make the goal, but never meet. */
const UNSOLVABLE = `1024 32 8 4 8 8 16 16 / 8 16 4 16 32 2 8 16 / 32 16 . 8 16 16 16 2 / 2 8 16 8 32 4 32 4 /
  4 2 4 4 4 16 2 32 / 4 32 32 16 4 2 16 8 / 32 32 4 4 8 8 4 4 / 8 16 2 16 4 16 16 1024`;

const diagram = (/** @type {number} */ number) =>
  `<game-2048 controls="none" position="${2 << (number % 10)} . . . / 2 . . . / 8 4 2 . / 128 32 16 4" arrow="left" mark="4,1"></game-2048>`;

const POSTS = {
  "one game": "<game-2048></game-2048>",
  "50 diagrams": Array.from({ length: 50 }, (_, number) => diagram(number)).join(""),
  "an unsolvable 8×8 puzzle of 10 moves": `<game-2048 position="${UNSOLVABLE}" goal="2048" moves="10"></game-2048>`,
};

/**
 * Opens a post, and gives what its thread has spent by the time that every board is painted.
 * @param {Page} page
 * @param {string} site
 * @param {string} boards
 */
async function visit(page, site, boards) {
  const body = `<!doctype html><script src="2048.js" defer></script>${boards}`;
  await page.route("**/post", (route) => route.fulfill({ contentType: "text/html", body }));
  const session = await page.context().newCDPSession(page);
  // The thread's own clock stops while the system runs something else.
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.goto(`${site}post`);
  await page.evaluate(async () => {
    await Promise.all([...document.querySelectorAll("game-2048")].map((game) => game.ready));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  });
  const { metrics } = await session.send("Performance.getMetrics");
  await page.close();
  return 1000 * Number(metrics.find(({ name }) => name === "TaskDuration")?.value);
}

export async function benchLessons() {
  const [{ server, url }, browser] = [await serve(0), await launch()];
  const posts = Object.entries(POSTS);
  const times = posts.map(() => /** @type {number[]} */ ([]));
  // In turns, so that a change in the machine's speed touches all alike.
  for (let round = 0; round < VISITS; round++) {
    for (const [at, [, boards]] of posts.entries()) {
      times[at].push(await visit(await browser.newPage(), url, boards));
    }
  }
  await browser.close();
  server.close();
  const medians = times.map((visits) => percentile(visits, 0.5));
  for (const [at, [name]] of posts.entries()) {
    report(`A post with ${name}`, `${ms(medians[at])}; ${(medians[at] / medians[0]).toFixed(1)}×`);
  }
}
