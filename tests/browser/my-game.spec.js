// The player's own game behind a visit, and figures that outlast a failing store.
import { pathToFileURL } from "node:url";
import {
  button,
  cycled,
  DIST,
  expect,
  KEYS,
  openFromMenu,
  openToday,
  press,
  ready,
  record,
  state,
  test,
  visit,
} from "../support/fixtures.js";
import { pastGames, synced } from "../support/saves.js";

const finish = (game) =>
  game.evaluate((element) => {
    const ways = ["up", "right", "down", "left"];
    for (let turn = 0; !element.state.over; turn++) element.move(ways[turn % 4]);
    return element.state;
  });

test("My game stays in view on a narrow phone, whatever the visit shows", async ({
  page,
  play,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const game = await play();
  await press(page, ...KEYS);
  const own = await record(game);
  const myGame = button(game, "My game");
  const expectInView = async () => {
    await expect(myGame).toBeInViewport({ ratio: 1 });
    for (const other of await game.locator(".status button:visible").all())
      await expect(other).toBeInViewport({ ratio: 1 });
  };
  await expect(myGame).toBeHidden();

  await openToday(game, "Daily puzzle");
  await expectInView();
  await openToday(game, "Daily game");
  await button(game, "Hint").click();
  await expect(game.locator(".coach-line")).toBeVisible();
  await expectInView();
  await finish(game);
  await page.reload();
  await ready(page);
  await expectInView();
  await page.evaluate(
    (replay) => {
      location.hash = `game-2048=${replay}`;
    },
    cycled({ seed: "friend" }, 30).record,
  );
  await expect(button(game, "Play on from here")).toBeVisible();
  await expectInView();

  await myGame.click();
  expect(await record(game)).toBe(own);
  await page.reload();
  expect(await record(await ready(page))).toBe(own);
});

test("each tab keeps its game through a reload", async ({ page, play, context }) => {
  const game = await play();
  await press(page, ...KEYS);
  const second = await context.newPage();
  const other = await visit(second, page.url());
  await openToday(other, "Daily puzzle");
  const shown = [await record(game), await record(other)];
  for (const [at, tab] of [page, second].entries()) {
    await tab.reload();
    expect(await record(await ready(tab))).toBe(shown[at]);
  }
});

test("the best score outlasts a cleared storage and play on another post", async ({
  page,
  embed,
}) => {
  const post = '<game-2048 keyboard="page"></game-2048>';
  const { score } = await finish(await embed(post));
  await expect.poll(() => synced(page)).toHaveLength(1);
  await page.evaluate(() => localStorage.clear());
  await embed(post);
  await press(page, ...KEYS, ...KEYS);
  await expect.poll(() => synced(page)).toHaveLength(2);
  await page.evaluate(() => localStorage.clear());
  expect((await state(await embed(post))).best).toBe(score);
});

test("a connection that was closed in silence is opened again", async ({ page, play }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (stores, ...rest) {
      if (stores.includes("mirror")) window.connection = this;
      return transaction.call(this, stores, ...rest);
    };
  });
  const game = await play();
  const playAnother = () => press(page, "r", ...KEYS);
  for (const games of [1, 2, 3]) {
    await playAnother();
    await expect.poll(() => synced(page)).toHaveLength(games);
    await page.evaluate(() => window.connection.close());
  }
  await page.evaluate(() => localStorage.clear());
  await expect(await pastGames(game)).toHaveCount(3);
});

test("Past games and the statistics show one size at a time, and follow a delete", async ({
  page,
  play,
}) => {
  const game = await play();
  await press(page, ...KEYS, "r", ...KEYS);
  await game.evaluate((element) => element.newGame({ size: 3 }));
  await press(page, ...KEYS);
  const rows = await pastGames(game);
  await expect(rows).toHaveCount(3);
  await button(rows.last(), "Delete").click();
  await game.getByRole("radio", { name: "4×4" }).check();
  await expect(rows).toHaveCount(2);
  await expect(button(rows.last(), "Undo")).toBeVisible();
  await button(game, "Statistics").click();
  await expect(game.locator(".totals")).toContainText(/3×3.*1 played/);
  await game.getByRole("radio", { name: "4×4" }).check();
  await expect(game.locator(".totals")).toContainText(/4×4.*1 played/);
});

test("from a file, Share gives a code and says how to open it", async ({ page }) => {
  const game = await visit(page, `${pathToFileURL(DIST)}/index.html`);
  await press(page, ...KEYS);
  const dialog = await openFromMenu(game, "Share");
  await expect(dialog).toContainText("Menu → Past games → Import");
  await button(dialog, "The whole replay").click();
  await expect(dialog.getByRole("textbox")).toHaveValue(/^g48v[\w-]+$/);
});
