import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import sirv from "sirv";
import { ROOT } from "../../xtask/shell.js";

export { cycled, DIRECTIONS, Game, jsonLines, preview } from "./node.js";
export { expect, ROOT };
export const DIST = join(ROOT, "dist");
export const SCRIPT = '<script src="/2048.js" defer></script>';
export const KEYS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
/** Left wins. */
export const NEARLY_WON = "1024 1024 . . / . . . . / . . . . / . . . .";
/** Left wins and, whatever appears, ends the game. */
export const LAST_MOVE = "128 128 8 / 16 32 64 / 8 16 32";

/** Serves a folder, and pages made up by a test, on loopback. */
export async function startSite(folder = DIST) {
  const pages = new Map();
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    const page = pages.get(request.url.split("?")[0]);
    if (!page) return files(request, response);
    response.writeHead(200, { "content-type": "text/html; charset=utf-8", ...page.headers });
    response.end(page.html);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  return {
    url,
    post(body, headers) {
      const path = `/post-${pages.size}`;
      const head =
        '<!doctype html><html lang="en"><title>Post</title><meta name="viewport" content="width=device-width">';
      pages.set(path, { html: `${head}<body>${body}`, headers });
      return url + path;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern.
    async ({}, use) => {
      const site = await startSite();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  /** Opens the standalone page with these URL parameters. */
  play: ({ page, site }, use) =>
    use((query = {}) => visit(page, `${site.url}/?${new URLSearchParams(query)}`)),
  /** Opens a blog post with this HTML. */
  embed: ({ page, site }, use) =>
    use((html, headers) => visit(page, site.post(SCRIPT + html, headers))),
  noUncaughtErrors: [
    async ({ context }, use) => {
      const errors = [];
      context.on("weberror", (error) => errors.push(error.error().stack));
      await use();
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export async function visit(page, url) {
  await page.goto(url);
  return ready(page);
}

/** The first game of a page or frame, once every game there is playable. */
export async function ready(page) {
  await page.locator("game-2048").first().waitFor();
  await page.locator("game-2048").evaluateAll(async (games) => {
    await customElements.whenDefined("game-2048");
    await Promise.all(games.map((game) => game.ready));
  });
  return page.locator("game-2048").first();
}

export const state = (game) => game.evaluate((element) => element.state);
export const record = (game) => game.evaluate((element) => element.record);
export const part = (game, name) => game.locator(`[part=${name}]`);
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
/** Text on screen, and not its echo for screen readers, which follows a moment later. */
export const written = (scope, text, options) =>
  scope.getByText(text, options).and(scope.locator(":not(.unseen)"));
export const shown = async (game) => (await part(game, "cell").allTextContents()).map(Number);

export const playOut = (game) =>
  game.evaluate((element) => {
    for (let turn = 0; !element.state.over; turn++)
      element.move(["up", "right", "down", "left"][turn % 4]);
  });

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** The entries that lead to those which are not in the menu itself. */
const FOLDERS = {
  Review: "Learn",
  Practice: "Learn",
  Autoplay: "Learn",
  "Analyse each move": "Learn",
  "Try a position": "Learn",
  Import: "Past games",
  "Export all": "Past games",
};

export async function openFromMenu(game, name) {
  await button(game, "Menu").click();
  const dialog = game.getByRole("dialog");
  if (name in FOLDERS) await button(dialog, FOLDERS[name]).click();
  await button(dialog, name).click();
  return dialog;
}

export async function openToday(game, name) {
  await button(game, "Daily").click();
  await game.getByRole("dialog").getByRole("button", { name }).click();
  await expect(game.getByRole("dialog")).toHaveCount(0);
}

/** Opens a row of Past games. */
export const openRow = (row) => row.locator(".game-row").click();

export async function downloaded(page, trigger) {
  const [download] = await Promise.all([page.waitForEvent("download"), trigger.click()]);
  return readFileSync(await download.path(), "utf8");
}

/** Drags fingers across the screen, each from its own point, by the same distance. */
export async function swipe(page, points, [across, down]) {
  const session = await page.context().newCDPSession(page);
  const at = (share) =>
    points.map(([x, y], id) => ({ id, x: x + across * share, y: y + down * share }));
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (let step = 1; step <= 6; step++) {
    await session.send("Input.dispatchTouchEvent", {
      type: "touchMove",
      touchPoints: at(step / 6),
    });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}
