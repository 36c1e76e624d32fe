import { pathToFileURL } from "node:url";
import {
  button,
  centre,
  cycled,
  DIRECTIONS,
  expect,
  Game,
  KEYS,
  LAST_MOVE,
  NEARLY_WON,
  openFromMenu,
  part,
  press,
  ROOT,
  record,
  shown,
  state,
  swipe,
  test,
  visit,
} from "../support/fixtures.js";

const MIDDLE = ". . . . / . 8 . . / . . . . / . . . .";

test("a whole game is played with the arrow keys", async ({ page, play }) => {
  const game = await play({ seed: "whole" });
  const twin = new Game({ seed: "whole" });
  for (let turn = 0; !twin.state.over; turn++) {
    twin.slide(DIRECTIONS[turn % 4]);
    await press(page, KEYS[turn % 4]);
  }
  expect(await shown(game)).toEqual(twin.state.cells);
  await expect(part(game, "score")).toHaveText(twin.state.score.toLocaleString("en"));
  await expect(part(game, "best")).toHaveText(twin.state.score.toLocaleString("en"));
  await expect(game.locator(".ending")).toContainText(/^Game overNew best: [\d,]+/);
  await press(page, "u");
  expect(await state(game)).toMatchObject({ over: false, assisted: true });
});

test("200 keys with no pause end on the same screen as slow play @slow", async ({ page, play }) => {
  const game = await play({ seed: "fast", size: 6 });
  const twin = new Game({ seed: "fast", size: 6 });
  const turns = Array.from({ length: 200 }, (_, turn) => (turn * turn + (turn >> 2)) % 4);
  await Promise.all(turns.map((turn) => page.keyboard.down(KEYS[turn])));
  for (const turn of turns) twin.slide(DIRECTIONS[turn]);
  expect(await shown(game)).toEqual(twin.state.cells);
  await expect(game.locator(".tile")).toHaveCount(36);
  await expect
    .poll(() => game.evaluate((element) => element.shadowRoot.getAnimations().length))
    .toBe(0);
});

test("tiles slide from where they were", async ({ play }) => {
  const game = await play({ position: ". . . 8 / . . . . / . . . . / . . . ." });
  const [tile, origin] = await game.evaluate(async (element) => {
    element.move("left");
    await new Promise(requestAnimationFrame);
    for (const animation of element.shadowRoot.getAnimations()) animation.pause();
    const cells = element.shadowRoot.querySelectorAll("[part=cell]");
    return [cells[0].firstChild, cells[3]].map((node) => node.getBoundingClientRect().x);
  });
  expect(tile).toBeCloseTo(origin, 0);
});

test("WASD goes by position and hjkl by letter; modified and IME keys are left alone", async ({
  play,
}) => {
  const game = await play({ position: MIDDLE });
  const eightAfter = (init) =>
    part(game, "board").evaluate((board, init) => {
      const { host } = board.getRootNode();
      host.newGame();
      const event = new KeyboardEvent("keydown", {
        ...init,
        bubbles: true,
        composed: true,
        cancelable: true,
      });
      return [board.dispatchEvent(event), host.state.cells.indexOf(8)];
    }, init);
  for (const [key, code, index] of [
    ["z", "KeyW", 1],
    ["q", "KeyA", 4],
    ["ы", "KeyS", 13],
    ["D", "KeyD", 7],
    ["k", "KeyV", 1],
    ["h", "KeyH", 4],
    ["о", "KeyJ", 13],
    ["l", "KeyL", 7],
  ]) {
    expect(await eightAfter({ key, code })).toEqual([false, index]);
  }
  for (const flag of ["ctrlKey", "altKey", "metaKey", "isComposing"]) {
    expect(await eightAfter({ key: "ArrowLeft", code: "ArrowLeft", [flag]: true })).toEqual([
      true,
      5,
    ]);
  }
});

test("undo and redo work by button, U and Ctrl+Z", async ({ page, play }) => {
  const game = await play({ position: MIDDLE });
  await press(page, "ArrowLeft");
  const played = await shown(game);
  for (const [undo, redo] of [
    ["u", "Shift+U"],
    ["Control+z", "Control+Shift+Z"],
    ["Backspace", "Shift+Backspace"],
    ["Meta+z", "Meta+Shift+Z"],
  ]) {
    await press(page, undo);
    expect((await state(game)).moves).toBe(0);
    await press(page, redo);
    expect(await shown(game)).toEqual(played);
  }
  await part(game, "undo").click();
  await button(game, "Redo").click();
  expect(await shown(game)).toEqual(played);
});

