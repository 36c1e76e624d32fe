import { readFileSync } from "node:fs";
import { contrast, everyTile, tileColours, VISIONS } from "../support/colours.js";
import {
  button,
  expect,
  LAST_MOVE,
  openFromMenu,
  part,
  playOut,
  press,
  ROOT,
  test,
} from "../support/fixtures.js";

for (const [width, height, least] of [
  [320, 568, 300],
  [390, 844, 370],
  [844, 390, 360],
  [1366, 657, 570],
]) {
  test(`at ${width}×${height} the board is large, whole and still`, async ({ page, play }) => {
    await page.setViewportSize({ width, height });
    const game = await play({ position: LAST_MOVE });
    const box = await part(game, "board").boundingBox();
    expect(box.width).toBeGreaterThan(least);
    expect(box.height).toBeCloseTo(box.width, 0);
    await expect(part(game, "board")).toBeInViewport({ ratio: 1 });

    await press(page, "ArrowLeft");
    expect(await part(game, "board").boundingBox()).toEqual(box);
    await game.evaluate(
      (element) => element.load(`${2 ** 39} ${2 ** 39} . / . . . / . . .`) && element.move("left"),
    );
    expect(await part(game, "board").boundingBox()).toEqual(box);
    const page_ = await page.evaluate(() => [
      document.documentElement.scrollWidth,
      document.documentElement.scrollHeight,
    ]);
    expect(page_).toEqual([width, height]);
  });
}

test("every value fits its tile and stays legible, on 8×8 on a small phone too", async ({
  page,
  play,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const size of [5, 8]) {
    const game = await play({ position: everyTile(size) });
    const tiles = await part(game, "tile").evaluateAll((tiles) =>
      tiles.map((tile) => ({
        fonts: [null, "::after"]
          .map((pseudo) => getComputedStyle(tile, pseudo))
          .map(({ content, fontSize }) => (content === "none" ? 0 : parseFloat(fontSize)))
          .sort((a, b) => a - b),
        overflow: tile.scrollWidth - tile.clientWidth,
      })),
    );
    for (const { fonts, overflow } of tiles) {
      expect([fonts[0], overflow]).toEqual([0, 0]);
      expect(fonts[1]).toBeGreaterThanOrEqual(10);
    }
  }
});

for (const theme of ["light", "dark"]) {
  test(`${theme} tiles are readable, and neighbours differ in brightness for any eye`, async ({
    play,
  }) => {
    const game = await play({ theme, position: everyTile(5) });
    const colours = await tileColours(game);
    expect(new Set(colours.slice(0, 17).map(([tile]) => tile)).size).toBe(17);
    for (const [at, pair] of colours.entries()) {
      expect(contrast(pair), `${2 ** (at + 1)}`).toBeGreaterThanOrEqual(4.5);
      for (const vision of at > 0 ? VISIONS : []) {
        expect(contrast([pair[0], colours[at - 1][0]], vision), `${2 ** (at + 1)}`).toBeGreaterThan(
          1.2,
        );
      }
    }
  });
}

test("up to 1024, each light tile is darker than the last", async ({ play }) => {
  const colours = await tileColours(await play({ theme: "light", position: everyTile(4) }));
  const againstBlack = colours.slice(0, 10).map(([tile]) => contrast([tile, "rgb(0, 0, 0)"]));
  expect(againstBlack).toEqual(againstBlack.toSorted((a, b) => b - a));
});

for (const theme of ["light", "dark"]) {
  test(`${theme} tiles stay readable under Dark Reader`, async ({ page, embed }) => {
    const game = await embed(`<game-2048 theme="${theme}" position="${everyTile(5)}"></game-2048>`);
    const background = async () => (await tileColours(game))[0][0];
    const before = await background();
    await page.clock.install();
    await page.evaluate(readFileSync(`${ROOT}node_modules/darkreader/darkreader.js`, "utf8"));
    await page.evaluate(() => DarkReader.enable({}));
    // It recolours the digits at once, and the backgrounds in a later frame.
    await expect.poll(background).not.toBe(before);
    await page.clock.runFor(5000);
    const contrasts = (await tileColours(game)).map((pair) => contrast(pair));
    expect(Math.min(...contrasts), `${contrasts}`).toBeGreaterThan(3);
  });
}

test("Chromium's automatic dark mode leaves a light board alone", async ({ page, embed }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const game = await embed(`<game-2048 theme="light" position="${everyTile(4)}"></game-2048>`);
  const pictures = async () => [
    await part(game, "cell").first().screenshot(),
    await page.screenshot({ clip: { x: 900, y: 0, width: 9, height: 9 } }),
  ];
  const before = await pictures();
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  const after = await pictures();
  expect([after[0].equals(before[0]), after[1].equals(before[1])]).toEqual([true, false]);
});

test("the page around the game follows the chosen theme and language", async ({ page, play }) => {
  const dialog = await openFromMenu(await play(), "Settings");
  const html = page.locator("html");
  await dialog.getByLabel("Theme").selectOption("Dark");
  await expect(html).toHaveCSS("background-color", "rgb(23, 21, 26)");
  await dialog.getByLabel("Language").selectOption("简体中文");
  await expect(html).toHaveAttribute("lang", "zh-CN");
  await dialog.getByLabel("语言").selectOption("auto");
  await expect(html).toHaveAttribute("lang", "en");
});

for (const [width, attributes] of [
  [240, ""],
  [320, "daily"],
  [320, 'daily lang="zh"'],
  [480, 'controls="minimal"'],
]) {
  test(`the result fits a ${width}px <game-2048 ${attributes}> without moving the post`, async ({
    embed,
  }) => {
    const game = await embed(`<game-2048 style="width:${width}px" ${attributes}></game-2048>`);
    const { height } = await game.boundingBox();
    expect(height).toBe(width + (attributes.includes("minimal") ? 120 : 168));
    await part(game, "board").click();
    expect((await game.boundingBox()).height).toBe(height);
    await playOut(game);
    await expect(game.locator(".headline")).toHaveText(/^(Game over|游戏结束)$/);
    expect((await game.boundingBox()).height).toBe(height);
  });
}

test("on a short sideways phone with arrows, the board and the result are both whole", async ({
  page,
  play,
}) => {
  await page.setViewportSize({ width: 568, height: 260 });
  const game = await play({ daily: "" });
  await (await openFromMenu(game, "Settings")).getByLabel("On-screen arrows").check();
  await press(page, "Escape");
  await expect(button(game, "Left")).toBeInViewport({ ratio: 1 });
  await playOut(game);
  for (const shown of [part(game, "board"), game.locator(".outcome"), button(game, "Play again")]) {
    await expect(shown).toBeInViewport({ ratio: 1 });
  }
});
