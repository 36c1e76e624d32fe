// What the one-file page needs before the first move, and what may come later.
import { readFileSync } from "node:fs";
import {
  button,
  DIST,
  expect,
  KEYS,
  part,
  press,
  ready,
  shown,
  state,
  test,
} from "../support/fixtures.js";
import { PAGE, serveUpTo } from "../support/slow-page.js";

const AFTER_WASM = PAGE.indexOf("<script data-game-part>");

test("the game plays before its dialogs and other languages have come", async ({ page }) => {
  const start = PAGE.slice(0, AFTER_WASM);
  expect(
    ["2048-games.txt", "\\u5F97\\u5206"].map((text) => [start.includes(text), PAGE.includes(text)]),
  ).toEqual([
    [false, true],
    [false, true],
  ]);
  const { url, finish, close } = await serveUpTo(AFTER_WASM);
  await page.goto(url, { waitUntil: "commit" });
  const game = await ready(page);
  await press(page, ...KEYS);
  expect((await state(game)).moves).toBeGreaterThan(1);
  await button(game, "Menu").click();
  finish();
  await expect(game.getByRole("dialog")).toHaveAccessibleName("Menu");
  close();
});

test.describe(() => {
  test.use({ locale: "zh-CN" });
  test("a reader of another language sees no English while it comes", async ({ page }) => {
    await page.addInitScript(() => {
      const { instantiateStreaming } = WebAssembly;
      window.wasmStarted = new Promise((resolve) => {
        WebAssembly.instantiateStreaming = (...parts) =>
          instantiateStreaming(...parts).finally(resolve);
      });
    });
    const { url, finish, close } = await serveUpTo(AFTER_WASM);
    await page.goto(url, { waitUntil: "commit" });
    await page.evaluate("wasmStarted");
    await expect(page.locator(".game")).not.toContainText(/[a-z]/i);
    expect(await state(page.locator("game-2048"))).toBeNull();
    finish();
    const game = await ready(page);
    await expect(part(game, "new-game")).toHaveText("新游戏");
    await expect(part(game, "board")).toHaveAccessibleName(/棋盘/);
    close();
  });
});

test("the parts of another build's script are passed over", async ({ page, site }) => {
  const script = readFileSync(`${DIST}/2048.js`, "utf8");
  const [build] = PAGE.match(/(?<=data-game-2048-build=")\w+/);
  const element = script.slice(0, script.indexOf("\n(()=>"));
  const other = script.replaceAll(build, "0123abcd").replaceAll("\\u65B0\\u6E38\\u620F", "other");
  expect(other).toContain('"other"');
  await page.goto(site.post('<game-2048 lang="zh-CN"></game-2048>'));
  for (const content of [element, other, script]) await page.addScriptTag({ content });
  await expect(part(await ready(page), "new-game")).toHaveText("新游戏");
});

const BEFORE_WASM = PAGE.indexOf("<script data-game-part id");

test("a first visit plays before the element's wasm has come, and keeps those moves", async ({
  page,
}) => {
  const { url, finish, close } = await serveUpTo(BEFORE_WASM);
  await page.goto(url, { waitUntil: "commit" });
  const game = page.locator("game-2048");
  await expect(part(game, "tile").filter({ hasText: /\d/ })).toHaveCount(2);
  await press(page, ...KEYS, ...KEYS);
  const early = await shown(game);
  finish();
  expect(await state(await ready(page))).toMatchObject({
    cells: early,
    canUndo: true,
    assisted: false,
  });
  close();
});

test("a return visit plays its saved game before the element has come", async ({ page }) => {
  const { url, finish, close } = await serveUpTo(PAGE.indexOf('<script id="game-script"'));
  const game = page.locator("game-2048");
  const boxes = [];
  for (const visits of [1, 2]) {
    const saved = visits > 1 && (await shown(game));
    await page.goto(url, { waitUntil: "commit" });
    await game.locator(".tile").first().waitFor({ state: "attached" });
    const tiles = async () => (await game.locator(".tile").allTextContents()).map(Number);
    if (saved) expect(await tiles()).toEqual(saved);
    await press(page, ...KEYS, ...KEYS);
    const early = await tiles();
    boxes.push(await game.locator(".board").boundingBox());
    finish();
    expect(await state(await ready(page))).toMatchObject({ cells: early, assisted: false });
    boxes.push(await game.locator(".board").boundingBox());
  }
  expect(new Set(boxes.map((box) => JSON.stringify(box))).size).toBe(1);
  close();
});
