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

test("every board of the guide is right @slow", async ({ page, site }) => {
  await page.goto(`${site.url}/how-to-win.html`);
  await expect(page).toHaveTitle("How to win at 2048");
  await ready(page);
  await expect(page.getByRole("table")).toHaveCount(9);
  await expect(part(page, "message").filter({ visible: true })).toHaveCount(0);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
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

test("the guide in Simplified Chinese has the same boards", async ({ request, site }) => {
  const boardsIn = async (name) =>
    (await (await request.get(`${site.url}/${name}`)).text()).match(/<game-2048[^>]*>/g);
  expect(await boardsIn("how-to-win.zh-CN.html")).toEqual(await boardsIn("how-to-win.html"));
});
