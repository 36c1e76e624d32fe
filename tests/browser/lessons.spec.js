import AxeBuilder from "@axe-core/playwright";
import {
  button,
  centre,
  cycled,
  expect,
  Game,
  openFromMenu,
  part,
  press,
  ready,
  record,
  SCRIPT,
  shown,
  state,
  swipe,
  test,
  visit,
  written,
} from "../support/fixtures.js";

const POSITION = ". . . . / . . . . / . . 8 64 / 128 64 4 2";
const CELLS = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 8, 64, 128, 64, 4, 2];
const FILM = cycled({ seed: "film" }, 60).record;

const diagram = (more = "") =>
  `<game-2048 controls="none" position="${POSITION}" ${more}></game-2048>`;
const PUZZLE = `<game-2048 position="${POSITION}" goal="256" moves="3"></game-2048>`;
const ANNOTATED = `<game-2048 replay="${FILM}" at="10">
  <a href="/">Fallback</a>
  <p data-move="10">Ten, with <a href="#more">a link</a>.</p>
  <p data-move="30">Thirty is <em>long</em>. ${"It goes on. ".repeat(20)}</p>
  <p data-move="30">And again.</p>
</game-2048><p id="after">After</p>`;

const spoken = (game) => game.locator("[aria-live=polite]");
const height = async (locator) => (await locator.boundingBox()).height;

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).include("game-2048").analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
}

