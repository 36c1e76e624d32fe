// Replays from elsewhere, analysis, the clock and strict play.
import errors from "../../www/lang/en/errors.json" with { type: "json" };
import {
  button,
  expect,
  KEYS,
  LAST_MOVE,
  openFromMenu,
  part,
  press,
  ready,
  state,
  test,
} from "../support/fixtures.js";

const ENDGAME = "16384 8192 1024 . / 4096 2048 512 . / 256 128 4 2 / 2 2 2 2";

test("a .vrs file opens from its Latin-1 bytes, with its own times", async ({ play }) => {
  const game = await play({ clock: "" });
  const dialog = await openFromMenu(game, "Import");
  // Down, after 4,096 + 48 × 132 ms.
  const buffer = Buffer.from("4x4-1_00000gÄrN", "latin1");
  await dialog.locator("input[type=file]").setInputFiles({ name: "a.vrs", mimeType: "", buffer });
  await expect(game.getByRole("slider")).toHaveValue("1");
  expect((await state(game)).cells.slice(12)).toEqual([2, 2, 0, 2]);
  await expect(part(game, "clock")).toHaveText("1 move 0:10");
});

test("analysis shows exact odds on each move, and whose chance it is where there are none", async ({
  page,
  play,
}) => {
  const game = await play({ position: ENDGAME });
  await openFromMenu(game, "Analyse each move");
  await expect(game.locator(".marker.up")).toHaveText("81.18%");
  // It shifts the big tiles, so it has no exact odds.
  await expect(game.locator(".marker.right")).toHaveText("Risky");
  await expect(game.locator(".coach-line")).toContainText("Chance to make 128. Exact");

  await game.evaluate((element) => element.load("2 2 . . / . 4 . . / . . . . / . . . 8"));
  await expect(game.locator(".coach-line")).toBeHidden();
  await openFromMenu(game, "Analyse each move");
  await expect(game.locator(".marker")).toHaveText(Array(4).fill(/^\d+\.\d%$/));
  const place = await part(game, "board").boundingBox();
  await press(page, "ArrowLeft", "ArrowDown");
  await expect(game.locator(".marker.primary")).toBeVisible();
  await expect(game.locator(".coach-line")).toContainText("A practised player’s chance of 2048.");
  expect(await part(game, "board").boundingBox()).toEqual(place);
  await button(game, "Stop").click();
  await expect(game.locator(".marker")).toHaveCount(0);
});

test("a position is set with the editor, and tried with a tally", async ({ page, embed }) => {
  const game = await embed("<game-2048></game-2048>");
  const dialog = await openFromMenu(game, "Try a position");
  await dialog.getByRole("textbox").fill("1024 . . . / . . . . / . . . . / . . . 2");
  await dialog.getByRole("radio", { name: "1024" }).check();
  await button(dialog, "Row 1, column 2: empty").click();
  await expect(dialog.locator(".result")).toContainText(
    /Make a new 2048. A practised player does so about (99|100)%/,
  );
  await button(dialog, "Play from here").click();
  const line = game.locator(".coach-line");
  await expect(line).toContainText("You: 0 of 0.");
  await press(page, "ArrowLeft");
  await expect(line).toContainText("Made it! You: 1 of 1. A practised player");
  await press(page, "Enter", "ArrowDown");
  await button(line, "Try again").click();
  await expect(line).toContainText("You: 1 of 2.");
  expect((await state(game)).moves).toBe(0);
});

test("a pasted board that is refused is not played, and its error stays", async ({ play }) => {
  const game = await play();
  const dialog = await openFromMenu(game, "Try a position");
  await expect(dialog.locator(".result")).toContainText("Make a new 2048.");
  await dialog.getByLabel("Or paste a board").fill("2 4 8 / 2 4 / 2 4 8");
  const error = await dialog.locator(".result").textContent();
  await button(dialog, "Play from here").click();
  await game.evaluate((element) => element.review());
  await expect(dialog.locator(".result")).toHaveText(error);
  expect(error).not.toContain("Make a new");
});

