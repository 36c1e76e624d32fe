// Every screen, in its most crowded state, in every language and each shape of the layout.
import { LANGUAGES, textsOf } from "../../xtask/bundle.js";
import { fallible } from "../support/coach.js";
import { button, expect, NEARLY_WON, playOut, ready, test } from "../support/fixtures.js";
import { misfits } from "../support/misfits.js";

const SHAPES = [
  { name: "phone", width: 320, height: 553, tags: LANGUAGES },
  { name: "sideways phone", width: 553, height: 375, tags: LANGUAGES },
  { name: "post", width: 320, height: 553, tags: LANGUAGES },
  { name: "laptop", width: 1280, height: 600, tags: ["en", "es", "ru", "ja"] },
];
const FULL_BOARD = "4 8 4 2 / 4 32 16 8 / 8 2 8 64 / 128 16 32 4";

let longGame;

for (const { name, width, height, tags } of SHAPES) {
  for (const tag of tags) {
    test(`all fits a ${name} in ${tag} @slow`, async ({ page, play, embed }) => {
      await page.setViewportSize({ width, height });
      await page.emulateMedia({ reducedMotion: "reduce" });
      await page.addInitScript(() => {
        localStorage.setItem("game-2048:best:4:assisted", "88888");
        // A phone's font, and not whichever this machine has.
        addEventListener("DOMContentLoaded", () =>
          document.body.style.setProperty("--game-2048-font", 'Roboto, "Noto Sans CJK SC"'),
        );
      });
      const [{ game: words, coach, page: extra }, found] = [textsOf(tag), []];
      const game = page.locator("game-2048").first();
      const dialog = game.getByRole("dialog");
      const start = (attributes) => {
        if (name !== "post") return play({ lang: tag, ...attributes });
        const written = Object.entries(attributes).map(([key, value]) => `${key}="${value}"`);
        return embed(
          `<game-2048 style="margin:8px" lang="${tag}" ${written.join(" ")}></game-2048>`,
        );
      };
      const check = async (screen) => {
        const faults = await game.locator(".game").first().evaluate(misfits);
        found.push(...faults.map((text) => `${screen}: ${text}`));
        if (process.env.SHOTS)
          await page.screenshot({ path: `${process.env.SHOTS}/${name}-${tag}-${screen}.png` });
      };
      const choose = async (first, ...rest) => {
        await button((await dialog.count()) ? dialog : game, first).click();
        for (const name of rest) await button(dialog, name).first().click();
      };
      const checkDialog = async (screen, ...names) => {
        await choose(...names);
        await expect(dialog).toHaveAccessibleName(names.at(-1));
        await check(screen);
        await page.keyboard.press("Escape");
      };

      await start({ clock: "", strict: "", daily: "", size: 3 });
      await check("start");
      await playOut(game);
      await check("daily result");
      await choose(words.menu, words.learn, words.review);
      await expect(dialog.locator(".diagnosis")).toBeVisible();
      await check("diagnosis");

      longGame ??= fallible({ seed: "fit" }, 700).record;
      await start({ clock: "" });
      await playOut(game);
      await game.evaluate((element, text) => element.load(text) && element.undo(), longGame);
      await check("assisted score");
      await checkDialog("menu", words.menu);
      await checkDialog("settings", words.menu, words.settings);
      await checkDialog("past", words.menu, words.pastGames);
      await checkDialog("statistics", words.menu, words.pastGames, words.statistics);
      await checkDialog("share", words.menu, words.share);
      await checkDialog("daily", words.dailyTool);
      if (name !== "post") {
        await checkDialog("maker", words.menu, extra.maker);
        await checkDialog("embed", words.menu, extra.embed);
      }

      await choose(words.menu, words.learn, words.review);
      await expect(game.locator(".point").first()).toBeVisible();
      await check("review");
      await page.keyboard.press("Escape");
      await choose(words.menu, words.learn);
      await expect(dialog).toHaveAccessibleName(words.learn);
      await check("learn");
      await dialog.locator(".lessons button").nth(3).click();
      await choose(coach.showMe);
      await check("lesson");
      await page.keyboard.press("Escape");
      await choose(words.menu, words.learn, words.review, coach.watch);
      if (name === "laptop") await page.keyboard.press("Escape");
      await expect(game.locator(".coach-line")).toBeVisible();
      await check("graded replay");

      // A friend's link, in front of the player's own game.
      const link = await game.evaluate((element, text) => {
        element.load(text);
        return element.record;
      }, FULL_BOARD);
      await game.evaluate((element, text) => element.load(text), longGame);
      await page.goto(`${page.url()}#game-2048=${link}`);
      await ready(page);
      await expect(button(game, words.myGame)).toBeVisible();
      await game.evaluate((element) => element.hint());
      await check("hint");

      await start({ position: FULL_BOARD });
      await choose(words.menu, words.learn, coach.tryPosition);
      await expect(dialog.locator(".result")).not.toBeEmpty();
      await check("position");
      await choose(coach.beginTries);
      await expect(dialog).toHaveCount(0);
      await check("tally");

      await start({ position: NEARLY_WON });
      await game.evaluate((element) => element.move("left"));
      await check("win");

      await start({});
      await choose(words.dailyTool);
      await dialog.locator(".game-row").first().click();
      await expect(button(game, words.showSolution)).toBeVisible();
      await check("puzzle");
      await playOut(game);
      await check("puzzle's end");
      expect(found).toEqual([]);
    });
  }
}
