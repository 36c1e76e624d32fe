// How long each way in waits on a slow phone until the game is whole, beside the original game.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT } from "../shell.js";
import { launch } from "./browser.js";
import { longRecord, median, ms, report, times } from "./measure.js";
import { serveGzipped, slowDown } from "./slow-phone.js";

/** @typedef {import("@playwright/test").BrowserContext} Context */

const VISITS = 15;
const OUR_POST = '<script src="2048.js" defer></script><game-2048></game-2048>';
const ORIGINALS_POST = '<iframe src="index.html" width="360" height="640"></iframe>';

/**
 * Runs in each frame. A game is whole at the end of the first frame in which it has its tiles, saves
 * and takes keys and buttons: ours after `ready`, and the original's as soon as it has a tile.
 */
function watchUntilWhole() {
  let isReady = false;
  customElements.whenDefined("game-2048").then(async () => {
    await document.querySelector("game-2048")?.ready;
    isReady = true;
  });
  const finish = () =>
    Reflect.get(top ?? window, "finish")(performance.timeOrigin + performance.now());
  const look = () => {
    if (!isReady && !document.querySelector(".tile")) requestAnimationFrame(look);
    // Ahead of the parser, as a key would be.
    else Reflect.get(window, "scheduler").postTask(finish, { priority: "user-blocking" });
  };
  requestAnimationFrame(look);
  const whole = new Promise((finish) => Object.assign(window, { finish }));
  Object.assign(window, { whole: whole.then((time) => time - performance.timeOrigin) });
}

/**
 * In a new tab.
 * @param {Context} context
 * @param {string} url
 * @param {boolean} isReturn
 * @returns {Promise<number>}
 */
async function timeVisit(context, url, isReturn) {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  if (isReturn) {
    // As on another day.
    await session.send("ServiceWorker.enable");
    await session.send("ServiceWorker.stopAllWorkers");
  } else {
    const { origin } = new URL(url);
    await session.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
  }
  await slowDown(page, !isReturn);
  await page.addInitScript(watchUntilWhole);
  // A new tab is busy for a moment.
  await sleep(300);
  await page.goto(url, { waitUntil: "commit" });
  // Asking sooner would run Playwright's own scripts on the slowed thread.
  await sleep(2000);
  const whole = await page.evaluate(() => Reflect.get(window, "whole"));
  await page.close();
  return whole;
}

/**
 * Leaves a game in progress on each site, and the service worker its copy.
 * @param {import("@playwright/test").Page} page
 * @param {string[]} urls
 */
async function playOnce(page, urls) {
  for (const url of urls) {
    await page.goto(url);
    await sleep(2000);
    for (const way of ["Up", "Left", "Down", "Right"]) await page.keyboard.press(`Arrow${way}`);
    await sleep(3000);
  }
  await page.goto("about:blank");
}

/** @param {import("./measure.js").Peers} peers */
export async function benchStart({ original, baseline }) {
  const folders = Object.entries({
    ours: join(ROOT, "dist"),
    ...(original && { original }),
    ...(baseline && { baseline: join(baseline, "dist") }),
  });
  const ways = {
    "The page, first visit": { address: "index.html", isReturn: false },
    "A share link": {
      address: `index.html#game-2048=${await longRecord(4, 100)}`,
      isReturn: false,
    },
    "A post (the original in an iframe)": { address: "post.html", isReturn: false },
    "The page, return visit": { address: "index.html", isReturn: true },
  };
  const browser = await launch();
  for (const [way, { address, isReturn }] of Object.entries(ways)) {
    const sites = await Promise.all(
      folders.map(([name, folder]) =>
        serveGzipped(folder, {
          isSlow: isReturn,
          post: name === "original" ? ORIGINALS_POST : OUR_POST,
        }),
      ),
    );
    const urls = sites.map(({ url }) => new URL(address, url).href);
    const context = await browser.newContext({
      viewport: { width: 390, height: 844 },
      serviceWorkers: isReturn ? "allow" : "block",
    });
    const first = await context.newPage();
    // A new window is busy for a while with the browser's own pages.
    await (isReturn ? playOnce(first, urls) : sleep(5000));
    const waits = urls.map(() => /** @type {number[]} */ ([]));
    // In turns, so that a change in the machine's speed touches all alike.
    for (let round = 0; round < VISITS; round++) {
      for (const [at, url] of urls.entries())
        waits[at].push(await timeVisit(context, url, isReturn));
    }
    await context.close();
    for (const { server } of sites) server.close();
    const [ours, ...theirs] = waits.map(median);
    report(`${way}: whole, median of ${VISITS}`, ms(ours));
    for (const [at, wait] of theirs.entries()) {
      report(`  the ${folders[at + 1][0]}`, `${ms(wait)}; ours takes ${times(ours / wait)}`);
    }
  }
  await browser.close();
}
