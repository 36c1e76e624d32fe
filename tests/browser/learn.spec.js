// Learn, and the diagnosis that leads to it.
import { load } from "../support/coach.js";
import {
  button,
  cycled,
  downloaded,
  expect,
  KEYS,
  openFromMenu,
  press,
  ready,
  state,
  test,
} from "../support/fixtures.js";
import { clearStorage } from "../support/saves.js";

test.use({ viewport: { width: 375, height: 553 } });

const LESSONS = [
  "The corner",
  "Line up merges",
  "The snake",
  "A way out",
  "Finishing on a full board",
];
const lesson = (game, name) => game.locator(".lessons button", { hasText: name });

test("every try in every lesson has a verdict and a reason @slow", async ({ page, play }) => {
  await page.clock.install();
  const game = await play();
  const dialog = await openFromMenu(game, "Learn");
  await expect(dialog).toContainText("Your next aim: 256");
  for (const name of LESSONS) {
    await expect(lesson(game, name)).toHaveClass(/primary/);
    await lesson(game, name).click();
    for (const last of [false, false, false, true]) {
      await expect(dialog.locator(".result")).toContainText("find a good move");
      const said = [];
      for (const key of KEYS) {
        await press(page, key);
        said.push(await dialog.locator(".result").textContent());
      }
      expect(
        said.filter((text) => !/^(Yes!|No, .*?\.|\w+ is blocked\.) \w+.* .*\.$/.test(text)),
      ).toEqual([]);
      expect(said.join()).toMatch(/Yes!.*No,|No,.*Yes!/);
      await page.clock.fastForward(1000);
      await button(dialog, last ? "Done" : "Next").click();
    }
  }
  await expect(game.locator(".lessons .is-done")).toHaveCount(5);
  expect(await state(game)).toMatchObject({ moves: 0, assisted: false });
});

test("progress outlasts a reload, and goes with an export", async ({ page, play }) => {
  let game = await play();
  await press(page, ...KEYS);
  await openFromMenu(game, "Learn");
  await lesson(game, "The corner").click();
  await button(game, "Left").click();
  await page.reload();
  await openFromMenu(await ready(page), "Learn");
  await lesson(game, "The corner 1 of 4").click();
  await expect(game.locator(".result")).toContainText("Board 2 of 4");
  await press(page, "Escape");
  await openFromMenu(game, "Past games");
  const text = await downloaded(page, button(game, "Export all"));

  await clearStorage(page);
  game = await play();
  const dialog = await openFromMenu(game, "Import");
  await dialog.getByRole("textbox").fill(text);
  await button(dialog, "Open").click();
  await expect(dialog).toContainText("Games imported: 1.");
  await press(page, "Escape");
  await openFromMenu(game, "Learn");
  await expect(lesson(game, "The corner")).toContainText("1 of 4");
});

test("a board that was skipped or shown is not counted", async ({ page, play }) => {
  await page.clock.install();
  const game = await play();
  await openFromMenu(game, "Learn");
  await lesson(game, "The corner").click();
  for (const name of ["Show me", "Next", "Left", "Down", "Right", "Next", "Next", "Done"]) {
    await page.clock.fastForward(1000);
    await button(game, name).click();
  }
  await expect(lesson(game, "The corner")).toHaveText("1. The corner");
});

test("the lessons are there in a puzzle and in strict play, but no help with that game", async ({
  play,
}) => {
  for (const query of [{ daily: "puzzle" }, { strict: "" }]) {
    const dialog = await openFromMenu(await play(query), "Learn");
    await expect(dialog.locator(".lessons button")).toHaveCount(5);
    await expect(dialog.locator(".choices button")).toHaveText(["More puzzles: level 1"]);
  }
});

test("a beginner's loss gets one diagnosis, no chance, and a way to play on or to learn", async ({
  page,
  play,
}) => {
  const game = await play();
  await load(game, cycled({ seed: "beginner" }, 999).record);
  await button(game, "Review").click();
  const dialog = game.getByRole("dialog");
  const headline = dialog.locator("h3").first();
  await expect(headline).toHaveText(/^You lost the corner at move \d+\.$/);
  const number = Number((await headline.textContent()).match(/\d+/));
  await expect(button(dialog, "Play from there").first()).toBeInViewport({ ratio: 1 });
  await expect(dialog).toContainText("Empty cells on your board");
  await expect(dialog).not.toContainText(/chance of/i);
  await button(dialog, "Lesson: The corner").click();
  await expect(dialog).toHaveAccessibleName("The corner");
  await press(page, "Escape");
  await button(game, "Review").click();
  await button(dialog, "Play from there").first().click();
  await expect.poll(() => state(game)).toMatchObject({ moves: number - 1, over: false });
});

test("Next mistake reaches every mistake and blunder, and a hint keeps the grade", async ({
  play,
}) => {
  const game = await play();
  await load(game, cycled({ seed: "beginner" }, 999).record);
  const { moves } = await game.evaluate((element) => element.review());
  const slips = [...moves.keys()].filter((at) => ["mistake", "blunder"].includes(moves[at].grade));
  await button(game, "Review").click();
  await button(game, "See in the replay").first().click();
  await game.getByRole("slider").fill("0");
  const line = game.locator(".coach-line");
  for (const at of slips) {
    await button(game, "Next mistake").click();
    await expect(line).toContainText(new RegExp(`Move ${at + 1}, \\w+: ${moves[at].grade}`));
  }
  await expect(button(game, "Next mistake")).toBeDisabled();
  await game.evaluate((element) => element.hint());
  await expect(line).toContainText(`Move ${slips.at(-1) + 1},`);
  await button(line, "Review").click();
  await expect(game.getByRole("button", { name: /^Practise these \d\d mistakes/ })).toBeVisible();
});

test("over a beginner's game, hints are short, give no figure, and tell each tip once", async ({
  play,
}) => {
  const game = await play({ seed: "words" });
  const hints = await game.evaluate(async (element) => {
    const said = [];
    while (!element.state.over) {
      await element.hint();
      said.push(element.shadowRoot.querySelector(".coach-line").textContent);
      ["left", "down", "right", "up"].find((way) => element.move(way).moved);
    }
    return said;
  });
  expect(hints.join(" ").split(" ").length / hints.length).toBeLessThan(12);
  expect(hints.filter((hint) => /%|\{|undefined/.test(hint))).toEqual([]);
  const tips = hints.flatMap((hint) => hint.match(/\. [A-Z]\w+/) ?? []);
  expect(new Set(tips).size).toBe(tips.length);
});

test("a hint rings the tiles that it speaks of, until the next move", async ({ page, play }) => {
  const game = await play({ position: ". . . . / . . . . / 2 32 32 32 / 256 64 16 4" });
  await button(game, "Hint").click();
  const sentence = "Left: it makes a new 64 beside your 64.";
  await expect(game.locator(".coach-line")).toHaveText(sentence);
  await expect(game.locator("[aria-live]")).toHaveText(sentence);
  await expect(game.locator(".ringed")).toHaveText(["32", "32", "64"]);
  await press(page, "ArrowLeft");
  await expect(game.locator(".ringed")).toHaveCount(0);
});
