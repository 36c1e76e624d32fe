import { readFileSync } from "node:fs";
import { suggest } from "../../dist/coach.js";
import { expectAccessible, fallible, load, review } from "../support/coach.js";
import {
  button,
  centre,
  cycled,
  DIRECTIONS,
  expect,
  Game,
  openFromMenu,
  part,
  press,
  ROOT,
  record,
  shown,
  state,
  swipe,
  test,
} from "../support/fixtures.js";

const FALLIBLE = fallible({ seed: "fallible" });
const capital = (word) => word[0].toUpperCase() + word.slice(1);
const cellsOf = async (board) => (await board.getByRole("cell").allTextContents()).map(Number);
const cards = (dialog) => dialog.getByRole("listitem");
const numberOf = async (card) =>
  Number((await card.getByRole("heading").textContent()).replace(/.*Move|\D/g, ""));
/** Without the saves that are on their way to the database. */
const storage = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => !key.includes("past:"))
      .sort(),
  );

/** The board after a slide, before the new tile. */
function slid(cells, direction) {
  const rows = [0, 4, 8, 12].map((at) => cells.slice(at, at + 4).join(" "));
  const { cells: after, spawn } = Game.load(rows.join(" / ")).slide(direction);
  return after.with(spawn.index, 0);
}

async function reviewed(play, text = FALLIBLE.record, query = {}) {
  const game = await play(query);
  await load(game, text);
  return { game, report: await review(game), dialog: await openFromMenu(game, "Review") };
}

/** Plays the player's own game to its end, and starts by leaving the last. */
const playOwnGame = (game, ways) =>
  game.evaluate((element, ways) => {
    element.newGame();
    for (let turn = 0; !element.state.over; turn++) element.move(ways[turn % ways.length]);
  }, ways);

test("the cards are the turning points, and show what both moves lead to", async ({ play }) => {
  const { game, report, dialog } = await reviewed(play);
  const { accuracy, moves, turningPoints } = report;
  expect(Object.keys(report)).toEqual(["accuracy", "moves", "turningPoints"]);
  expect(Object.keys(moves[0])).toEqual(["played", "best", "grade"]);
  expect(Number.isInteger(accuracy)).toBe(true);
  await expect(dialog.getByRole("status")).toHaveText(/^You lost the corner at move [\d,]+\.$/);
  await expect(dialog).toContainText(
    `${accuracy}% accuracy over ${FALLIBLE.state.moves.toLocaleString("en")} moves`,
  );
  expect(await Promise.all((await cards(dialog).all()).map(numberOf))).toEqual(turningPoints);
  expect(new Set(turningPoints).size).toBe(3);

  const card = cards(dialog).filter({ hasText: "Better" }).first();
  const number = await numberOf(card);
  await expect(card).toContainText(/A practised player’s chance of \d+: \d+% to \d+%/);
  const { played, best } = moves[number - 1];
  const board = (name) => cellsOf(card.getByRole("table", { name }));
  const before = await board("Before");
  expect(await board(`Played: ${capital(played)}`)).toEqual(slid(before, played));
  expect(await board(`Better: ${capital(best)}`)).toEqual(slid(before, best));
  await button(card, "See in the replay").click();
  expect(await shown(game)).toEqual(before);
  expect((await state(game)).moves).toBe(number - 1);
});

test("a bad-luck card rings the tile, and offers a retry only if there is a way out @slow", async ({
  play,
}) => {
  const game = await play();
  const offers = new Set();
  for (let seed = 0; offers.size < 2 && seed < 40; seed++) {
    await load(game, fallible({ seed: `luck-${seed}`, size: 3 }).record);
    const dialog = await openFromMenu(game, "Review");
    await dialog.getByRole("slider").waitFor();
    const [card] = await cards(dialog).filter({ hasText: "bad luck" }).all();
    if (card) {
      const after = await cellsOf(card.getByRole("table", { name: "Played" }));
      const spawned = await cellsOf(card.getByRole("table", { name: "The new tile" }));
      const index = spawned.findIndex((value, at) => value !== after[at]);
      const cell = card.getByRole("table", { name: "The new tile" }).getByRole("cell").nth(index);
      await expect(cell).toHaveClass(/ringed/);
      await expect(card).toContainText(
        `row ${Math.floor(index / 3) + 1}, column ${(index % 3) + 1}`,
      );
      const [number, canRetry] = [
        await numberOf(card),
        await button(card, "Play from there").count(),
      ];
      offers.add(canRetry);
      if (canRetry) {
        await button(card, "Play from there").click();
        expect(await state(game)).toMatchObject({ moves: number - 1, assisted: true, over: false });
        continue;
      }
    }
    await button(dialog, "Close").click();
  }
  expect(offers.size).toBe(2);
});

