import { pathToFileURL } from "node:url";
import {
  button,
  centre,
  DIRECTIONS,
  expect,
  Game,
  KEYS,
  LAST_MOVE,
  NEARLY_WON,
  part,
  press,
  ROOT,
  record,
  shown,
  startSite,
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
  await expect(part(game, "score")).toHaveText(`${twin.state.score}`);
  await expect(part(game, "best")).toHaveText(`${twin.state.score}`);
  await expect(game.locator("p", { hasText: "Game over" })).toBeVisible();
  await press(page, "u");
  expect(await state(game)).toMatchObject({ over: false, assisted: true });
});

test("200 keys with no pause end on the same screen as slow play", async ({ page, play }) => {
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
    ["Meta+z", "Meta+Shift+Z"],
  ]) {
    await press(page, undo);
    expect((await state(game)).moves).toBe(0);
    await press(page, redo);
    expect(await shown(game)).toEqual(played);
  }
  await part(game, "undo").click();
  await press(page, "ArrowLeft");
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
});

test("the win prompt comes once, survives a reload and closes by key", async ({ page, play }) => {
  const game = await play({ position: NEARLY_WON });
  const prompt = game.locator("p", { hasText: "You made 2048!" });
  await press(page, "ArrowLeft");
  await page.reload();
  await expect(prompt).toBeVisible();
  await press(page, "Enter");
  await expect(prompt).toBeHidden();
  await press(page, "u", "ArrowLeft");
  expect((await state(game)).won).toBe(true);
  await expect(prompt).toBeHidden();

  await part(game, "new-game").click();
  await press(page, "ArrowLeft", "Enter");
  expect((await state(game)).won).toBe(true);
  await expect(prompt).toBeHidden();
});

test("a move that wins and ends the game says both", async ({ page, play }) => {
  const game = await play({ position: LAST_MOVE });
  await press(page, "ArrowLeft");
  await expect(game.locator("p", { hasText: "You made 256! Game over" })).toBeVisible();
});

test("the size is chosen by button, and New game keeps it", async ({ play }) => {
  const game = await play();
  await button(game, "Board size 4×4").click();
  await button(game, "3×3").click();
  const first = await record(game);
  await part(game, "new-game").click();
  expect(await state(game)).toMatchObject({ size: 3, goal: 256 });
  expect(await record(game)).not.toBe(first);
});

for (const [file, requests] of [
  ["index.html", 4],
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

test("the small page in the manual plays a whole game on Game alone", async ({ page }) => {
  const checkout = await startSite(ROOT);
  await page.goto(`${checkout.url}/docs/minimal.html`);
  const cells = page.locator("#board > div");
  await expect(cells).toHaveCount(16);
  await expect(async () => {
    await press(page, ...KEYS, ...KEYS, ...KEYS, ...KEYS, ...KEYS, ...KEYS);
    expect(await page.getByRole("status").textContent()).toMatch(/^Score [1-9]\d+. Game over/);
  }).toPass({ intervals: [0] });
  expect(Game.load((await cells.allTextContents()).join(" ")).state.over).toBe(true);
  checkout.close();
});
