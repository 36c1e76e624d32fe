// The element's own size. `tests/hosts/browsers.spec.js` has the same in the other engines.
import { expect, test } from "../support/fixtures.js";
import { layoutPost, misplaced } from "../support/layouts.js";

for (const [width, height, isOld] of [
  [700, 900, false],
  [343, 553, false],
  [700, 390, false],
  [700, 900, true],
]) {
  test(`${isOld ? "an old" : "the"} snippet is right in any layout of ${width}×${height}`, async ({
    page,
    site,
  }) => {
    await page.setViewportSize({ width: width + 32, height });
    await page.goto(site.post(layoutPost(width, isOld)));
    expect(await page.evaluate(`(${misplaced})(${width}, ${isOld})`)).toEqual([]);
  });
}

test("the manual's rule centres the game and lets it grow", async ({ page, embed }) => {
  await page.setViewportSize({ width: 1000, height: 900 });
  const game = await embed(
    "<style>game-2048 { margin-inline: auto; max-width: 600px; }</style><game-2048></game-2048>",
  );
  expect(await game.boundingBox()).toMatchObject({ x: 200, width: 600, height: 768 });
});
