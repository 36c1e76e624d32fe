// Today, the daily puzzle, and a screen that holds still under a finger.
import {
  button,
  centre,
  expect,
  Game,
  KEYS,
  LAST_MOVE,
  NEARLY_WON,
  openFromMenu,
  openToday,
  part,
  press,
  ready,
  record,
  state,
  test,
} from "../support/fixtures.js";

const WAYS = ["up", "right", "down", "left"];

/** The moves that solve the puzzle of this record. */
function solve(text) {
  for (const way of WAYS) {
    const game = Game.load(text);
    const { moved, won } = game.slide(way);
    const rest = moved && (won ? [] : solve(game.record));
    if (rest) return [way, ...rest];
  }
}

const keysFor = (ways) => ways.map((way) => KEYS[WAYS.indexOf(way)]);

test("the daily puzzle is solved, shared with no spoiler, and marked on the calendar", async ({
  page,
  play,
}) => {
  await page.clock.setFixedTime(new Date(2026, 11, 28, 9));
  await page.addInitScript(() => {
    navigator.share = async (data) => Object.assign(window, { shared: data.text });
  });
  const game = await play();
  await openToday(game, /Daily puzzle Make \d+ in 3 moves/);
  const start = await state(game);
  const keys = keysFor(solve(await record(game)));
  await press(page, keys[0], "u", ...keys);
  await expect(game.locator(".ending")).toContainText("Solved on the 2nd try. Streak: 1.");
  await button(game, "Share").click();
  await page.waitForFunction("window.shared");
  const lines = (await page.evaluate("shared")).split("\n");
  expect(lines.slice(0, 3)).toEqual([
    "2048 puzzle 2026-12-28",
    `Make ${start.goal} in 3 moves.`,
    "🟥🟩 Solved on the 2nd try. Streak: 1.",
  ]);
  expect(Game.load(lines[3]).state).toMatchObject({ cells: start.cells, canRedo: false });

  await page.clock.setFixedTime(new Date(2027, 0, 1, 9));
  await page.reload();
  await button(await ready(page), "Daily").click();
  const dialog = game.getByRole("dialog", { name: "Daily" });
  await expect(dialog).toContainText("Record: 1. Play either to start a streak.");
  await expect(dialog.getByRole("cell")).toHaveText([
    "26",
    "27",
    "28 played",
    "29",
    "30",
    "31",
    "1",
  ]);
  await dialog.getByText("Calendar").click();
  await button(dialog, "Previous month").press("Enter");
  await expect(dialog.locator(".calendar .is-played")).toHaveText("28 played");
});

