// How long a first visit waits on a slow phone, beside the original game.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT } from "../shell.js";
import { launch } from "./browser.js";
import { median, ms, report, times } from "./measure.js";
import { serveGzipped, slowDown } from "./slow-phone.js";

const VISITS = 15;

/**
 * Runs in the page. Both games take keys by the time that their tiles are in the DOM, so playable
 * is the end of the first frame that has a tile. Ours is whole once it saves and its buttons work.
 */
function watchForTiles() {
  const playable = new Promise((resolve) => {
    const look = () => {
      const root = document.querySelector("game-2048")?.shadowRoot ?? document;
      // Ahead of the parser, as a key would be.
      const next = /** @type {const} */ ({ priority: "user-blocking" });
      if (root.querySelector(".tile"))
        resolve(Reflect.get(window, "scheduler").postTask(() => performance.now(), next));
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  });
  /** @type {Promise<number>} */
  const whole = new Promise((resolve) =>
    addEventListener("game-change", () => resolve(performance.now())),
  );
  Object.assign(window, { playable, whole });
}

/**
 * @param {import("@playwright/test").BrowserContext} context
 * @param {string} url
 * @param {{ isLineSlow?: boolean, awaitsWhole?: boolean }} how
 * @returns {Promise<{ playable: number, whole: number }>}
 */
export async function timeVisit(context, url, { isLineSlow, awaitsWhole }) {
  const page = await context.newPage();
  await slowDown(page, isLineSlow);
  await page.addInitScript(watchForTiles);
  await page.goto(url, { waitUntil: "commit" });
  // Asking sooner would run Playwright's own scripts on the slowed thread.
  await sleep(1800);
  const playable = await page.evaluate(() => Reflect.get(window, "playable"));
  const whole = awaitsWhole ? await page.evaluate(() => Reflect.get(window, "whole")) : playable;
  await page.close();
  return { playable, whole };
}

/** @param {import("./measure.js").Peers} peers */
export async function benchStart({ original, baseline }) {
  const peers = Object.entries({ original, baseline: baseline && join(baseline, "dist") }).flatMap(
    ([name, folder]) => (folder ? { name, folder } : []),
  );
  const folders = [join(ROOT, "dist"), ...peers.map(({ folder }) => folder)];
  const [sites, browser] = [
    await Promise.all(folders.map((folder) => serveGzipped(folder))),
    await launch(),
  ];
  const waits = sites.map(() => /** @type {Awaited<ReturnType<typeof timeVisit>>[]} */ ([]));
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    serviceWorkers: "block",
  });
  // A new window is busy for a while with the browser's own pages.
  await context.newPage();
  await sleep(5000);
  // In turns, so that a change in the machine's speed touches both alike.
  for (let round = 0; round < VISITS; round++) {
    for (const [at, { url }] of sites.entries())
      waits[at].push(await timeVisit(context, url, { awaitsWhole: at === 0 }));
  }
  await browser.close();
  for (const { server } of sites) server.close();
  const [ours, ...theirs] = waits.map((visits) => median(visits.map(({ playable }) => playable)));
  report(`Playable on a slow phone, median of ${VISITS} first visits`, ms(ours));
  report(
    "  whole, with saving, buttons and speech",
    ms(median(waits[0].map(({ whole }) => whole))),
  );
  for (const [at, { name }] of peers.entries()) {
    report(`  the ${name}`, `${ms(theirs[at])}; ours takes ${times(ours / theirs[at])}`);
  }
}
