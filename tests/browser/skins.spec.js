// An author's own words, pictures and colour.
import { readFileSync } from "node:fs";
import { expectAccessible, load } from "../support/coach.js";
import { contrast, everyTile, tileColours } from "../support/colours.js";
import {
  button,
  DIST,
  expect,
  openFromMenu,
  part,
  press,
  state,
  test,
} from "../support/fixtures.js";

const POND = { name: "Pond", labels: "Egg, Tadpole, Frog, Heron", goal: 16, color: "teal" };
const SCRIPTS = [
  "H",
  "Carbon dioxide gas",
  "Donaudampfschifffahrtsgesellschaft",
  "气态巨行星",
  "مرحبا بالعالم",
  "👨‍👩‍👧",
  "<b>&amp;",
  "W".repeat(40),
  "สวัสดีครับยินดีต้อนรับ",
];
const NINE = "2 4 8 / 16 32 64 / 128 256 512";
const ICON = `data:image/png;base64,${readFileSync(`${DIST}/2048-icon-192.png`).toString("base64")}`;

test("a label in any script stays text and fits its tile, from a 96 px diagram up", async ({
  embed,
}) => {
  const game = await embed(`<game-2048 data-controls="none" position="${NINE}"></game-2048>`);
  await game.evaluate((element, labels) => element.setAttribute("labels", labels.join()), SCRIPTS);
  await expect(part(game, "cell")).toHaveText(SCRIPTS);
  for (const width of [96, 200, 480]) {
    const spills = await game.evaluate((element, width) => {
      element.style.width = `${width}px`;
      return [...element.shadowRoot.querySelectorAll(".tile > span")].filter((line) => {
        const [inner, outer] = [line, line.parentNode].map((node) => node.getBoundingClientRect());
        return inner.width > outer.width || inner.top < outer.top || inner.bottom > outer.bottom;
      }).length;
    }, width);
    expect(spills, `${width}`).toBe(0);
  }
});

test("a picture is loaded before it is needed, slides, and gives way to its label if it fails", async ({
  page,
  embed,
}) => {
  const early = page.waitForRequest("**/2048-icon-512.png");
  const game = await embed(`<game-2048 position="2 2 . / 4 . . / 8 . .">
    <img data-tile="2" src="${ICON}" alt="Egg" hidden><img data-tile="8" src="/none.png" alt="Frog" hidden>
    <img data-tile="64" src="/2048-icon-512.png" loading="lazy" alt="Heron" hidden></game-2048>`);
  await early;
  await expect(part(game, "tile").locator("img")).toHaveCount(2);
  await expect(game.getByRole("gridcell", { name: "Egg" })).toHaveCount(2);
  await expect(game.getByRole("gridcell", { name: "Frog" })).toHaveText("Frog");
  const sliding = await game.evaluate(async (element) => {
    element.move("left");
    await new Promise(requestAnimationFrame);
    return element.shadowRoot.querySelectorAll(".ghost img").length;
  });
  expect(sliding).toBe(2);
});

test("a game is played by a screen reader's text alone, in the author's words", async ({
  page,
  play,
}) => {
  const game = await play({ ...POND, position: "4 4 . . / 8 . . . / . . . . / . . . ." });
  const heard = game.locator("[aria-live]");
  await expect(page).toHaveTitle("Pond");
  await expect(game.locator(".logo")).toHaveText("Pond");
  await press(page, "1");
  await expect(heard).toHaveText("Row 1: Tadpole, Tadpole, empty, empty.");
  await press(page, "ArrowLeft");
  await expect(heard).toContainText(/Merged Frog\. New (Egg|Tadpole) at/);
  await press(page, "i");
  await expect(heard).toContainText("Up: it makes a new Heron.");
  await press(page, "ArrowUp");
  await expect(heard).toContainText("You made Heron!");
  expect((await state(game)).cells[0]).toBe(16);
  await expect(await openFromMenu(game, "Review")).not.toContainText(/\b16\b/);
  await expect(await play({ ...POND, position: "4 4 8 / . . . / . . .", moves: 2 })).toContainText(
    "Make Heron in 2 moves.",
  );
});