test("the badge says whether today is done", async ({ page, play }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 28, 9));
  const game = await play({ daily: "puzzle" });
  await press(page, ...KEYS);
  await expect(button(game, "Daily")).toHaveAccessibleDescription("Streak: 1. Today is done.");
  await page.clock.setFixedTime(new Date(2026, 11, 29, 9));
  await page.reload();
  await expect(button(game, "Daily")).toHaveAccessibleDescription(/Today is still to play/);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 553 } });

  for (const [width, height] of [
    [320, 454],
    [454, 320],
    [375, 553],
    [667, 375],
  ]) {
    test(`at ${width}×${height} nothing moves through a win, a hint and game over @slow`, async ({
      page,
      play,
    }) => {
      await page.setViewportSize({ width, height });
      for (const [arrows, text] of [
        ["off", "100%"],
        ["on", "100%"],
        ["on", "200%"],
      ]) {
        const game = await play({ position: NEARLY_WON, save: "off" });
        await page.evaluate(
          ([arrows, text]) => {
            localStorage.setItem("game-2048:setting:arrows", arrows);
            document.documentElement.style.fontSize = text;
            dispatchEvent(new Event("pageshow"));
          },
          [arrows, text],
        );
        const places = () =>
          game.locator(".board, .bar button").evaluateAll((nodes) => {
            scrollTo(0, 0);
            return nodes.map((node) => JSON.stringify(node.getBoundingClientRect()));
          });
        const before = await places();
        await press(page, "ArrowLeft");
        await expect(button(game, "Keep going")).toBeVisible();
        expect(await places()).toEqual(before);
        await game.evaluate((element) => element.hint());
        expect(await places()).toEqual(before);
        await game.evaluate((element, ways) => {
          for (let turn = 0; !element.state.over; turn++) element.move(ways[turn % 4]);
        }, WAYS);
        expect(await places()).toEqual(before);
        for (const name of ["Play again", "Review", "Share"]) {
          if (text === "100%") await expect(button(game, name)).toBeInViewport({ ratio: 1 });
          await button(game, name).tap({ trial: true });
        }
      }
    });
  }

  test("no double tap on an entry of the menu chooses anything behind it @slow", async ({
    page,
    play,
  }) => {
    const game = await play();
    await press(page, ...KEYS);
    const before = await record(game);
    for (const [name, title] of [
      ["Board size 4×4", "Board size"],
      ["Share", "Share"],
    ]) {
      for (let share = 0.1; share < 1; share += 0.05) {
        await button(game, "Menu").press("Enter");
        const { x, y, width, height } = await button(game, name).boundingBox();
        await page.waitForTimeout(510);
        for (const _ of [1, 2]) await page.touchscreen.tap(x + width / 2, y + height * share);
        await expect(game.getByRole("dialog")).toHaveAccessibleName(title);
        await press(page, "Escape");
      }
    }
    expect(await record(game)).toBe(before);
  });

  test("the second tap of a pair misses what the first put there", async ({ page, play }) => {
    const game = await play();
    const dialog = game.getByRole("dialog");
    for (const name of ["Menu", "Settings"]) {
      const spot = await centre(button(game, name));
      await page.touchscreen.tap(...spot);
      await dialog.waitFor();
      await page.touchscreen.tap(...spot);
      await expect(dialog).toHaveAccessibleName(name);
      await page.waitForTimeout(600);
    }
    await expect(button(dialog, "Keys")).toHaveCount(0);
  });

  test("sound waits to be chosen and rises with the tile; a large merge is felt", async ({
    page,
    play,
  }) => {
    await page.addInitScript(() => {
      window.felt = [];
      navigator.vibrate = () => felt.push("buzz");
      OscillatorNode.prototype.stop = function () {
        felt.push(this.frequency.value);
      };
    });
    const game = await play({ position: "64 32 32 128 / . . . . / . . . . / . . . .", goal: 4096 });
    const feel = async () => {
      await press(page, "ArrowLeft");
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50))),
      );
      return page.evaluate("felt.splice(0)");
    };
    expect(await feel()).toEqual([]);
    await (await openFromMenu(game, "Settings")).getByLabel("Sound").check();
    await press(page, "Escape");
    const [[buzz, low], [, high]] = [await feel(), await feel()];
    expect([buzz, high > low]).toEqual(["buzz", true]);
  });
});

test("the menu has five entries, with Learn first", async ({ play }) => {
  const game = await play();
  await expect(async () => {
    await game.page().keyboard.press("Escape");
    await button(game, "Menu").press("Enter");
    const entries = await game.locator(".menu > *").allTextContents();
    expect([entries.length, entries[0]]).toEqual([5, "Learn"]);
  }).toPass();
});

test("a win on the last move is spoken as the end, and an extra key repeats it", async ({
  page,
  play,
}) => {
  const game = await play({ position: LAST_MOVE });
  await part(game, "board").focus();
  await press(page, "ArrowLeft");
  const spoken = game.locator("[aria-live]");
  await expect(spoken).toContainText(/Game over.*You made 256!$/);
  await press(page, "ArrowLeft");
  await expect(spoken).toHaveText("Score 256. Game over: no moves left. Top tile 256.");
});