test("three diagrams fit a phone's row, square and with nothing but a table @slow", async ({
  page,
  embed,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const marked = diagram('arrow="left" mark="4,1 3,2"');
  const game = await embed(`<div style="display:flex;gap:8px">${marked.repeat(3)}</div>`);
  expect(await game.boundingBox()).toMatchObject({ width: 96, height: 96 });
  const table = game.getByRole("table");
  await expect(table).toHaveAccessibleName(
    "2048 board. Arrow: Left. Marked: 128 at row 4, column 1. empty at row 3, column 2.",
  );
  await expect(table.getByRole("row").last().getByRole("cell")).toHaveText(["128", "64", "4", "2"]);
  await expect(game.locator(".ringed")).toHaveText(["", "128"]);
  await expect(game.locator(".arrow svg")).toBeVisible();
  await expect(game.getByRole("button")).toHaveCount(0);
  await expect(table).toHaveCSS("print-color-adjust", "exact");
  await expectAccessible(page);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("a diagram leaves keys, focus and swipes to the page", async ({ page, embed }) => {
    const game = await embed(`${diagram()}<a href="#x">Next</a><div style="height:200vh"></div>`);
    await game.tap();
    await press(page, "ArrowLeft", "Tab");
    await expect(page.getByRole("link")).toBeFocused();
    await swipe(page, [await centre(game)], [0, -120]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    expect(await shown(game)).toEqual(CELLS);
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  });
});

test("a diagram becomes a game and back, and a link passes it by", async ({ page, site }) => {
  const post = site.post(`${SCRIPT}${diagram()}<game-2048></game-2048>`);
  const game = await visit(page, `${post}#game-2048=${FILM}`);
  expect(await record(page.locator("game-2048").last())).toBe(FILM);
  expect(await shown(game)).toEqual(CELLS);

  await page.evaluate(() => history.replaceState(null, "", "#"));
  await game.evaluate((element) => element.removeAttribute("controls"));
  await game.getByRole("grid").click();
  await press(page, "ArrowLeft");
  expect((await state(game)).moves).toBe(1);
  await game.evaluate((element) => element.setAttribute("controls", "none"));
  await press(page, "ArrowUp");
  expect(await game.getByRole("cell").count()).toBe(16);
  expect(await shown(game)).toEqual(CELLS);
});

test("a wrong diagram says why", async ({ embed }) => {
  const game = await embed(diagram('mark="5,1"'));
  await expect(part(game, "message")).toBeVisible();
  await expect(part(game, "message")).toContainText("Attribute “mark”: “5,1”");
});

for (const width of [256, 400]) {
  test(`a puzzle is failed, shown, solved and remembered in ${width}px, at one height @slow`, async ({
    page,
    embed,
  }) => {
    await page.setViewportSize({ width, height: 700 });
    const game = await embed(PUZZLE);
    const reserved = width - 16 + 168;
    const expectLine = async (text) => {
      await expect(written(game, text)).toBeVisible();
      expect(await height(game)).toBe(reserved);
    };
    await expect(written(game, "Make 256 in 3 moves.", { exact: true })).toBeVisible();
    await game.getByRole("grid").click();
    await expectLine("No new tiles appear.");
    await press(page, "ArrowLeft");
    await expect(game.locator(".stat:visible")).toHaveText("Moves left2");
    await expect(spoken(game)).toContainText("Moves left: 2.");
    await press(page, "ArrowRight", "ArrowLeft", "ArrowDown");
    await expectLine("Out of moves");
    await expectAccessible(page);

    await button(game, "Show solution").click();
    await expectLine("Solution: Left, Down, Left.");
    await expect.poll(async () => (await state(game)).won).toBe(true);
    await button(game, "Try again").click();
    await expect.poll(() => shown(game)).toEqual(CELLS);

    await press(page, "ArrowLeft", "ArrowDown", "ArrowLeft");
    await expectLine("Solved!");
    await expect(spoken(game)).toContainText("Solved!");
    await expectAccessible(page);
    await page.reload();
    await expectLine("Solved!");
    await button(game, "Restart").click();
    await expectLine("Solved before.");
  });
}

test("a puzzle's link and record open as the puzzle, and the coach stays out", async ({
  page,
  embed,
  site,
}) => {
  const game = await embed(PUZZLE);
  const module = Game.load(await record(game));
  expect(module.slide("left")).toMatchObject({ moved: true, spawn: null });
  expect(await game.evaluate((element) => element.hint().catch(({ code }) => code))).toBe(
    "coach-off",
  );

  const dialog = await openFromMenu(game, "Share");
  await button(dialog, "This puzzle").click();
  const { hash } = new URL(await dialog.getByRole("textbox").inputValue());
  const friend = await visit(page, `${site.url}/${hash}`);
  await expect(written(friend, "Make 256 in 3 moves.", { exact: true })).toBeVisible();
  await button(friend, "New game").click();
  await expect(button(friend, "Hint")).toBeVisible();
});

test("a puzzle is not parted from its task at the foot of a page or column", async ({ embed }) => {
  const game = await embed(
    `<div style="columns:2;column-fill:auto;width:800px;height:700px"><div style="height:500px"></div>${PUZZLE}</div>`,
  );
  const [task, board] = [
    await game.locator(".task").boundingBox(),
    await part(game, "board").boundingBox(),
  ];
  expect(task.y).toBeLessThan(board.y);
});

test("a puzzle with no solution tells its author", async ({ page, embed }) => {
  const listener = '<script>addEventListener("game-error", (e) => (self.told = e.detail))</script>';
  const game = await embed(listener + PUZZLE.replace('moves="3"', 'moves="2"'));
  await expect(part(game, "message")).toContainText("no solution");
  expect(await page.evaluate(() => self.told.code)).toBe("no-solution");
});

test("captions follow the replay, as the author's own elements, and move nothing", async ({
  page,
  embed,
}) => {
  await page.setViewportSize({ width: 256, height: 900 });
  const game = await embed(ANNOTATED);
  const after = await page.locator("#after").boundingBox();
  expect(await height(game.locator(".game"))).toBe(240 + 168);
  await expect(game.getByRole("link")).toHaveText(["a link"]);
  await expect(game.locator("datalist option")).toHaveCount(2);
  await expect(button(game, "Prev. note")).toBeDisabled();
  await expectAccessible(page);

  await button(game, "Next note").click();
  expect((await state(game)).moves).toBe(30);
  await expect(game.locator("[data-move]:visible")).toHaveText([/Thirty/, "And again."]);
  await expect(spoken(game)).toContainText("Thirty is long.");
  expect(await page.locator("#after").boundingBox()).toEqual(after);

  expect(await game.evaluate((element) => element.seek(9))).toMatchObject({
    moves: 9,
    moved: true,
  });
  await expect(game.locator("[data-move]:visible")).toHaveCount(0);
  expect(await page.locator("#after").boundingBox()).toEqual(after);

  await game.evaluate((element) =>
    element.insertAdjacentHTML("beforeend", '<p data-move="0">Late'),
  );
  await expect(game.locator("[data-move]:visible")).toHaveText(["Late"]);
});

test("a reader shares the move on screen", async ({ page, embed, browser }) => {
  const game = await embed(ANNOTATED);
  await game.evaluate((element) => element.seek(33));
  const dialog = await openFromMenu(game, "Share");
  await button(dialog, "The replay, at move 33").click();
  const link = await dialog.getByRole("textbox").inputValue();
  await page.close();
  const friend = await browser.newPage();
  const theirs = await visit(friend, link);
  expect((await state(theirs)).moves).toBe(33);
  await expect(written(theirs, "And again.")).toBeVisible();
  await friend.close();
});

test("where the game cannot start, every caption is fallback, under the reason", async ({
  page,
  site,
}) => {
  await page.goto(
    site.post(SCRIPT + ANNOTATED, { "content-security-policy": "script-src 'self'" }),
  );
  await expect(part(page, "message")).toBeVisible();
  await expect(page.locator("[data-move]:visible")).toHaveCount(3);
  const link = await page.getByRole("link", { name: "Fallback" }).boundingBox();
  expect((await part(page, "message").boundingBox()).y).toBeLessThan(link.y);
});

test("properties set their attributes, even before the script has run", async ({ page, site }) => {
  const early = '<script>document.querySelector("game-2048").size = 5</script>';
  await page.goto(site.post(`${SCRIPT}<game-2048 daily="false"></game-2048>${early}`));
  const game = await ready(page);
  const set = (values) =>
    game.evaluate((element, values) => Object.assign(element, values).state, values);
  expect(await set({})).toMatchObject({ size: 5, seed: expect.not.stringContaining("daily") });
  expect((await set({ size: 3, daily: true })).seed).toContain("daily");
  expect(await set({ daily: false, seed: "mine" })).toMatchObject({ size: 3, seed: "mine" });
  expect(await set({ size: null, seed: undefined, shareUrl: "/there" })).toMatchObject({ size: 4 });
  expect(await game.evaluate((element) => [element.shareUrl, element.getAttributeNames()])).toEqual(
    ["/there", ["share-url"]],
  );
});

test("the standalone page takes a diagram from its address, and fills its frame with it", async ({
  page,
  play,
}) => {
  await page.setViewportSize({ width: 200, height: 200 });
  const game = await play({ controls: "none", position: POSITION, arrow: "up" });
  await press(page, "ArrowUp");
  expect(await shown(game)).toEqual(CELLS);
  expect(await game.getByRole("table").boundingBox()).toEqual({
    x: 0,
    y: 0,
    width: 200,
    height: 200,
  });
  await expect(part(game, "message")).toBeHidden();
});
