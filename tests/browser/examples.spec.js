// The two pages in `examples/`.
import { pathToFileURL } from "node:url";
import { expectAccessible } from "../support/coach.js";
import {
  button,
  DIST,
  expect,
  Game,
  KEYS,
  press,
  preview,
  ROOT,
  startSite,
  state,
  test,
} from "../support/fixtures.js";

const PLAIN_BOT = `function choose(cells) {
  return ["left", "down", "right", "up"].find((way) => preview(cells, way).moved);
}`;

const statusOf = (page) => page.locator("p[role=status]").first();
const onDisk = (path) => pathToFileURL(path).href;

test("the minimal page plays a whole game from disk, and starts again", async ({ page }) => {
  await page.goto(onDisk(`${DIST}/minimal.html`));
  const cells = page.locator("#board > div");
  await expect(cells).toHaveCount(16);
  await expect(async () => {
    await press(page, ...KEYS, ...KEYS, ...KEYS, ...KEYS, ...KEYS, ...KEYS);
    expect(await statusOf(page).textContent()).toMatch(/^Score [1-9]\d+. Game over/);
  }).toPass({ intervals: [0] });
  const tiles = await cells.allTextContents();
  expect(Game.load(tiles.join(" ")).state.over).toBe(true);
  const colours = await cells.evaluateAll((all) => all.map(({ style }) => style.background));
  expect(new Set(colours).size).toBe(new Set(tiles).size);

  await button(page, "New game").click();
  await expect(statusOf(page)).toHaveText(/^Score 0\./);
  await expect(cells.filter({ hasText: /\d/ })).toHaveCount(2);
});

test("the sources play when the checkout is served, and from disk they say what to open", async ({
  page,
}) => {
  const checkout = await startSite(ROOT);
  for (const [name, words] of Object.entries({ minimal: /^Score 0/, bot: "Ready." })) {
    await page.goto(`${checkout.url}/examples/${name}.html`);
    await expect(statusOf(page)).toHaveText(words);
    await page.goto(onDisk(`${ROOT}/examples/${name}.html`));
    await expect(statusOf(page)).toContainText(`open dist/${name}.html`);
  }
  checkout.close();
});

test("the bot scores 100 games as Node does, and the page answers meanwhile", async ({ page }) => {
  await page.goto(onDisk(`${DIST}/bot.html`));
  const strategy = page.getByRole("textbox");
  await strategy.fill(PLAIN_BOT);
  const choose = new Function("preview", `${PLAIN_BOT}; return choose`)(preview);
  let points = 0;
  for (let number = 1; number <= 100; number++) {
    const game = new Game({ seed: `bot ${number}` });
    while (!game.state.over) game.slide(choose(game.state.cells));
    points += game.state.score;
  }
  await button(page, "Score 100 games").click();
  await expect(statusOf(page)).toContainText(`mean score of ${Math.round(points / 100)}.`);

  const slow = "for (const until = Date.now() + 5; Date.now() < until; );";
  await strategy.fill(PLAIN_BOT.replace("{", `{${slow}`));
  await button(page, "Score 100 games").click();
  await expect(statusOf(page)).toContainText("Playing game");
  await button(page, "Stop").click();
  await expect(statusOf(page)).toHaveText("Stopped.");
});

test("the bot that the page comes with wins some games, and leaves room to do better @slow", async ({
  page,
}) => {
  await page.goto(onDisk(`${DIST}/bot.html`));
  await button(page, "Score 100 games").click();
  await expect(statusOf(page)).toContainText(/made 2048 in [1-6]\d of 100/, { timeout: 40_000 });
});

test("a bot that is wrong is told why", async ({ page, site }) => {
  await page.goto(`${site.url}/bot.html`);
  await expectAccessible(page);
  for (const [code, words] of [
    ["function choose(", "SyntaxError"],
    ['const choose = () => "left" // always', "chose left, which moves nothing"],
    ['const choose = () => "west"', "west"],
  ]) {
    await page.getByRole("textbox").fill(code);
    await button(page, "Score 100 games").click();
    await expect(statusOf(page)).toContainText(words);
  }
  await page.reload();
  await expect(page.getByRole("textbox")).toHaveValue(/west/);
});

test("a watched game is played to its end on the board, and nothing is stored", async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    const { setTimeout } = window;
    window.setTimeout = (wake, delay, ...rest) =>
      setTimeout(wake, delay === 60 ? 0 : delay, ...rest);
  });
  await page.goto(`${site.url}/bot.html`);
  await page.getByRole("textbox").fill(PLAIN_BOT);
  await button(page, "Watch a game").click();
  await expect(statusOf(page)).toContainText("The bot scored", { timeout: 20_000 });
  const { over, score } = await state(page.locator("game-2048"));
  expect([over, await statusOf(page).textContent()]).toEqual([true, `The bot scored ${score}.`]);
  expect(
    await page.evaluate(async () => [localStorage.length, await indexedDB.databases()]),
  ).toEqual([0, []]);
});
