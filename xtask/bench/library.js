// How the game fares with many past games, in Chromium with a profile on disk.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { serve } from "../serve.js";
import { findChromium } from "../setup.js";
import { ROOT } from "../shell.js";
import { median, ms, report } from "./measure.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("../../www/types/2048.js").Game2048Element} GameElement */

const MOVES = 2000;
const ROUNDS = 7;

/** @param {() => Promise<unknown>} work */
async function seconds(work) {
  const start = performance.now();
  await work();
  return `${((performance.now() - start) / 1000).toPrecision(2)} s`;
}

/** @param {() => Promise<number>} measure */
async function medianOf(measure) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await measure());
  return ms(median(times));
}

/**
 * @param {Page} page
 * @param {string} name
 */
async function choose(page, name) {
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Menu" }).click();
  if (name !== "Past games") await page.getByRole("button", { name: "Past games" }).click();
  return page.getByRole("dialog").getByRole("button", { name, exact: true });
}

/**
 * Runs in the page: from the click to the end of the first frame with the list.
 * @param {HTMLElement | SVGElement} button
 */
async function timeList(button) {
  const root = /** @type {ShadowRoot} */ (button.getRootNode());
  const start = performance.now();
  button.dispatchEvent(new Event("click"));
  while (!root.querySelector(".past")) await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}

/**
 * Runs in the page: the mean of a whole game's keys, and of as many after its end.
 * @param {GameElement} game
 */
function timeKeys(game) {
  game.newGame({ seed: "keys" });
  game.focus();
  const press = (/** @type {number} */ turn) =>
    dispatchEvent(
      new KeyboardEvent("keydown", { key: `Arrow${["Up", "Right", "Down", "Left"][turn % 4]}` }),
    );
  let [keys, isOver] = [0, false];
  game.addEventListener("game-over", () => {
    isOver = true;
  });
  const start = performance.now();
  while (!isOver) press(keys++);
  const end = performance.now();
  for (let turn = 0; turn < keys; turn++) press(turn);
  return [(end - start) / keys, (performance.now() - end) / keys];
}

/**
 * @param {Page} page
 * @param {string} url
 * @param {string} file an export
 * @param {string} name
 */
async function measure(page, url, file, name) {
  const game = page.locator("game-2048");
  const open = async () => {
    await page.goto(url);
    const readyAt = await page.evaluate(() => Reflect.get(window, "readyAt"));
    // Or the next visit would wait behind this one's count of the games.
    await page.waitForTimeout(1500);
    return readyAt;
  };
  await page.addInitScript(() => {
    const readyAt = customElements.whenDefined("game-2048").then(async () => {
      await document.querySelector("game-2048")?.ready;
      return performance.now();
    });
    Object.assign(window, { readyAt });
  });
  await open();
  await (await choose(page, "Import")).click();
  const imported = await seconds(async () => {
    await page.locator("input[type=file]").setInputFiles(file);
    await page.getByText(`Games imported: ${name}.`).waitFor({ timeout: 0 });
  });
  const exportAll = await choose(page, "Export all");
  let exported = "";
  const saved = await seconds(async () => {
    const [download] = await Promise.all([
      page.waitForEvent("download", { timeout: 0 }),
      exportAll.click(),
    ]);
    exported = await download.path();
  });
  const megabytes = (readFileSync(exported).length / 1e6).toPrecision(2);
  report(`${name} games: import, export`, `${imported}, ${saved} for ${megabytes} MB`);

  await open();
  const keys = (/** @type {number} */ at) =>
    medianOf(async () => (await game.evaluate(timeKeys))[at]);
  report("  a key in play, and after game over", `${await keys(0)}, ${await keys(1)}`);
  report("  from the request to `ready`, on a finished game", await medianOf(open));
  report(
    "  Past games",
    await medianOf(async () => (await choose(page, "Past games")).evaluate(timeList)),
  );
}

export async function benchLibrary() {
  const { server, url } = await serve(0);
  for (const games of [500, 5000, 50_000]) {
    const folder = mkdtempSync(join(tmpdir(), "game-2048-"));
    const file = join(folder, "games.txt");
    const example = [
      "run",
      "--quiet",
      "-p",
      "game-2048-app",
      "--example",
      "export",
      `${games}`,
      `${MOVES}`,
    ];
    writeFileSync(file, execFileSync("cargo", example, { cwd: ROOT, maxBuffer: Infinity }));
    const context = await chromium.launchPersistentContext(join(folder, "profile"), {
      executablePath: await findChromium(),
      args: ["--disable-background-networking"],
      locale: "en",
      serviceWorkers: "block",
    });
    await measure(context.pages()[0], url, file, games.toLocaleString("en"));
    await context.close();
    rmSync(folder, { recursive: true });
  }
  server.close();
}
