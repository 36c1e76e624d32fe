// A wide screen, where the board stays in view beside a dialog.
import { fallible, load } from "../support/coach.js";
import {
  button,
  expect,
  openFromMenu,
  openRow,
  part,
  playOut,
  press,
  state,
  test,
} from "../support/fixtures.js";
import { pastGames } from "../support/saves.js";

test.use({ viewport: { width: 1440, height: 900 } });

test("the column is as tall as the board, and has the hint at reading size", async ({ play }) => {
  const game = await play();
  await button(game, "Hint").click();
  await expect(game.locator(".coach-line p")).toHaveCSS("font-size", "22.5px");
  const boxOf = (selector) => game.locator(selector).boundingBox();
  const [board, head, hint, tools] = await Promise.all(
    ["[part=board]", ".head", ".coach-line p", ".tools"].map(boxOf),
  );
  expect([hint.x, tools.x]).toEqual([head.x, head.x]);
  expect([head.y, tools.y + tools.height]).toEqual([board.y, board.y + board.height]);
});

test("the review shows a point of its chart, or a card, on the board beside it", async ({
  page,
  play,
}) => {
  const game = await play();
  await load(game, fallible({ seed: "beside" }, 200).record);
  const dialog = await openFromMenu(game, "Review");
  const card = dialog.locator(".point").first();
  const number = Number((await card.locator("h3").textContent()).match(/Move (\d+)/)[1]);
  const [board, beside] = [await part(game, "board").boundingBox(), await dialog.boundingBox()];
  expect(beside.x).toBeGreaterThan(board.x + board.width);
  const shownMove = async () => (await state(game)).moves;

  await card.locator("h3").click();
  expect(await shownMove()).toBe(number - 1);
  await expect(game.locator(".marker.primary")).toBeVisible();
  await expect(card).toHaveAttribute("aria-current", "true");
  await dialog.locator(".plot").click();
  const middle = await shownMove();
  expect(Math.abs(middle - 100)).toBeLessThan(6);
  await press(page, "ArrowRight");
  expect(await shownMove()).toBe(middle + 1);
  await expect(dialog.locator(".outlook p:last-child")).toContainText(`Move ${middle + 2},`);
  await press(page, "Escape");
  await button(game, "My game").click();
  expect(await shownMove()).toBe(200);
});

test("Past games shows one game after another on the board beside it", async ({ play }) => {
  const [game, ends] = [await play(), []];
  for (const _ of [1, 2]) {
    await playOut(game);
    ends.unshift((await state(game)).cells);
    await part(game, "new-game").click();
  }
  const rows = (await pastGames(game)).filter({ has: game.page().getByLabel("Delete") });
  for (const [at, cells] of ends.entries()) {
    await openRow(rows.nth(at));
    await expect.poll(async () => (await state(game)).cells).toEqual(cells);
  }
  await expect(game.locator(".game-row[aria-current]")).toHaveCount(1);
});

test("an arrow key puts the menu away and moves, and a closed review leaves the focus on the board", async ({
  page,
  play,
}) => {
  const game = await play({ position: ". 2 . . / . . . . / . . . . / . . . ." });
  await button(game, "Menu").click();
  await press(page, "ArrowLeft");
  await expect(game.getByRole("dialog")).toHaveCount(0);
  expect((await state(game)).moves).toBe(1);
  await playOut(game);
  await button(game, "Review").click();
  await button(game, "See in the replay").first().click();
  await press(page, "Escape");
  await expect(part(game, "board")).toBeFocused();
});