test("only what the page has switched on is locked in Settings", async ({ page, play }) => {
  const game = await play();
  for (const isOn of [true, false]) {
    const dialog = await openFromMenu(game, "Settings");
    for (const name of ["Clock", "Strict play"])
      await dialog.getByRole("switch", { name }).setChecked(isOn);
    if (isOn) await press(page, "Escape");
  }
  await game.getByLabel("Language").selectOption("简体中文");
  await expect(game.getByRole("dialog")).toHaveAccessibleName("设置");
  await expect(game.locator("[role=switch]:is(:checked, :disabled)")).toHaveCount(0);
  await game.getByLabel("语言").selectOption("auto");
  const clock = (await openFromMenu(await play({ clock: "" }), "Settings")).getByLabel("Clock");
  expect([await clock.isChecked(), await clock.isDisabled()]).toEqual([true, true]);
});

test("the clock stops in a dialog and while hidden, and outlasts a reload and a wrong time", async ({
  page,
  play,
}) => {
  await page.clock.install();
  const game = await play();
  const clock = part(game, "clock");
  await expect(clock).toBeHidden();
  await (await openFromMenu(game, "Settings")).getByLabel("Clock").check();
  await press(page, "Escape");
  await part(game, "board").focus();
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(page, ...KEYS);
  await page.clock.runFor(61_000);
  await expect(clock).toHaveText(/\d moves 1:01/);

  await clock.click();
  await expect(game.getByRole("dialog", { name: "Splits" })).toContainText("512");
  await page.clock.runFor(30_000);
  await press(page, "Escape");
  await expect(game.getByRole("dialog")).toHaveCount(0);
  await page.clock.setSystemTime(0);
  await page.clock.runFor(2000);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await page.clock.runFor(30_000);
  await expect(clock).toContainText("1:03");
  await expect(game.getByRole("status")).not.toContainText("1:0");
  await page.clock.resume();
  await page.reload();
  await expect(part(await ready(page), "clock")).toContainText(/1:0[3-9]/);
});

test("strict play refuses keys, buttons and scripts, and the result says so", async ({
  page,
  play,
}) => {
  const game = await play({ strict: "", position: "128 64 64 / 16 32 8 / 8 16 32" });
  await press(page, "ArrowLeft", "u", "i", "p", "Backspace");
  await expect(part(game, "message")).toContainText("until the game is over");
  await expect(button(game, "Hint")).toHaveAttribute("aria-disabled", "true");
  expect(await game.evaluate((element) => element.hint().catch(({ code }) => code))).toBe(
    "strict-play",
  );
  expect(await game.evaluate((element) => element.undo())).toMatchObject({
    moves: 1,
    assisted: false,
  });

  const setting = (await openFromMenu(game, "Settings")).getByLabel("Strict play");
  expect([await setting.inputValue(), await setting.isDisabled()]).toEqual(["on", true]);
  await press(page, "Escape");
  await part(game, "board").focus();

  await game.evaluate((element, position) => element.load(position), LAST_MOVE);
  await press(page, "ArrowLeft");
  await expect(game.locator(".ending")).toContainText("Strict play.");
  await press(page, "Enter");
  expect(await state(game)).toMatchObject({ moves: 0, over: false });
});

test("Embed writes a clock, strict play and the daily puzzle", async ({ play }) => {
  const dialog = await openFromMenu(await play(), "Embed");
  const code = dialog.getByLabel("Code to paste");
  for (const name of ["Clock", "Strict play"]) await dialog.getByLabel(name).check();
  await expect(code).toHaveValue(/\?clock=&amp;strict=/);
  await dialog.getByRole("radio", { name: "Daily" }).check();
  await dialog.getByRole("combobox", { name: "Daily" }).selectOption("puzzle");
  await expect(code).toHaveValue(/\?daily=puzzle&amp;theme/);
});

test("a file that is no game is refused from its start", async ({ page, play }) => {
  await page.addInitScript(() => {
    const { readAsText } = FileReader.prototype;
    FileReader.prototype.readAsText = function (file, encoding) {
      window.bytesRead = (window.bytesRead ?? 0) + file.size;
      readAsText.call(this, file, encoding);
    };
  });
  const dialog = await openFromMenu(await play(), "Import");
  const buffer = Buffer.alloc(1_000_000, "\0\0\0 ftypisom");
  await dialog.locator("input[type=file]").setInputFiles({ name: "a.mp4", mimeType: "", buffer });
  await expect(dialog.getByRole("status")).toContainText(errors["not-a-game"]);
  expect(await page.evaluate("bytesRead")).toBeLessThan(20_000);
});
