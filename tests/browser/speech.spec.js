// What `npm run test:orca` showed a screen reader to depend on.
import {
  button,
  expect,
  NEARLY_WON,
  openFromMenu,
  part,
  press,
  state,
  test,
} from "../support/fixtures.js";

/** Left ends the game with no merge. */
const ENDING = "8 16 8 / 16 32 64 / . 8 16";
const spoken = (game) => game.locator("[aria-live=polite]");

test("the board is a grid in a toolbar, and has the focus before the game is ready", async ({
  page,
  play,
}) => {
  await page.addInitScript(() => {
    const note = ({ target }) => {
      window.stateAtFocus = target.state;
    };
    addEventListener("focusin", note, { once: true });
  });
  const game = await play();
  expect(await page.evaluate(() => window.stateAtFocus)).toBeNull();
  await expect(game.getByRole("toolbar").getByRole("grid")).toBeFocused();
  await expect(game.getByRole("application")).toHaveCount(0);
});

test("the standalone page begins with the board, which gains no child while it has the focus", async ({
  page,
  play,
}) => {
  await page.addInitScript(() => {
    window.changes = 0;
    const watch = (event) =>
      new MutationObserver(() => window.changes++).observe(event.composedPath()[0], {
        childList: true,
      });
    addEventListener("focusin", watch, { once: true });
  });
  const game = await play({ size: 3 });
  await game.evaluate((element) => element.newGame({ size: 5 }));
  await expect(game.getByRole("row")).toHaveCount(5);
  expect(await page.evaluate(() => window.changes)).toBe(0);
  expect(await page.getByRole("main").ariaSnapshot()).toMatch(/^- main:\s+- toolbar:/);
  const top = async (name) => (await part(game, name).boundingBox()).y;
  await page.setViewportSize({ width: 360, height: 700 });
  expect(await top("score")).toBeLessThan(await top("board"));
});

test("the first description is announced instead", async ({ page, play }) => {
  const game = await play();
  await expect(spoken(game)).toHaveText(/^Score 0\..* B speaks the board/);
  await expect(part(game, "board")).toHaveAccessibleDescription("");
  await press(page, "Tab");
  await expect(part(game, "board")).toHaveAccessibleDescription(/^B speaks the board/);
});

test("the name rests during play, and gives the state when the focus returns", async ({
  page,
  play,
}) => {
  const game = await play({ position: NEARLY_WON });
  const board = part(game, "board");
  await press(page, "ArrowLeft");
  await page.evaluate(() => dispatchEvent(new Event("pageshow")));
  await expect(board).toHaveAccessibleName("Board");
  await press(page, "Tab");
  await expect(board).toHaveAccessibleName("Board, Score 2,048.");
  await expect(board).toHaveAccessibleDescription(/^B speaks the board/);
  await button(game, "Keep going").press("Enter");
  await expect(board).toBeFocused();
  await expect(board).toHaveAccessibleName("Board");
  await expect(spoken(game)).toContainText("Next: 4096.");
});

test("a dialog takes the focus, and keeps the keys if that falls to the body", async ({
  page,
  play,
}) => {
  const game = await play({ position: NEARLY_WON });
  await press(page, "b", "?");
  const dialog = game.getByRole("dialog");
  await expect(dialog).toBeFocused();
  await expect(spoken(game)).toBeEmpty();
  await dialog.blur();
  await press(page, "ArrowLeft", "Escape");
  await expect(dialog).toBeHidden();
  expect((await state(game)).moves).toBe(0);
});

test("a dialog's field takes the focus once, after the dialog", async ({ play }) => {
  const game = await play();
  await game.evaluate(({ shadowRoot }) => {
    window.focused = [];
    shadowRoot.addEventListener("focusin", ({ target }) => window.focused.push(target.localName));
  });
  await expect((await openFromMenu(game, "Import")).getByRole("textbox")).toBeFocused();
  const focused = await game.evaluate(() => window.focused);
  expect(focused.slice(focused.indexOf("textarea") - 1)).toEqual(["dialog", "textarea"]);
});

test("the size is exposed, and a change is said once the dialog has gone", async ({ play }) => {
  const game = await play();
  const dialog = await openFromMenu(game, "Board size 4×4");
  await expect(dialog.getByRole("button", { pressed: true })).toHaveText("4×4");
  const atOnce = await button(dialog, "3×3").evaluate((size) => {
    const region = size.getRootNode().querySelector("[aria-live]");
    size.click();
    return region.textContent;
  });
  expect(atOnce).toBe("");
  await expect(spoken(game)).toContainText("Start of a game, 3 by 3.");
});

test("game over says the result, even if the last move scored nothing", async ({ page, play }) => {
  const game = await play({ position: ENDING });
  await press(page, "ArrowLeft");
  await expect(spoken(game)).toContainText("Score 0. Game over: no moves left. Top tile 64.");
});
