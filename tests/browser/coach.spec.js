import { suggest } from "../../dist/coach.js";
import { load, review } from "../support/coach.js";
import {
  button,
  centre,
  cycled,
  expect,
  NEARLY_WON,
  openFromMenu,
  part,
  press,
  state,
  swipe,
  test,
} from "../support/fixtures.js";

const CORNERED = "512 256 64 2 / 4 8 16 . / 2 . . . / . . . .";
const ENDGAME = "16384 8192 1024 . / 4096 2048 512 . / 256 128 4 2 / 2 2 2 2";
const height = async (game) => (await game.boundingBox()).height;

test("a hint is the teacher's, says why, and so does a press on any label", async ({
  page,
  play,
}) => {
  const game = await play({ position: CORNERED });
  const advice = suggest((await state(game)).cells, "teach");
  await press(page, "i");
  await expect(game.locator(".marker")).toHaveText(["Best", "Risky"]);
  await expect(game.locator(".marker.primary.right")).toBeVisible();
  await expect(game.locator(".coach-line")).toHaveText("Right: it keeps your 512 in its corner.");
  await button(game, "Down: Risky. Why?").click();
  await expect(game.locator(".coach-line")).toHaveText(
    "Down is risky. Down drags the 512 out of its corner, and Right does not.",
  );
  await game.evaluate((element) => element.setAttribute("lang", "zh-CN"));
  await expect(game.locator(".coach-line")).toContainText("拉出角落");
  await expect(game.locator(".marker")).toHaveText(["最佳", "冒险"]);
  expect((await state(game)).assisted).toBe(true);
  expect(await game.evaluate((element) => element.hint())).toEqual(advice);
  await press(page, "ArrowDown");
  await expect(game.locator(".marker")).toHaveCount(0);
  await expect(game.locator(".coach-line")).toBeHidden();
});

test("a label in an endgame says the true odds", async ({ page, play }) => {
  const game = await play({ position: ENDGAME });
  await press(page, "i");
  await button(game, "Up: Best. Why?").click();
  await expect(game.locator(".coach-line")).toContainText(
    "Up makes another 128 at least 81% of the time",
  );
});

test.describe(() => {
  test.use({ hasTouch: true });

  test("a swipe that starts on a label is a move", async ({ page, play }) => {
    const game = await play({ position: CORNERED });
    await press(page, "i");
    await swipe(page, [await centre(button(game, "Right: Best. Why?"))], [0, 60]);
    await expect.poll(async () => (await state(game)).moves).toBe(1);
  });
});

for (const lang of ["en", "zh-CN"]) {
  test(`no hint in ${lang} moves a post that is 320 px wide @slow`, async ({ page, embed }) => {
    await page.setViewportSize({ width: 320, height: 600 });
    const game = await embed(
      `<game-2048 lang="${lang}" position="${NEARLY_WON}" style="--game-2048-font: Arial"></game-2048>`,
    );
    const before = await height(game);
    await game.evaluate((element) => element.move("left") && element.hint());
    await expect(game.locator(".coach-line")).toBeVisible();
    expect(await height(game)).toBeCloseTo(before, 0);

    const heights = await game.evaluate(async (element) => {
      const heights = new Set();
      for (let seed = 0; seed < 1; seed++) {
        element.newGame({ seed: `words-${seed}` });
        for (let turn = 0; !element.state.over && turn < 150; turn++) {
          await element.hint();
          for (const label of element.shadowRoot.querySelectorAll(".marker")) {
            label.click();
            heights.add(Math.round(element.offsetHeight));
          }
          element.move(["left", "down", "right", "down", "left", "down", "up"][turn % 7]);
        }
      }
      return [...heights];
    });
    expect(heights).toEqual([Math.round(before)]);
  });
}

test("on a finished game, Hint and Autoplay are off, and fetch nothing", async ({ page, play }) => {
  const game = await play();
  const asked = [];
  page.on("request", (request) => request.url().includes("coach") && asked.push(request.url()));
  await load(game, cycled({ seed: "lost" }, 999).record);
  await expect(button(game, "Hint")).toBeDisabled();
  await press(page, "i", "p");
  await expect(game.locator("[aria-live]")).toContainText("Game over");
  expect(asked).toEqual([]);
  await expect(await openFromMenu(game, "Learn")).toHaveText(/Try a positionMore puzzles/);
  expect((await state(game)).assisted).toBe(false);
});

test("autoplay runs at the chosen speed, and a move key then stops it @slow", async ({
  page,
  play,
}) => {
  const game = await play({ size: 5 });
  await openFromMenu(game, "Autoplay");
  await button(game, "Speed 4/s").click();
  await button(game, "Speed 16/s").click();
  await expect(button(game, "Speed Fastest")).toBeFocused();
  await expect.poll(async () => (await state(game)).moves).toBeGreaterThan(100);
  await press(page, "ArrowLeft");
  await expect(button(game, "Stop")).toBeHidden();
  await expect(part(game, "board")).toBeFocused();
  const stopped = await state(game);
  await game.evaluate((element) => element.hint());
  expect(await state(game)).toMatchObject({ moves: stopped.moves, assisted: true });
});

test("a win during autoplay leaves Stop in sight", async ({ page, play }) => {
  const game = await play({ position: NEARLY_WON });
  await press(page, "p");
  await expect.poll(async () => (await state(game)).won).toBe(true);
  await expect(button(game, "Stop")).toBeInViewport({ ratio: 1 });
  await button(game, "Stop").click();
  await expect(button(game, "Stop")).toBeHidden();
});

test("a replay is reviewed whole, and a hint in it marks the game being played", async ({
  page,
  play,
}) => {
  const game = await play();
  const mine = cycled({ seed: "mine" }, 30).record;
  await load(game, mine);
  await page.goto(`${page.url()}#game-2048=${mine}`);
  await expect(game.getByRole("slider")).toBeVisible();
  await press(page, "ArrowLeft", "ArrowLeft");
  expect((await review(game)).moves).toHaveLength(30);
  await game.evaluate((element) => element.hint());
  await button(game, "My game").click();
  expect(await state(game)).toMatchObject({ moves: 30, assisted: true });
});