test("a mouse drag moves, and one that starts on a button does not press it", async ({
  page,
  play,
}) => {
  const game = await play({ position: MIDDLE });
  for (const name of ["board", "new-game"]) {
    const [x, y] = await centre(part(game, name));
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 60, y, { steps: 4 });
    await page.mouse.up();
    expect((await state(game)).cells[7]).toBe(8);
  }
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("one finger moves and two do not", async ({ page, play }) => {
    const game = await play({ position: MIDDLE });
    const [x, y] = await centre(part(game, "board"));
    await swipe(
      page,
      [
        [x - 40, y],
        [x + 40, y],
      ],
      [0, -90],
    );
    expect((await state(game)).moves).toBe(0);
    await swipe(page, [[x, y]], [0, 90]);
    await swipe(page, [await centre(part(game, "new-game"))], [-40, 0]);
    const { moves, cells } = await state(game);
    expect([moves, cells[13]]).toEqual([1, 8]);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("a flick under the board moves, and the tap right after it counts", async ({
    page,
    play,
  }) => {
    const game = await play({ position: MIDDLE });
    for (const start of [[195, 800], await centre(part(game, "board"))]) {
      await swipe(page, [start], [0, -150]);
      expect((await state(game)).cells[1]).toBe(8);
      await page.touchscreen.tap(...(await centre(part(game, "undo"))));
      await expect.poll(async () => (await state(game)).moves).toBe(0);
    }
    await part(game, "board").tap();
    await expect(part(game, "board")).toHaveCSS("outline-style", "none");
    await press(page, "ArrowLeft");
    await expect(part(game, "board")).toHaveCSS("outline-style", "solid");
  });

  test("two fingers still zoom", async ({ page, play }) => {
    const [x, y] = await centre(part(await play(), "board"));
    const session = await page.context().newCDPSession(page);
    const fingers = (apart) => [-apart, apart].map((offset, id) => ({ id, x: x + offset, y }));
    await session.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: fingers(30),
    });
    for (let apart = 40; apart <= 150; apart += 10) {
      await session.send("Input.dispatchTouchEvent", {
        type: "touchMove",
        touchPoints: fingers(apart),
      });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1.5);
  });
});

test("the win survives a reload, closes by key, and shows again when it is made again @slow", async ({
  page,
  play,
}) => {
  const game = await play({ position: NEARLY_WON });
  const prompt = game.locator("p", { hasText: "You made 2048!" });
  await press(page, "ArrowLeft");
  await page.reload();
  await expect(prompt).toBeVisible();
  await press(page, "Enter");
  await expect(prompt).toBeHidden();
  await expect(game.locator(".idle")).toContainText("Next: 4096.");
  await press(page, "u", "ArrowLeft");
  await expect(prompt).toBeVisible();
  await expect(game.locator(".confetti")).toHaveCount(1);
  await press(page, ...KEYS, ...KEYS);
  expect((await state(game)).moves).toBeGreaterThan(5);
  await expect(prompt).toBeHidden();
  await expect(game.locator(".confetti")).toHaveCount(0);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await part(game, "new-game").click();
  await press(page, "ArrowLeft");
  expect([await prompt.isVisible(), await game.locator(".confetti").count()]).toEqual([true, 0]);
});

test("a move that wins and ends the game says both", async ({ page, play }) => {
  const game = await play({ position: LAST_MOVE });
  await press(page, "ArrowLeft");
  await expect(game.locator(".ending")).toContainText(/^You made 256!.*Game over/);
});

test("the size is chosen by button, and New game keeps it", async ({ play }) => {
  const game = await play();
  const before = await record(game);
  await (await openFromMenu(game, "Board size 4×4")).getByRole("button", { pressed: true }).click();
  await expect(game.getByRole("dialog")).toBeHidden();
  expect(await record(game)).toBe(before);
  await button(await openFromMenu(game, "Board size 4×4"), "3×3").click();
  const first = await record(game);
  await part(game, "new-game").click();
  expect(await state(game)).toMatchObject({ size: 3, goal: 256 });
  expect(await record(game)).not.toBe(first);
});

for (const [file, requests] of [
  ["index.html", 5],
  ["dist/index.html", 1],
]) {
  test(`${file} opens from disk in ${requests} requests`, async ({ page }) => {
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    const game = await visit(page, pathToFileURL(ROOT + file).href);
    await press(page, ...KEYS);
    expect((await state(game)).moves).toBeGreaterThan(0);
    expect(asked).toHaveLength(requests);
  });
}

test("without WebAssembly the page says why", async ({ page, site }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto(site.url);
  await expect(part(page, "message")).toContainText("needs WebAssembly");
});

test("a browser below the floor keeps the fallback, and ready rejects", async ({ page, site }) => {
  await page.addInitScript(() => {
    delete Document.prototype.adoptedStyleSheets;
    delete ShadowRoot.prototype.adoptedStyleSheets;
    window.CSSStyleSheet = () => {
      throw new TypeError("Illegal constructor");
    };
  });
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("Safari 16.4, Chrome 108 or Firefox 121");
  await expect(page.getByText("needs JavaScript")).toBeVisible();
  const game = page.locator("game-2048");
  expect(await game.evaluate(({ ready }) => ready.catch(({ code }) => code))).toBe("old-browser");
});

test("on the standalone page every key works from the body, and a held P acts once", async ({
  page,
  play,
}) => {
  const game = await play({ replay: cycled({ size: 8 }, 2000).record });
  await part(game, "board").blur();
  await press(page, "u", "a");
  expect((await state(game)).moves).toBe(1998);
  await press(page, "?");
  const keys = game.getByRole("dialog");
  await expect(keys).toContainText(/Step.*Play or pause.*1–8/);
  await expect(keys).not.toContainText("Esc");
  await press(page, "Escape");
  await game.getByRole("slider").fill("0");
  await game.getByRole("slider").blur();
  for (let count = 0; count < 4; count++) await page.keyboard.down("p");
  await expect(button(game, "Pause")).toBeVisible();
});

test("on a phone the instruction goes after the first moves", async ({ page, play }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  const game = await play();
  await expect(game.locator(".idle")).toContainText("Join equal tiles");
  await press(page, ...KEYS, ...KEYS, ...KEYS);
  await expect(game.locator(".idle")).toHaveText("", { useInnerText: true });
});
