// Game over and the win, on the board.
import {
  button,
  expect,
  NEARLY_WON,
  part,
  playOut,
  press,
  state,
  test,
} from "../support/fixtures.js";

test.use({ viewport: { width: 375, height: 553 } });

const places = (game) =>
  game
    .locator(".head, .stage, .tools, [part=cell]")
    .evaluateAll((nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON()));

for (const size of [3, 4, 5, 6, 7, 8]) {
  test(`Game over lies across a board of ${size} and covers no digit`, async ({ play }) => {
    // Only the last row can move, and the tile that then comes ends the game.
    const cells = Array.from({ length: size * size }, (_, at) =>
      (at + (size % 2 ? 0 : Math.floor(at / size))) % 2 ? 16 : 32,
    );
    cells.splice(-size, size, 0, ...Array.from({ length: size - 1 }, (_, at) => 64 << (at % 2)));
    const game = await play({ position: cells.join(" "), goal: 2048 });
    const before = await places(game);
    await game.evaluate((element) => element.move("left"));
    await expect(game.locator(".headline")).toHaveText("Game over");
    expect(await places(game)).toEqual(before);
    await expect(part(game, "cell").first()).toHaveCSS("filter", "grayscale(0.9)");
    const band = await game.locator(".ending").boundingBox();
    const digits = await part(game, "cell").evaluateAll((cells) =>
      cells.map((cell) => {
        const { y, height } = cell.getBoundingClientRect();
        return [y + height / 2, 0.72 * parseFloat(getComputedStyle(cell.firstChild).fontSize)];
      }),
    );
    const nearest = digits.map(
      ([y, height]) => Math.abs(y - band.y - band.height / 2) - height / 2,
    );
    expect(Math.min(...nearest)).toBeGreaterThan(band.height / 2 - 2);
  });
}

test("a timed game keeps its clock at the end, and its time in Past games", async ({
  page,
  play,
}) => {
  await page.clock.install();
  const game = await play({ clock: "" });
  await press(page, "ArrowLeft", "ArrowDown");
  await page.clock.fastForward(65_000);
  await playOut(game);
  await expect(part(game, "clock")).toContainText("1:0");
  await button(game, "Menu").click();
  await button(game, "Past games").click();
  await expect(game.locator(".game-row")).toContainText(/ · 1:0\d/);
});

test("the win takes the whole board, and gives way to the next key", async ({ page, play }) => {
  const game = await play({ position: NEARLY_WON });
  const before = await places(game);
  await press(page, "ArrowLeft");
  const [ending, board] = [game.locator(".ending"), await part(game, "board").boundingBox()];
  expect(await ending.boundingBox()).toEqual(board);
  expect(await places(game)).toEqual(before);
  await expect(game.locator(".outcome button")).toHaveText(["Keep going", "Share"]);
  await page.clock.setFixedTime(Date.now() + 2000);
  await press(page, "ArrowDown");
  expect((await state(game)).moves).toBe(2);
  expect((await ending.boundingBox()).height).toBeLessThan(board.height / 6);
  await button(game, "Keep going").click();
  await expect(ending).toBeHidden();
});

test("with reduced motion, no ending moves", async ({ page, play }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const game = await play({ position: NEARLY_WON });
  const moving = () => game.evaluate((element) => element.shadowRoot.getAnimations().length);
  await press(page, "ArrowLeft");
  expect(await moving()).toBe(0);
  await playOut(game);
  expect(await moving()).toBe(0);
});
