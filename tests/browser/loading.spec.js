// The one way in which a game starts, on a slow line and with a slow database.
import { readFileSync } from "node:fs";
import { BUILD } from "../../xtask/bundle.js";
import {
  button,
  DIST,
  expect,
  Game,
  KEYS,
  part,
  press,
  ready,
  record,
  shown,
  state,
  test,
} from "../support/fixtures.js";
import { synced } from "../support/saves.js";
import { serveUpTo } from "../support/slow-page.js";

test("the page's HTML has an empty board where the real one will be", async ({ page }) => {
  const sizes = [
    [375, 553],
    [320, 800],
    [553, 375],
    [700, 700],
    [1440, 900],
  ];
  const measure = async (read) => {
    const boxes = [];
    for (const [width, height] of sizes) {
      await page.setViewportSize({ width, height });
      boxes.push((await read()).map(Math.round));
    }
    return boxes;
  };
  const { url, finish, close } = await serveUpTo("page");
  await page.goto(url, { waitUntil: "commit" });
  const game = page.locator("game-2048");
  await expect(page.getByText("needs JavaScript")).toBeHidden();
  const empty = await measure(() =>
    game.evaluate((element) => {
      const { left, top, width, height } = getComputedStyle(element, "::before");
      return [left, top, width, height].map(Number.parseFloat);
    }),
  );
  finish();
  await ready(page);
  expect(await measure(async () => Object.values(await part(game, "board").boundingBox()))).toEqual(
    empty,
  );
  close();
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });
  test("with no JavaScript the page says what it needs", async ({ page, site }) => {
    await page.goto(site.url);
    await expect(page.locator("noscript p")).toBeVisible();
  });
});

test("nothing looks ready or moves before the wasm, and every move after it is kept", async ({
  page,
}) => {
  const { url, finish, close } = await serveUpTo("wasm");
  await page.goto(url, { waitUntil: "commit" });
  const game = page.locator("game-2048");
  await expect(part(game, "cell")).toHaveCount(16);
  await press(page, ...KEYS);
  expect(await shown(game)).toEqual(Array(16).fill(0));
  await expect(game.getByRole("button")).toHaveCount(0);
  finish();
  await expect(button(game, "Menu")).toBeVisible();
  expect((await state(await ready(page))).moves).toBe(0);
  await press(page, "w", "a", "s", "d");
  expect((await state(game)).moves).toBeGreaterThan(1);
  expect(await page.evaluate(() => Object.values(localStorage).join())).toContain(
    await record(game),
  );
  close();
});

test("after a crash, keys wait for the database and go on from its move", async ({
  page,
  play,
}) => {
  const game = await play({ seed: "crash" });
  await press(page, ...KEYS);
  const [onDisk, early] = [await page.evaluate(() => ({ ...localStorage })), await shown(game)];
  await press(page, ...KEYS, ...KEYS);
  const played = await record(game);
  await expect.poll(async () => `${await synced(page)}`).toContain(played);

  await page.addInitScript((onDisk) => {
    Object.assign(localStorage, onDisk);
    // A transaction that goes on holds up every other, as a slow disk would.
    indexedDB.open("game-2048").onsuccess = ({ target }) => {
      const store = target.result.transaction("mirror", "readwrite").objectStore("mirror");
      const hold = () => {
        if (!window.isReleased) store.count().onsuccess = hold;
      };
      hold();
    };
  }, onDisk);
  await page.reload();
  await expect.poll(() => shown(game)).toEqual(early);
  await press(page, "ArrowLeft", "ArrowUp");
  expect([await shown(game), await state(game)]).toEqual([early, null]);
  await page.evaluate("isReleased = true");
  const expected = Game.load(played);
  expected.slide("left");
  expected.slide("up");
  expect(await record(await ready(page))).toBe(expected.record);
});

test("the late scripts of another build are passed over", async ({ page, site }) => {
  const german = readFileSync(`${DIST}/2048-lang-de.js`, "utf8");
  const other = german.replace(BUILD, "0123abcd").replaceAll("Neues Spiel", "Other");
  await page.goto(site.post('<game-2048 lang="de"></game-2048>'));
  await page.addScriptTag({ content: other });
  await page.addScriptTag({ url: "/2048.js" });
  await expect(part(await ready(page), "new-game")).toHaveText("Neues Spiel");
});
