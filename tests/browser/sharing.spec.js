import {
  button,
  cycled,
  downloaded,
  expect,
  Game,
  KEYS,
  openFromMenu,
  openToday,
  part,
  press,
  ready,
  record,
  shown,
  state,
  test,
  visit,
  written,
} from "../support/fixtures.js";
import { clearStorage } from "../support/saves.js";

async function share(game, name) {
  const dialog = await openFromMenu(game, "Share");
  await button(dialog, name).click();
  const text = await dialog.getByRole("textbox").inputValue();
  await button(dialog, "Close").click();
  return text;
}

test("links open the start with a score to beat, the position or the replay @slow", async ({
  page,
  play,
  browser,
}) => {
  const game = await play();
  const start = await shown(game);
  await press(page, ...KEYS, ...KEYS, ...KEYS);
  const { cells, score } = await state(game);
  const friend = await browser.newPage();

  let theirs = await visit(friend, await share(game, "Same start: beat my score"));
  expect(await shown(theirs)).toEqual(start);
  await expect(written(theirs, `Score to beat: ${score}.`)).toBeVisible();
  await press(friend, ...KEYS, ...KEYS);
  const played = await record(theirs);
  await friend.reload();
  theirs = await ready(friend);
  expect([await record(theirs), (await state(theirs)).best]).toEqual([played, 0]);

  await friend.goto(`${await share(game, "This position")}).`);
  await expect.poll(() => state(theirs)).toMatchObject({ cells, score, canUndo: false });
  await friend.goto(await share(game, "The whole replay"));
  await expect(theirs.getByRole("slider")).toBeVisible();
  expect(await record(theirs)).toBe(await record(game));
  await expect((await openFromMenu(theirs, "Past games")).getByRole("listitem")).toHaveCount(2);
  await friend.close();
});

test("Share uses the share sheet, else the clipboard, else selected text", async ({
  page,
  play,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const dialog = await openFromMenu(await play({ daily: "" }), "Share");
  await button(dialog, "My daily result").click();
  await expect(dialog.getByRole("status")).toHaveText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^2048 daily \d{4}-\d\d-\d\d\n0 points · top tile [24]\n([⬛⬜]{4}\n){4}http.*#game-2048=/u,
  );

  await page.evaluate(
    () => Object.assign(navigator.clipboard, { writeText: () => Promise.reject(new Error()) }) && 0,
  );
  await button(dialog, "This position").click();
  await expect(dialog.getByRole("textbox")).toBeFocused();
  await page.evaluate(
    () => Object.assign(navigator, { share: async (data) => Object.assign(window, { data }) }) && 0,
  );
  await button(dialog, "This position").click();
  await expect(button(dialog, "Copy")).toBeVisible();
  await expect(button(dialog, "Save as a file")).toBeHidden();
  expect(await page.evaluate(() => data.url)).toBe(await dialog.getByRole("textbox").inputValue());
});

test("a link opens on the board that made it, else on the first", async ({ page, embed }) => {
  await embed('<game-2048 save="off"></game-2048><game-2048 size="5" save="off"></game-2048>');
  const [first, second] = await page.locator("game-2048").all();
  await second.evaluate((element) => element.newGame({ size: 6, seed: "second" }));
  const link = await share(second, "This position");
  await page.goto("about:blank");
  await visit(page, link);
  expect([(await state(first)).size, (await state(second)).seed]).toEqual([4, "second"]);
  await page.goto(`${link.split("#")[0]}#game-2048=${new Game({ seed: "stranger" }).record}`);
  await expect.poll(async () => (await state(first)).seed).toBe("stranger");
});

test("share-url names the page that links point to", async ({ embed, site }) => {
  const game = await embed('<game-2048 share-url="/play/?x=1#old"></game-2048>');
  expect(await share(game, "This position")).toContain(`${site.url}/play/?x=1#game-2048=g48v1`);
});

test("a cut-off link is refused, and the player's game stays", async ({ page, play }) => {
  const game = await play();
  await press(page, ...KEYS);
  const before = await record(game);
  await page.goto(`${page.url()}#game-2048=${cycled({}, 50).record.slice(0, -4)}`);
  await expect(part(game, "message")).toContainText("cut off");
  expect(await record(game)).toBe(before);
});

test("a link of over 2,000 characters is offered as a file too", async ({ page, play }) => {
  const game = await play();
  const long = cycled({ size: 8 }, 6000).record;
  await game.evaluate((element, text) => element.load(text), long);
  const dialog = await openFromMenu(game, "Share");
  await button(dialog, "The whole replay").click();
  expect(Game.load(await downloaded(page, button(dialog, "Save as a file"))).record).toBe(long);
});

