import { expect, LAST_MOVE, part, press, test } from "../support/fixtures.js";

const everyTile = (size) =>
  Array.from({ length: size * size }, (_, at) => 2 ** (1 + (at % 40))).join(" ");

for (const [width, height, least] of [
  [320, 568, 300],
  [390, 844, 370],
  [844, 390, 360],
  [1366, 657, 600],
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

const linear = (colour) =>
  colour
    .match(/\d+/g)
    .slice(0, 3)
    .map((byte) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4));
/** What each channel adds to brightness in typical vision, protanopia, deuteranopia and tritanopia. */
const VISIONS = [
  [0.2126, 0.7152, 0.0722],
  [0.114, 0.7829, 0.1031],
  [0.2776, 0.667, 0.0554],
  [0.2111, 0.6994, 0.0895],
];

function contrast(colours, vision = VISIONS[0]) {
  const light = colours.map((colour) =>
    linear(colour).reduce((sum, channel, at) => sum + channel * vision[at], 0.05),
  );
  return Math.max(...light) / Math.min(...light);
}

for (const theme of ["light", "dark"]) {
  test(`${theme} tiles are readable, and neighbours differ in brightness for any eye`, async ({
    play,
  }) => {
    const game = await play({ theme, position: everyTile(5) });
    const colours = await part(game, "tile").evaluateAll((tiles) =>
      tiles.map((tile) => [getComputedStyle(tile).backgroundColor, getComputedStyle(tile).color]),
    );
    expect(new Set(colours.slice(0, 17).map(([tile]) => tile)).size).toBe(17);
    for (const [at, pair] of colours.entries()) {
      expect(contrast(pair), `${2 ** (at + 1)}`).toBeGreaterThanOrEqual(4.5);
      for (const vision of at > 0 ? VISIONS : []) {
        expect(contrast([pair[0], colours[at - 1][0]], vision), `${2 ** (at + 1)}`).toBeGreaterThan(
          1.35,
        );
      }
    }
  });
}
