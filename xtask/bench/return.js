// How long a return visit waits on a slow phone, with a game in progress, beside the original.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT } from "../shell.js";
import { launch } from "./browser.js";
import { median, ms, report, times } from "./measure.js";
import { serveGzipped } from "./slow-phone.js";
import { timeVisit } from "./start.js";

const VISITS = 15;

/** @param {import("./measure.js").Peers} peers */
export async function benchReturn({ original }) {
  const folders = [join(ROOT, "dist"), ...(original ? [original] : [])];
  const sites = await Promise.all(folders.map((folder) => serveGzipped(folder, { isSlow: true })));
  const browser = await launch();
  const context = await browser.newContext({ viewport: { width: 390, height: 844 } });
  const first = await context.newPage();
  for (const { url } of sites) {
    await first.goto(url);
    await sleep(2000);
    for (const way of ["Up", "Left", "Down", "Right"]) await first.keyboard.press(`Arrow${way}`);
    // For the service worker to make its copy.
    await sleep(3000);
  }
  await first.goto("about:blank");
  const workers = await context.newCDPSession(first);
  await workers.send("ServiceWorker.enable");
  const waits = sites.map(() => /** @type {Awaited<ReturnType<typeof timeVisit>>[]} */ ([]));
  for (let round = 0; round < VISITS; round++) {
    for (const [at, { url }] of sites.entries()) {
      // As on another day.
      await workers.send("ServiceWorker.stopAllWorkers");
      waits[at].push(await timeVisit(context, url, { isLineSlow: false, awaitsWhole: at === 0 }));
    }
  }
  await browser.close();
  for (const { server } of sites) server.close();
  const [ours, theirs] = waits.map((visits) => median(visits.map(({ playable }) => playable)));
  report(`Playable on a slow phone, median of ${VISITS} return visits`, ms(ours));
  report(
    "  whole, with saving, buttons and speech",
    ms(median(waits[0].map(({ whole }) => whole))),
  );
  if (theirs) report("  the original", `${ms(theirs)}; ours takes ${times(ours / theirs)}`);
}
