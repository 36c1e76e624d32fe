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
    "1. Egg\r\n2. Tadpole\r\n\r\n3. Big frog\r\n4. Heron\r\n",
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
  await button(dialog.locator(".footer"), "Undo").click();
  await button(dialog, "Copy a link").click();
  const game = await visit(page, await clipboard(page));
  await expect(page).toHaveTitle("Pond <b>");
  await expect(game).toContainText("Join equal tiles to reach Heron.");
  await page.evaluate(() => localStorage.removeItem("game-2048:maker"));
  await expect(words(await openFromMenu(game, "Make your own"), 16)).toHaveValue("Heron");
});

const tilesOf = (dialog) => dialog.locator(".ladder .tile");
const linkOf = (dialog) => dialog.getByLabel("Link", { exact: true }).inputValue();

test("typed words take the place of the sample, commas and all, and a list of the rest", async ({
  page,
  play,
}) => {
  const dialog = await openFromMenu(await play(), "Make your own");
  await words(dialog, 2).focus();
  await page.keyboard.type("Paris, France\n1,000\nOslo\nBern");
  await expect(tilesOf(dialog)).toHaveText(["Paris, France", "1,000", "Oslo", "Bern"]);
  await expect(dialog.getByLabel("Name")).toHaveValue("");
  expect(new URL(await linkOf(dialog)).searchParams.get("labels")).toBe(
    "Paris\\, France, 1\\,000, Oslo, Bern",
  );
  await words(dialog, 2).selectText();
  await page.keyboard.insertText("鼠、牛、虎");
  await expect(tilesOf(dialog)).toHaveText(["鼠", "牛", "虎"]);
  await words(dialog, 8).fill("");
  await button(dialog, "Save as one file").click();
  await expect(dialog.locator(".footer")).toHaveText("A game needs three tiles at least.");

  const session = await page.context().newCDPSession(page);
  await words(dialog, 8).focus();
  for (const text of ["貓", "貓，狗，", "貓，狗，鳥"])
    await session.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  await expect(tilesOf(dialog)).toHaveText(["鼠", "牛", "貓，狗，鳥"]);
});

test("two games with one name and as many tiles have a save each", async ({ page, play }) => {
  const dialog = await openFromMenu(await play(), "Make your own");
  const links = [];
  for (const list of ["cat, dog, owl, elk", "red, tan, sky, ink"]) {
    await paste(page, words(dialog, 2), list);
    await dialog.getByLabel("Name").fill("Spelling");
    links.push(await linkOf(dialog));
  }
  await visit(page, links[0]);
  await press(page, ...KEYS);
  expect((await state(await visit(page, links[1]))).moves).toBe(0);
  expect((await state(await visit(page, links[0]))).moves).toBeGreaterThan(0);
});

test("looking at sets loses nothing, Undo outlasts a reload, and a released draft opens", async ({
  page,
  play,
}) => {
  let game = await play();
  const skin = { name: "Pond", color: "#123456", labels: ["Egg", "Tadpole", "Frog"], pictures: [] };
  await page.evaluate(
    (skin) => localStorage.setItem("game-2048:maker", JSON.stringify({ skin, format: "script" })),
    skin,
  );
  const dialog = await openFromMenu(game, "Make your own");
  await words(dialog, 16).fill("Heron");
  for (const set of ["Space", "Elements"]) await button(dialog, set).click();
  await expect(words(dialog, 2)).toHaveValue("Hydrogen");
  game = await play();
  await openFromMenu(game, "Make your own");
  await expect(tilesOf(dialog)).toHaveText([...skin.labels, "Heron"]);
  await button(dialog.locator(".footer"), "Undo").click();
  await expect(tilesOf(dialog)).toHaveText(skin.labels);
  await expect(button(dialog.locator(".footer"), "Undo")).toBeDisabled();
});

test("pictures come in numeric order, keep their places and their clear parts, and move by key", async ({
  page,
  play,
}) => {
  const dialog = await openFromMenu(await play(), "Make your own");
  const square = async (name, fill) => {
    const url = await page.evaluate((fillStyle) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 8, height: 8 });
      Object.assign(canvas.getContext("2d"), { fillStyle }).fillRect(0, 0, 8, 8);
      return canvas.toDataURL();
    }, fill);
    return {
      name,
      mimeType: name.endsWith("gif") ? "image/gif" : "image/jpeg",
      buffer: Buffer.from(url.split(",")[1], "base64"),
    };
  };
  const broken = { name: "4.png", mimeType: "image/png", buffer: Buffer.from("no") };
  const files = [
    await square("16.jpg", "#0000"),
    await square("2.gif", "red"),
    broken,
    await square("8.jpg", "blue"),
  ];
  await dialog.locator("[type=file]").first().setInputFiles(files);
  await expect(dialog.locator(".footer")).toHaveText(/pictures: 4\.png Of a GIF, only the first/);
  const colours = () =>
    dialog.locator(".picture-button").evaluateAll((buttons) =>
      Promise.all(
        buttons.slice(0, 4).map(async ({ firstElementChild: image }) => {
          if (!image.src) return "none";
          await image.decode();
          const pen = new OffscreenCanvas(1, 1).getContext("2d");
          pen.drawImage(image, 0, 0);
          const [red, , , alpha] = pen.getImageData(0, 0, 1, 1).data;
          return alpha ? (red > 200 ? "red" : "blue") : "clear";
        }),
      ),
    );
  expect(await colours()).toEqual(["red", "none", "blue", "clear"]);
  await expect(dialog.locator(".how .lone img")).toHaveCount(1);
  await button(dialog, "Move the picture of 2 down").focus();
  await press(page, "Enter", "Enter");
  expect(await colours()).toEqual(["none", "blue", "red", "clear"]);
});

test("a list whose goal is beyond 2048 gets a warning", async ({ page, play }) => {
  const dialog = await openFromMenu(await play(), "Make your own");
  await paste(page, words(dialog, 2), [..."abcdefghijkl"].join("\n"));
  await expect(dialog.getByText("harder than 2048")).toBeVisible();
  await words(dialog, "4,096").fill("");
  await expect(dialog.getByText("harder than 2048")).toBeHidden();
});

test("a long word is hyphenated on its tile, and a shorter one stays whole", async ({ play }) => {
  const game = await play({ labels: "Mediterranean, Atlantic", position: "2 4 . / . . . / . . ." });
  await expect(part(game, "cell").first()).toHaveText("Mediterranean");
  await expect(part(game, "board").locator(".hyphenated")).toHaveText(["Mediter"]);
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

test("with no full address for it, the page names no preview image", async ({ page, play }) => {
  await play();
  await expect(page.locator('meta[property="og:image"]')).toHaveCount(0);
});

test("axe finds nothing in the maker, which fits a phone", async ({ page, play }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const dialog = await openFromMenu(await play(), "Make your own");
  await dialog.locator(".ladder .tile").first().waitFor();
  await expectAccessible(page);
  expect(await dialog.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});