test("the chart opens the replay by key or pointer, and the comment follows @slow", async ({
  page,
  embed,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const { game, report, dialog } = await reviewed(() => embed("<game-2048></game-2048>"));
  const { height } = await game.boundingBox();
  const comment = (number) => {
    const { played, grade } = report.moves[number - 1];
    return `Move ${number}, ${capital(played)}: ${grade}. `;
  };
  const line = game.locator(".coach-line");
  await dialog.getByRole("slider").focus();
  await press(page, "ArrowRight", "ArrowRight");
  await expect(dialog.getByRole("slider")).toHaveAttribute(
    "aria-valuetext",
    new RegExp(comment(3)),
  );
  await press(page, "Enter");
  await expect(part(game, "board")).toBeFocused();
  await expect(line).toContainText(comment(3));
  await press(page, "ArrowRight");
  await expect(line).toContainText(comment(4));
  await expect(game.locator("[aria-live]")).toContainText(comment(4));
  expect((await game.boundingBox()).height).toBeCloseTo(height, 0);
  await button(game, "Back").click();
  await expect(line).toContainText(comment(3));
  await button(game, "Next").click();
  await expect(line).toContainText(comment(4));

  await button(line, "Review").click();
  await dialog.getByRole("slider").focus();
  await press(page, "End", "Enter");
  expect(await shown(game)).toEqual(FALLIBLE.state.cells);
  await expect(line).toContainText("This is the last board.");

  await (await openFromMenu(game, "Review")).locator(".plot .pin").first().click();
  await expect(line).toContainText(comment(report.turningPoints[0]));
  await button(game, "My game").click();
  await expect(line).toBeHidden();
  expect(await record(game)).toBe(FALLIBLE.record);
});

test.describe(() => {
  test.use({ hasTouch: true });

  test("practice hides the answer, judges each try, and leaves the games alone @slow", async ({
    page,
    play,
  }) => {
    const { game, report, dialog } = await reviewed(play, cycled({ seed: "practice" }, 999).record);
    const untouched = [await storage(page), await state(game)];
    await dialog.getByRole("button", { name: "Practise these" }).click();
    const answer = dialog.getByRole("status");
    await expect(dialog.getByRole("group")).toBeFocused();
    const number = Number((await dialog.locator(".preface").textContent()).match(/\d+/));
    const [{ played, best }, before] = [report.moves[number - 1], await cellsOf(dialog)];
    await expect(dialog).not.toContainText(capital(best));

    await press(page, `Arrow${capital(played)}`);
    await expect(answer).toContainText(`No, there is better than ${capital(played)}. `);
    await expect(dialog).not.toContainText(capital(best));
    expect(await cellsOf(dialog)).toEqual(slid(before, played));
    const right = `Yes! ${capital(best)}: `;
    const drag = { up: [0, -60], right: [60, 0], down: [0, 60], left: [-60, 0] }[best];
    for (const [attempt, expected] of [
      [() => button(dialog, capital(best)).click(), right],
      [() => press(page, { up: "w", right: "l", down: "j", left: "a" }[best]), right],
      [async () => swipe(page, [await centre(dialog.getByRole("table"))], drag), right],
      [() => button(dialog, "Show me").click(), `Best move: ${capital(best)}. `],
    ]) {
      await button(dialog, "Try again").click();
      expect(await cellsOf(dialog)).toEqual(before);
      await attempt();
      await expect(answer).toContainText(expected);
      expect(await cellsOf(dialog)).toEqual(slid(before, best));
    }
    await button(dialog, "Next").dblclick();
    await expect(dialog).toContainText("2 of ");
    await expect(async () => {
      await dialog.getByRole("button", { name: /^(Next|Done)$/ }).click();
      await expect(dialog).toContainText("accuracy", { timeout: 300 });
    }).toPass({ intervals: [300] });
    expect([await storage(page), await state(game)]).toEqual(untouched);
  });
});

test("accuracy is set beside the player's own last games, and a friend's is not @slow", async ({
  page,
  play,
}) => {
  const game = await play();
  const figures = [];
  for (const expected of ["No other unassisted game", "Your last game: ", "Your last 2 games: "]) {
    await playOwnGame(game, DIRECTIONS);
    const before = await storage(page);
    await expect(await openFromMenu(game, "Review")).toContainText(expected + figures.join(", "));
    await press(page, "Escape");
    expect(await storage(page)).toEqual(before);
    figures.unshift(`${(await review(game)).accuracy}%`);
  }
  await page.evaluate((text) => location.assign(`#game-2048=${text}`), FALLIBLE.record);
  await expect(button(game, "My game")).toBeVisible();
  const dialog = await openFromMenu(game, "Review");
  await expect(dialog).toContainText("accuracy");
  await expect(dialog).not.toContainText(/Your last|No other/);
});

test("a game from a position link keeps its own move numbers", async ({ page, play }) => {
  const game = await play();
  await load(game, fallible({ seed: "fallible" }, 100).record);
  const share = await openFromMenu(game, "Share");
  await button(share, "This position").click();
  const link = await share.getByRole("textbox").inputValue();
  await press(page, "Escape");
  const later = Game.load(link);
  for (let turn = 0; !later.state.over; turn++) later.slide(DIRECTIONS[turn % 4]);
  await load(game, later.record);
  const { moves, turningPoints } = await review(game);
  expect(moves).toHaveLength(later.state.moves - 100);
  const card = cards(await openFromMenu(game, "Review")).first();
  expect(await numberOf(card)).toBe(turningPoints[0]);
  await button(card, "See in the replay").click();
  const { moves: made, cells } = await state(game);
  expect(made).toBe(turningPoints[0] - 1);
  expect(moves[made - 100].best).toBe(suggest(cells, "teach").best);
  await expect(game.locator(".coach-line")).toContainText(`Move ${turningPoints[0]},`);
});

test("a long game is reviewed whole, with no accuracy above 4×4 @slow", async ({ page, play }) => {
  const game = await play();
  await load(game, cycled({ size: 8 }, 6000).record);
  const dialog = await openFromMenu(game, "Review");
  await expect
    .poll(() => dialog.getByRole("progressbar").evaluate((bar) => bar.value))
    .toBeGreaterThan(0);
  await button(dialog, "Cancel").click();
  await openFromMenu(game, "Review");
  await expect(dialog.getByRole("status")).toHaveText("Reviewed 6,000 moves.", {
    timeout: 80_000,
  });
  await expect(dialog).toContainText("less to go on");
  await dialog.getByRole("slider").focus();
  await press(page, "Enter");
  await expect(game.locator(".coach-line")).toContainText("Move 1,");
});

test("none, one and two moves are each said properly", async ({ page, play }) => {
  const game = await play();
  for (const [moves, words] of [
    /board Analyse each move/,
    /^Reviewed 1 move\./,
    /^Reviewed 2 moves\./,
  ].entries()) {
    await load(game, cycled({ seed: "few" }, moves).record);
    if (moves)
      await expect((await openFromMenu(game, "Review")).getByRole("status")).toHaveText(words);
    else await expect(await openFromMenu(game, "Learn")).toHaveText(words);
    await press(page, "Escape");
    expect((await review(game)).accuracy).toBe(null);
  }
});

test("a review does not fault autoplay, even after a reload @slow", async ({ page, play }) => {
  const game = await play({ seed: "auto" });
  await press(page, "p");
  await button(game, "Speed 4/s").click();
  await button(game, "Speed 16/s").click();
  await expect
    .poll(async () => (await state(game)).moves, { timeout: 70_000 })
    .toBeGreaterThan(400);
  const { accuracy, moves, turningPoints } = await review(await play({ seed: "auto" }));
  expect([accuracy, turningPoints]).toEqual([null, []]);
  expect(new Set(moves.map(({ grade }) => grade))).toContain("good");
});

test("review() rejects when its element leaves", async ({ play }) => {
  const game = await play();
  await review(game);
  await load(game, cycled({ size: 8 }, 5000).record);
  const code = await game.evaluate(async (element) => {
    const reviewing = element.review().catch(({ code }) => code);
    await new Promise((resolve) => setTimeout(resolve));
    element.remove();
    return reviewing;
  });
  expect(code).toBe("not-ready");
});

for (const [lang, theme] of [
  ["en", "light"],
  ["zh-CN", "dark"],
]) {
  test(`axe finds nothing in the review, a lesson or a comment in ${lang}, ${theme} @slow`, async ({
    page,
    play,
  }) => {
    const words = JSON.parse(readFileSync(`${ROOT}www/lang/${lang}/coach.json`, "utf8"));
    // Or axe may catch a move's points as they fade.
    await page.emulateMedia({ reducedMotion: "reduce" });
    const game = await play({ lang, theme });
    await load(game, FALLIBLE.record);
    await game.locator(".outcome button").nth(-2).click();
    const dialog = game.getByRole("dialog");
    await cards(dialog).first().waitFor();
    await expect(dialog).not.toContainText(/[{|]|undefined/);
    await expectAccessible(page);
    await dialog.locator(".diagnosis button").last().click();
    await button(dialog, words.showMe).click();
    await expectAccessible(page);
    await press(page, "Escape");
    await game.locator(".outcome button").nth(-2).click();
    await button(dialog, words.watch).first().click();
    await game.evaluate((element) => element.hint());
    await expectAccessible(page);
    await press(page, "ArrowRight");
    await expectAccessible(page);
  });
}
