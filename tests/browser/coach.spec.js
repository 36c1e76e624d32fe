import { suggest } from "../../dist/coach.js";
import {
  button,
  cycled,
  expect,
  Game,
  openFromMenu,
  part,
  press,
  shown,
  state,
  test,
} from "../support/fixtures.js";

/** Holds the coach's file back until the returned function is called. */
async function delayCoach(page) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/2048-coach.js?*", (route) => released.then(() => route.continue()));
  return release;
}

test("a hint shows the best direction, compares the others and marks the game", async ({
  page,
  play,
}) => {
  const game = await play({ position: "512 256 64 2 / 4 8 16 . / 2 . . . / . . . ." });
  const advice = suggest((await state(game)).cells);
  await press(page, "i");
  await expect(game.locator(`.marker.primary.${advice.best}`)).toBeVisible();
  await expect(game.locator(".marker")).toHaveCount(
    Object.values(advice.values).filter((value) => value !== null).length,
  );
  await expect(game.locator("[aria-live]")).toContainText(/Best move: \w+\. \w+ is/);
  expect((await state(game)).assisted).toBe(true);
  expect(await game.evaluate((element) => element.hint())).toEqual(advice);
  await press(page, "ArrowDown");
  await expect(game.locator(".marker")).toHaveCount(0);
});

test("loading shows progress, and a hint for an earlier board is dropped", async ({
  page,
  play,
}) => {
  const release = await delayCoach(page);
  const game = await play({ seed: "stale" });
  await press(page, "i");
  await expect(game.locator("progress")).toBeVisible();
  await press(page, "ArrowLeft", "ArrowRight");
  release();
  await game.evaluate((element) => element.review());
  await expect(game.locator("progress")).toBeHidden();
  await expect(game.locator(".marker")).toHaveCount(0);
  expect((await state(game)).assisted).toBe(false);
});

test("loading can be cancelled, by its button or by moving on", async ({ page, play }) => {
  const release = await delayCoach(page);
  const game = await play({ seed: "cancel" });
  await press(page, "i");
  await button(game, "Cancel").click();
  await expect(game.locator("progress")).toBeHidden();
  await press(page, "p", "ArrowLeft", "ArrowRight");
  const { moves } = await state(game);
  release();
  await game.evaluate((element) => element.review());
  expect(await state(game)).toMatchObject({ moves, assisted: false });
});

test("autoplay runs at the chosen speed until a move key", async ({ page, play }) => {
  const game = await play({ size: 5 });
  await openFromMenu(game, "Autoplay");
  await game.getByLabel("Speed").selectOption("Fastest");
  await expect.poll(async () => (await state(game)).moves).toBeGreaterThan(100);
  await press(page, "ArrowLeft");
  await expect(button(game, "Stop")).toBeHidden();
  const stopped = await state(game);
  await game.evaluate((element) => element.hint());
  expect(await state(game)).toMatchObject({ moves: stopped.moves, assisted: true });
});

test("the review at game over shows turning points to retry from", async ({ play }) => {
  const game = await play();
  const lost = cycled({ seed: "lost" }, 999);
  await game.evaluate((element, text) => element.load(text), lost.record);
  const { accuracy, moves } = await game.evaluate((element) => element.review());
  expect(moves).toHaveLength(lost.state.moves);
  expect(moves[0]).toEqual({ played: "up", best: expect.any(String), grade: expect.any(String) });

  await button(game, "Review").click();
  const dialog = game.getByRole("dialog");
  await expect(dialog.getByRole("status")).toContainText(`${accuracy}% accuracy`);
  await expect(dialog.getByRole("img", { name: "Chart" })).toBeVisible();
  await expect(dialog.getByRole("listitem")).toHaveCount(3);
  const point = dialog.getByRole("listitem").filter({ hasText: "was better" }).first();
  const number = Number((await point.locator("b").textContent()).match(/\d+/));
  const cells = (await point.getByRole("cell").allTextContents()).map(Number);
  await button(point, "Retry from here").click();
  expect(await shown(game)).toEqual(cells);
  expect(await state(game)).toMatchObject({ moves: number - 1, assisted: true, over: false });
  await expect((await openFromMenu(game, "Past games")).getByRole("listitem")).toHaveCount(2);
});

test("a long review shows progress and can be cancelled; other sizes are called rough", async ({
  play,
}) => {
  const game = await play();
  const load = (text) => game.evaluate((element, text) => element.load(text), text);
  await load(cycled({ size: 8 }, 100_000).record);
  const dialog = await openFromMenu(game, "Review");
  await expect
    .poll(() => dialog.getByRole("progressbar").evaluate((bar) => bar.value))
    .toBeGreaterThan(0);
  await button(dialog, "Cancel").click();
  await load(cycled({ size: 5 }, 20).record);
  await expect(await openFromMenu(game, "Review")).toContainText("less to go on");
});

test("a missing coach is named and the game goes on; coach=off offers none", async ({
  page,
  embed,
}) => {
  const game = await embed('<game-2048 seed="x" coach="/nowhere/2048-coach.js"></game-2048>');
  await button(game, "Hint").click();
  await expect(part(game, "message")).toContainText("/nowhere/2048-coach.js");
  await press(page, "ArrowLeft");
  expect(await state(game)).toMatchObject({
    cells: new Game({ seed: "x" }).slide("left").cells,
    assisted: false,
  });
  await game.evaluate((element) => element.setAttribute("coach", "Off"));
  await expect(button(game, "Hint")).toBeHidden();
  await expect(game.evaluate((element) => element.hint())).rejects.toThrow("turned off");
});

test("a replay is reviewed whole, and a hint in it marks the game being played", async ({
  page,
  play,
}) => {
  const game = await play();
  await game.evaluate((element, text) => element.load(text), cycled({ seed: "mine" }, 30).record);
  await button(await openFromMenu(game, "Past games"), "Replay").click();
  await press(page, "ArrowLeft", "ArrowLeft");
  expect((await game.evaluate((element) => element.review())).moves).toHaveLength(30);
  await game.evaluate((element) => element.hint());
  await button(game, "Close the replay").click();
  expect(await state(game)).toMatchObject({ moves: 30, assisted: true });
});

test("the coach's request names the build, and a file from another is refused", async ({
  page,
  play,
}) => {
  await page.route("**/2048-coach.js?*", async (route) => {
    const build = new URL(route.request().url()).searchParams.get("v");
    const source = await (await route.fetch()).text();
    await route.fulfill({ contentType: "text/javascript", body: source.replace(build, "another") });
  });
  const game = await play({ seed: "mixed" });
  await press(page, "i");
  await expect(part(game, "message")).toContainText("from another build");
  expect(await game.evaluate((element) => element.hint().catch(({ code }) => code))).toBe(
    "coach-mismatch",
  );
  await press(page, "ArrowLeft", "ArrowUp");
  expect((await state(game)).moves).toBeGreaterThan(0);
});
