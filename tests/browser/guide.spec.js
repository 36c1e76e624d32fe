import AxeBuilder from "@axe-core/playwright";
import {
  button,
  expect,
  Game,
  openFromMenu,
  part,
  press,
  ready,
  state,
  test,
  visit,
} from "../support/fixtures.js";

/** The guide says that none needs Up. */
const ANSWERS = {
  drop: "Down Left",
  spacer: "Left Down Left",
  order: "Down Left Down Left",
  away: "Right Down Left Down Left",
  snake: "Left Down Right Down Down Left Left Left",
};

test("the menu leads to the guide, whose every board is right @slow", async ({ page, play }) => {
  const found = page.waitForResponse("**/how-to-win.html");
  const game = await play();
  await (await found).finished();
  await button(game, "Menu").click();
  await game.getByRole("link", { name: "How to win" }).click();
  await expect(page).toHaveTitle("How to win at 2048");
  await ready(page);
  await expect(page.getByRole("table")).toHaveCount(9);
  await expect(part(page, "message").filter({ visible: true })).toHaveCount(0);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("a host that answers every address has no guide", async ({ page, play }) => {
  await page.route("**/how-to-win.html", (route) => route.fulfill({ body: "<h1>Home</h1>" }));
  const found = page.waitForResponse("**/how-to-win.html");
  const game = await play();
  await (await found).finished();
  await button(game, "Menu").click();
  await expect(button(game, "Embed")).toBeVisible();
  await expect(game.getByRole("link")).toHaveCount(0);
});

test("each puzzle is solved in its moves, and in no fewer @slow", async ({ page, site }) => {
  await visit(page, `${site.url}/how-to-win.html`);
  await expect(page.locator("game-2048[moves]")).toHaveCount(5);
  for (const [id, answer] of Object.entries(ANSWERS)) {
    const [puzzle, moves] = [page.locator(`#${id}`), answer.split(" ")];
    const fallback = new URL(await puzzle.locator("> a").getAttribute("href"), page.url());
    for (const [name, value] of fallback.searchParams)
      await expect(puzzle).toHaveAttribute(name, value);

    await part(puzzle, "board").click();
    await press(page, ...moves.map((move) => `Arrow${move}`));
    await expect(puzzle.locator(".ending")).toContainText("Solved!");
    await puzzle.evaluate((element) => element.setAttribute("moves", element.moves - 1));
    await expect(part(puzzle, "message")).toContainText("no solution");
  }
  const dialog = await openFromMenu(page.locator("#drop"), "Past games");
  await expect(dialog.getByRole("listitem")).toHaveCount(0);
});

test("Show solution keeps the guide's own rules: the corner, and no Up", async ({ page, site }) => {
  await visit(page, `${site.url}/how-to-win.html`);
  for (const [id, answer] of Object.entries(ANSWERS)) {
    const puzzle = page.locator(`#${id}`);
    await button(puzzle, "Show solution").click();
    await expect(puzzle.locator(".idle")).toContainText(
      `Solution: ${answer.replaceAll(" ", ", ")}.`,
    );
  }
});

test("the annotated game is won in its corner, with no Up", async ({ page, site }) => {
  await visit(page, `${site.url}/how-to-win.html`);
  const game = page.locator("#game");
  for (const caption of (await game.locator("[data-move]").all()).slice(1)) {
    await button(game, "Next note").click();
    await expect(caption).toBeVisible();
  }
  expect((await state(game)).cells[12]).toBe(2048);

  const film = Game.load(await game.getAttribute("replay"));
  while (film.state.canUndo) film.undo();
  while (film.state.canRedo) {
    expect(film.redo().paths.some(({ from, to }) => to <= from - 4)).toBe(false);
  }
});

test("a reader of Simplified Chinese gets the same boards in their own guide", async ({
  page,
  play,
}) => {
  const boardsIn = async (name) =>
    (await (await page.request.get(new URL(name, page.url()).href)).text()).match(
      /<game-2048[^>]*>/g,
    );
  const game = await play({ lang: "zh-CN" });
  expect(await boardsIn("how-to-win.zh-CN.html")).toEqual(await boardsIn("how-to-win.html"));
  await expect(async () => {
    await page.keyboard.press("Escape");
    await button(game, "菜单").click();
    await game.getByRole("link", { name: "如何获胜" }).click({ timeout: 1000 });
  }).toPass();
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
  await expect(page).toHaveURL(/how-to-win\.zh-CN\.html\?back=/);
});
