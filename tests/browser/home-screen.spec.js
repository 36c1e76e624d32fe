// Safari's invitation to the home screen, and the way for the games to follow.
import { devices } from "@playwright/test";
import { button, expect, LAST_MOVE, part, press, ready, test, visit } from "../support/fixtures.js";
import { clearStorage } from "../support/saves.js";

async function finishGame(page, game) {
  await game.evaluate((element, text) => void element.load(text), LAST_MOVE);
  await press(page, "ArrowLeft");
}

test("other browsers keep their storage, so nobody is invited there", async ({ page, play }) => {
  const game = await play();
  await finishGame(page, game);
  await expect(button(game, "Play again")).toBeVisible();
  await expect(part(game, "message")).toBeHidden();
});

test.describe("in Safari", () => {
  const { userAgent } = devices["iPhone 13"];
  test.use({
    userAgent,
    viewport: { width: 375, height: 553 },
    permissions: ["clipboard-read", "clipboard-write"],
  });

  test("a player is invited once, and pastes their games into the empty app", async ({
    page,
    play,
    site,
  }) => {
    const game = await play();
    await expect(part(game, "message")).toBeHidden();
    await finishGame(page, game);
    await part(game, "new-game").click();
    await expect(button(game, "Keep my games")).toBeInViewport({ ratio: 1 });
    await button(game, "Keep my games").click();
    await button(game, "Copy my games").click();
    await expect(game.getByRole("dialog")).toContainText("Copied.");

    await page.reload();
    await finishGame(page, await ready(page));
    await part(game, "new-game").click();
    await expect(part(game, "message")).toBeHidden();

    await clearStorage(page);
    await page.addInitScript(() => Object.defineProperty(navigator, "standalone", { value: true }));
    await button(await visit(page, site.url), "Paste my games").click();
    await expect(game.getByRole("dialog")).toContainText("Games imported: 1.");
  });

  test("an empty app says where to copy from, if the clipboard holds something else", async ({
    page,
    play,
  }) => {
    await page.addInitScript(() => Object.defineProperty(navigator, "standalone", { value: true }));
    const game = await play();
    await page.evaluate(() => navigator.clipboard.writeText("a shopping list"));
    await button(game, "Paste my games").click();
    await expect(part(game, "message")).toContainText("First, in Safari");
    await expect(button(game, "Paste my games")).toBeVisible();
  });
});
