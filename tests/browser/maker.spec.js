// Menu → Make your own.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expectAccessible } from "../support/coach.js";
import {
  button,
  DIST,
  expect,
  KEYS,
  openFromMenu,
  part,
  press,
  state,
  test,
  visit,
} from "../support/fixtures.js";

const ICON = readFileSync(`${DIST}/2048-preview.png`);
const words = (dialog, tile) => dialog.getByLabel(`Words for ${tile}`, { exact: true });
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function paste(page, field, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await field.focus();
  await press(page, "ControlOrMeta+v");
}

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a pasted list becomes a game that is tried, kept, and handed on as a link @slow", async ({
  page,
  play,
}) => {
  let dialog = await openFromMenu(await play(), "Make your own");
  await dialog.getByLabel("Name").fill("Pond <b>");
  for (const list of [
    "Egg\tTadpole\tBig frog\tHeron",
    "Egg，Tadpole、Big frog, Heron",
    "1. Egg\r\n2. Tadpole\r\n\r\n3. Big, frog\r\n4. Heron\r\n",
  ]) {
    await words(dialog, 16).fill("");
    await paste(page, words(dialog, 2), list);
    await expect(dialog.locator(".ladder .tile")).toHaveText([
      "Egg",
      "Tadpole",
      "Big frog",
      "Heron",
    ]);
  }
  const preview = dialog.locator("game-2048");
  await part(preview, "board").click();
  await press(page, ...KEYS);
  expect(await state(preview)).toMatchObject({ goal: 16, canUndo: true });
  expect((await state(page.locator("main > game-2048"))).moves).toBe(0);
  await words(dialog, 32).fill("x".repeat(41));
  await expect(dialog.locator(".footer")).toHaveText(
    /^“x+…?” is too long: the limit is 40 characters\.$/,
  );
  await button(dialog, "Copy a link").click();
  await expect(dialog.locator(".footer")).toContainText("too long");
  await words(dialog, 32).fill("");

  dialog = await openFromMenu(await play(), "Make your own");
  for (const set of ["Elements", "Space"]) await button(dialog, set).click();
  await dialog.locator(".row").first().getByRole("button", { name: "Undo" }).click();
  await button(dialog, "Copy a link").click();
  const game = await visit(page, await clipboard(page));
  await expect(page).toHaveTitle("Pond <b>");
  await expect(game).toContainText("Join equal tiles to reach Heron.");
  await page.evaluate(() => localStorage.removeItem("game-2048:maker"));
  await expect(words(await openFromMenu(game, "Make your own"), 16)).toHaveValue("Heron");
});

test("typed commas and a keyboard's own paste fill the tiles, and the game has its own save", async ({
  page,
  play,
}) => {
  const game = await play();
  await press(page, ...KEYS);
  const dialog = await openFromMenu(game, "Make your own");
  const tiles = dialog.locator(".ladder .tile");
  await words(dialog, 2).selectText();
  await page.keyboard.type("Paris, Rome, Oslo");
  await expect
    .poll(async () => (await tiles.allTextContents()).slice(0, 4))
    .toEqual(["Paris", "Rome", "Oslo", "🐹"]);
  await button(dialog, "Copy a link").click();
  const link = await clipboard(page);
  await words(dialog, 2).selectText();
  await page.keyboard.insertText("鼠、牛、虎");
  await expect(tiles).toHaveText(["鼠", "牛", "虎"]);
  await words(dialog, 8).fill("");
  await button(dialog, "Save as one file").click();
  await expect(dialog.locator(".footer")).toHaveText("A game needs three tiles at least.");
  expect((await state(await visit(page, link))).moves).toBe(0);
});

test("pictures go into one file that plays from disk with its coach, and into the code for a post", async ({
  page,
  play,
  site,
}, info) => {
  const dialog = await openFromMenu(await play(), "Make your own");
  const files = Array.from({ length: 11 }, (_, at) => ({
    name: `${at}.png`,
    mimeType: "image/png",
    buffer: ICON,
  }));
  const notOne = { name: "notes.jpg", mimeType: "image/jpeg", buffer: Buffer.from("text") };
  await dialog
    .locator("input[type=file]")
    .first()
    .setInputFiles([notOne, ...files]);
  await expect(dialog.locator(".footer")).toContainText("notes.jpg");
  await expect(dialog.locator(".ladder img")).toHaveCount(11);
  await expect(words(dialog, 2)).toHaveValue("");
  await words(dialog, 2).fill('Gran\'s $& "cat"');
  await button(dialog, "Copy the code for a post").click();
  const code = await clipboard(page);
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    button(dialog, "Save as one file").click(),
  ]);
  await saved.saveAs(info.outputPath(saved.suggestedFilename()));

  const post = await visit(page, site.post(code.replace("/2048/2048.js", "/2048.js")));
  await expect(part(post, "tile").locator("img")).toHaveCount(2);
  const game = await visit(page, pathToFileURL(info.outputPath("2048.html")).href);
  await expect(part(game, "ladder").locator("img")).toHaveCount(11);
  expect(
    await part(game, "ladder")
      .locator("img")
      .first()
      .evaluate((image) => image.naturalWidth),
  ).toBe(256);
  await game.evaluate((element) => element.load("2 . . / . . . / . . .") && element.hint());
  await expect(game.getByRole("gridcell", { name: 'Gran\'s $& "cat"' })).toBeVisible();
  await expect(game.locator(".marker.primary")).toBeVisible();
});

test("Embed keeps the page's look, and saves a diagram as a picture with its alt text", async ({
  page,
  play,
}) => {
  const dialog = await openFromMenu(
    await play({ labels: "Egg,Frog", position: "4 2 . / . . . / . . ." }),
    "Embed",
  );
  await dialog.getByRole("radio", { name: "Diagram" }).check();
  await dialog.getByRole("radio", { name: "Left" }).check();
  expect(await dialog.getByLabel("Code to paste").inputValue()).toContain("labels=Egg%2C+Frog");
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    button(dialog, "Save as a picture").click(),
  ]);
  expect(readFileSync(await saved.path()).readUInt32BE(16)).toBe(960);
  await expect(dialog.getByLabel("The picture’s alt text")).toHaveValue(
    /^2048 board\. Arrow: Left\. Row 1: Frog, Egg, empty\./,
  );
});

test("the page names a preview image that is there", async ({ page, play, request }) => {
  await play();
  const address = new URL(
    await page.locator('meta[property="og:image"]').getAttribute("content"),
    page.url(),
  );
  expect((await request.get(address.href)).headers()["content-type"]).toBe("image/png");
});

test("axe finds nothing in the maker, which fits a phone", async ({ page, play }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const dialog = await openFromMenu(await play(), "Make your own");
  await dialog.locator(".ladder .tile").first().waitFor();
  await expectAccessible(page);
  expect(await dialog.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});
