import { iframeSnippet } from "../../www/page/embed/snippets.js";
import {
  centre,
  expect,
  KEYS,
  openFromMenu,
  part,
  press,
  ready,
  state,
  swipe,
  test,
} from "../support/fixtures.js";

const POST = (
  attributes,
) => `<input id="before"><game-2048 position=". . . . / . . . . / . 8 . . / . . . ." ${attributes}></game-2048>
  <textarea></textarea><div contenteditable>x</div><div style="height:3000px"></div>
  <script>heard = []; for (const type of ["keydown", "keyup"]) document.addEventListener(type, (event) => heard.push(event.key), true)</script>`;

test("keys are the game's only while it has focus", async ({ page, embed }) => {
  const game = await embed(POST(""));
  await expect(game.getByText("Click or tap the board")).toBeVisible();
  expect(await page.evaluate(() => document.activeElement.localName)).toBe("body");
  await press(page, "ArrowLeft", "s");
  expect((await state(game)).moves).toBe(0);

  await part(game, "board").click();
  await expect(game.getByText("Click or tap the board")).toBeHidden();
  await press(page, ...KEYS, "s", "x", "Escape", "ArrowLeft");
  expect((await state(game)).moves).toBeGreaterThan(2);
  expect(await page.evaluate(() => [scrollY, heard.join(" ")])).toEqual([
    0,
    "ArrowLeft ArrowLeft s s x x ArrowLeft ArrowLeft",
  ]);
});

test("a focused board that is scrolled out of sight gives the keys back", async ({
  page,
  embed,
}) => {
  const game = await embed(POST(""));
  await part(game, "board").click();
  await page.evaluate(() => scrollTo(0, 1500));
  await expect(part(game, "board")).not.toBeInViewport();
  await press(page, "ArrowDown");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(1500);
  expect((await state(game)).moves).toBe(0);
});

test("Tab goes through the game and out", async ({ page, embed }) => {
  await embed(POST('controls="minimal"'));
  await page.locator("#before").focus();
  await press(page, "Tab", "Tab", "Tab");
  await expect(page.locator("textarea")).toBeFocused();
});

test("keyboard=page takes arrows anywhere but in fields, and never letters", async ({
  page,
  embed,
}) => {
  const game = await embed(POST('keyboard=" PAGE "'));
  await press(page, "w", "a", "s", "d");
  for (const field of ["textarea", "[contenteditable]", "#before"]) {
    await page.locator(field).pressSequentially("hard works");
    await press(page, ...KEYS);
  }
  await expect(page.locator("textarea")).toHaveValue("hard works");
  expect((await state(game)).moves).toBe(0);
  await page.locator("#before").blur();
  await press(page, ...KEYS);
  expect((await state(game)).moves).toBeGreaterThan(2);
});

test("typing in a dialog neither plays nor reaches the host", async ({ page, embed }) => {
  const game = await embed(POST('keyboard="page"'));
  const field = (await openFromMenu(game, "Import")).getByRole("textbox");
  await field.pressSequentially("hard works");
  await press(page, ...KEYS);
  await expect(field).toHaveValue("hard works");
  expect([(await state(game)).moves, await page.evaluate(() => heard)]).toEqual([0, []]);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

  for (const kind of ["element", "iframe"]) {
    test(`a reader scrolls past an ${kind} until they tap it`, async ({ page, site, embed }) => {
      const frame = iframeSnippet({ position: ". . . / . 8 . / . . ." }).replace(
        "/2048/",
        `${site.url}/`,
      );
      if (kind === "iframe")
        await page.goto(site.post(`${frame}<div style="height:3000px"></div>`));
      const game =
        kind === "iframe" ? await ready(page.frameLocator("iframe")) : await embed(POST(""));
      await swipe(page, [await centre(part(game, "board"))], [0, -80]);
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
      expect((await state(game)).moves).toBe(0);

      // A tap during the fling would only stop it.
      await expect(async () => {
        await part(game, "board").tap();
        await expect(part(game, "board")).toBeFocused({ timeout: 300 });
      }).toPass();
      const scrolled = await page.evaluate(() => scrollY);
      await swipe(page, [await centre(part(game, "board"))], [0, -80]);
      expect([(await state(game)).moves, await page.evaluate(() => scrollY)]).toEqual([
        1,
        scrolled,
      ]);
    });
  }
});

for (const [width, height] of [
  [240, 400],
  [480, 648],
  [700, 400],
  [300, 300],
]) {
  test(`a ${width}×${height} iframe has no scrollbars and takes no focus`, async ({
    page,
    site,
  }) => {
    await page.goto(
      site.post(
        `<iframe width="${width}" height="${height}" src="/?size=5&theme=dark&coach=/x.js&share-url=/y"></iframe>`,
      ),
    );
    const game = await ready(page.frameLocator("iframe"));
    const inside = await game.evaluate((element) => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return [
        scrollWidth,
        scrollHeight,
        element.state.size,
        element.getAttribute("coach"),
        element.getAttribute("share-url"),
      ];
    });
    expect(inside).toEqual([width, height, 5, null, null]);
    expect(await page.evaluate(() => document.activeElement.localName)).toBe("body");
  });
}