test("the ladder shows what is reached, and leads to the numbers", async ({ page, play }) => {
  const game = await play({ ...POND, position: "8 2 . / . . . / . . ." });
  await expect(part(game, "ladder").locator(".unreached")).toHaveText(["Heron"]);
  await button(game, "The tiles in order. Next: Heron.").click();
  await expect(game.getByRole("listitem")).toHaveCount(4);
  const number = () =>
    part(game, "tile")
      .first()
      .evaluate((tile) => getComputedStyle(tile, "::after").content);
  expect(await number()).toBe("none");
  await game.getByLabel("Numbers on the tiles").check();
  await expect.poll(number).toBe('"8"');
  await press(page, "Escape");
  await game.evaluate((element) => element.removeAttribute("labels"));
  await expect(part(game, "cell").first()).toHaveText("8");
  await expect(part(game, "ladder")).toBeHidden();
});

for (const theme of ["light", "dark"]) {
  test(`any colour gives a ${theme} ramp with the promised contrast @slow`, async ({ embed }) => {
    const game = await embed(`<game-2048 theme="${theme}" position="${everyTile(5)}"></game-2048>`);
    const hues = Array.from(
      { length: 48 },
      (_, at) => `hsl(${at * 37} ${[100, 55, 12][at % 3]}% ${8 + ((at * 13) % 88)}%)`,
    );
    for (const color of [
      ...hues,
      "black",
      "white",
      "blue",
      "yellow",
      "1f7ac2",
      "oklch(0.7 0.4 150)",
      "#0f08",
    ]) {
      await game.evaluate((element, color) => element.setAttribute("color", color), color);
      const colours = await tileColours(game);
      for (const [at, pair] of colours.entries()) {
        expect(contrast(pair), `${color} ${at}`).toBeGreaterThanOrEqual(4.5);
        if (at > 0 && at < 11)
          expect(contrast([pair[0], colours[at - 1][0]]), `${color} ${at}`).toBeGreaterThan(1.2);
      }
      const controls = await game
        .locator(".outcome button")
        .evaluateAll((buttons) =>
          buttons.map((one) => [
            getComputedStyle(one).backgroundColor,
            getComputedStyle(one).color,
          ]),
        );
      expect(Math.min(...controls.map((pair) => contrast(pair))), color).toBeGreaterThanOrEqual(
        4.5,
      );
    }
    await expect(part(game, "message")).toBeEmpty();
    await game.evaluate((element) => element.setAttribute("color", "blurple"));
    await expect(part(game, "message")).toContainText("“blurple” is not a CSS colour");
  });
}

test("digits choose their own contrast on an author's ramp of blues, and a player's colours win", async ({
  embed,
}) => {
  const game = await embed(`<game-2048 color="red" position="${everyTile(4)}"></game-2048>`);
  const [red] = (await tileColours(game))[6];
  await (await openFromMenu(game, "Settings")).getByLabel("Colours").selectOption("Forest");
  expect((await tileColours(game))[6][0]).not.toBe(red);
  await game.evaluate((element) => {
    for (let at = 0; at < 16; at++)
      element.style.setProperty(`--game-2048-tile-${2 << at}`, `hsl(215 80% ${95 - 5.5 * at}%)`);
  });
  expect(
    Math.min(...(await tileColours(game)).map((pair) => contrast(pair))),
  ).toBeGreaterThanOrEqual(4.5);
});

test("Share makes a picture in the game's look, with words for it", async ({ page, play }) => {
  const game = await play({ ...POND, position: "512 . . / . . . / . . 8" });
  const [[background]] = await tileColours(game);
  const dialog = await openFromMenu(game, "Share");
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    button(dialog, "A picture").click(),
  ]);
  expect(
    readFileSync(await saved.path())
      .subarray(1, 4)
      .toString(),
  ).toBe("PNG");
  const image = dialog.getByRole("img", { name: /^Pond board\..*Row 3: empty, empty, Frog\.$/ });
  const corner = await image.evaluate(async (image) => {
    await image.decode();
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.drawImage(image, -120, -200);
    return `rgb(${pen.getImageData(0, 0, 1, 1).data.slice(0, 3).join(", ")})`;
  });
  expect(corner).toBe(background);
});

test("axe finds nothing in an author's game or its ladder", async ({ page, play }) => {
  const game = await play(POND);
  await load(game, "16 2 . / . . . / . . .");
  await expectAccessible(page);
  await part(game, "ladder").click();
  await expectAccessible(page);
});