test("a replay plays, pauses, steps, scrubs and hands over @slow", async ({ page, embed }) => {
  const at = (moves) => cycled({ seed: "film" }, moves);
  const game = await embed(`<game-2048 replay="${at(100).record}"></game-2048>`);
  await game.getByRole("slider").fill("40");
  expect(await shown(game)).toEqual(at(40).state.cells);
  await part(game, "board").click();
  await press(page, "ArrowRight", "ArrowRight", "ArrowLeft");
  expect(await state(game)).toMatchObject({ cells: at(41).state.cells, assisted: false });

  await button(game, "Play").click();
  await expect.poll(async () => (await state(game)).moves).toBeGreaterThan(41);
  await button(game, "Pause").click();
  await button(game, "Speed 4/s").click();
  await button(game, "Speed 16/s").click();
  await button(game, "Play").click();
  await expect(game.getByRole("slider")).toHaveValue("100");
  await expect(button(game, "Play")).toBeVisible();

  await game.getByRole("slider").fill("10");
  await button(game, "Play on from here").click();
  await press(page, ...KEYS);
  const own = await record(game);
  expect(await state(game)).toMatchObject({ canRedo: false, assisted: true });
  await page.reload();
  expect(await record(await ready(page))).toBe(own);
  await button(game, "Back to the replay").click();
  await game.getByRole("slider").fill("25");
  await page.reload();
  await expect(game.getByRole("slider")).toHaveValue("25");
});

test("boards that differ only in their save names open their own links", async ({
  page,
  embed,
}) => {
  await embed('<game-2048 save="a"></game-2048><game-2048 save="b"></game-2048>');
  const [first, second] = await page.locator("game-2048").all();
  await second.evaluate((element) => element.newGame({ seed: "second" }));
  const link = await share(second, "This position");
  await second.evaluate((element) => element.newGame());
  await page.goto(link);
  await expect.poll(async () => (await state(second)).seed).toBe("second");
  expect((await state(first)).seed).not.toBe("second");
});

test("a link scrolls to its board and shows its score to beat, on a hash change too", async ({
  page,
  embed,
}) => {
  const game = await embed('<div style="height:1600px"></div><game-2048></game-2048>');
  await part(game, "board").click();
  await press(page, ...KEYS, ...KEYS, ...KEYS, "u");
  const words = `Score to beat: ${(await state(game)).score} (assisted).`;
  const link = await share(game, "Same start: beat my score");
  await clearStorage(page);
  for (const from of [link.split("#")[0], "about:blank"]) {
    await page.goto(from);
    await page.evaluate(() => scrollTo(0, 0));
    await visit(page, link);
    await expect(part(game, "board")).toBeInViewport({ ratio: 1 });
    await expect(written(game, words)).toBeInViewport();
  }
});

test("Back leaves a linked replay, and a broken link is reported once", async ({ page, play }) => {
  const game = await play();
  await press(page, ...KEYS);
  const [own, link] = [await record(game), `${page.url()}#game-2048=${cycled({}, 50).record}`];
  await page.goto(link);
  await expect(game.getByRole("slider")).toBeVisible();
  await page.goBack();
  await expect.poll(() => record(game)).toBe(own);
  await page.goto(link.slice(0, -4));
  await expect(part(game, "message")).toContainText("cut off");
  await page.reload();
  await expect(part(await ready(page), "message")).toBeHidden();
});

test("a daily game grows old at midnight, and only one's own is offered as a result", async ({
  page,
  play,
}) => {
  await page.clock.install({ time: new Date("2027-03-01T23:58:00Z") });
  const game = await play();
  await openToday(game, "Daily game");
  await press(page, ...KEYS);
  expect(await share(game, "My daily result")).toContain("streak 1");
  await page.clock.fastForward("03:00");
  await expect(game.locator(".idle")).toContainText("An old daily game, from Mar 1, 2027.");
  expect(await share(game, "My daily result")).not.toContain("streak");
  await button(game, "Play today’s").click();
  await game.getByRole("button", { name: "Daily game" }).click();
  await expect.poll(async () => (await state(game)).seed).toBe("daily-2027-03-02");

  await page.goto(`${page.url()}#game-2048=${cycled({ seed: "daily-2027-03-02" }, 9).record}`);
  await expect(game.getByRole("slider")).toBeVisible();
  await expect(await openFromMenu(game, "Share")).not.toContainText("My daily result");
});

test("neither a notice nor a result hides the score to beat or the way back", async ({
  page,
  play,
}) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  const game = await play({ size: 4 });
  await press(page, ...KEYS, ...KEYS, ...KEYS);
  const link = await share(game, "Same start: beat my score");
  await clearStorage(page);
  await play({ size: 4 });
  await press(page, ...KEYS);
  const own = await record(game);
  await page.goto(link.slice(0, -3));
  await expect(part(game, "message")).toContainText("cut off");
  await page.goto(link);
  await expect(part(game, "message")).toContainText("Not saving");
  await expect(written(game, "Score to beat")).toBeVisible();
  await game.evaluate((element) => element.load("2 4 2 / 4 2 4 / 2 4 2"));
  await button(game, "Go back").click();
  expect(await record(game)).toBe(own);
});
