// The languages that are fetched, and how every language fits a narrow phone.
import { LANGUAGES, textsOf } from "../../xtask/bundle.js";
import { fallible } from "../support/coach.js";
import {
  button,
  expect,
  openFromMenu,
  part,
  ready,
  SCRIPT,
  test,
  visit,
} from "../support/fixtures.js";

const newGame = (tag) => textsOf(tag).game.newGame;

function watchLanguageFiles(page) {
  const asked = [];
  page.on("request", (request) =>
    asked.push(...(request.url().match(/(?<=2048-lang-)[\w-]+/) ?? [])),
  );
  return asked;
}

test("a page fetches its own language once, and no other", async ({ page, embed }) => {
  const asked = watchLanguageFiles(page);
  const tags = {
    "es-MX": "es",
    pt: "pt-BR",
    "zh-HK": "zh-TW",
    "zh-Hant": "zh-TW",
    zh_SG: "zh-CN",
    nl: "en",
    "zh-!": "zh-CN",
  };
  await embed(
    Object.keys(tags)
      .map((tag) => `<p lang="${tag}"><game-2048></game-2048></p>`)
      .join(""),
  );
  await expect(page.locator("[part=new-game]")).toHaveText(Object.values(tags).map(newGame));
  expect(asked.sort()).toEqual(["es", "pt-BR", "zh-TW"]);
});

for (const [where, address] of Object.entries({
  "a post": (site) => site.post(`${SCRIPT}<game-2048 lang="ja"></game-2048>`),
  "the standalone page": (site) => `${site.url}/?lang=ja`,
})) {
  test(`no English shows in ${where} while a language is on its way`, async ({ page, site }) => {
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    await page.route("**/2048-lang-*", (route) => held.then(() => route.continue()));
    await page.goto(address(site), { waitUntil: "domcontentloaded" });
    await part(page, "new-game").waitFor({ state: "attached" });
    await expect(page.locator("game-2048 .game")).toHaveAttribute("data-theme");
    expect(await page.locator(".game").textContent()).not.toMatch(/[a-z]/i);
    release();
    await expect(part(await ready(page), "new-game")).toHaveText(newGame("ja"));
  });
}

test("without its file the game plays in English, and a late file still takes effect @slow", async ({
  page,
  embed,
  site,
}) => {
  await page.route("**/2048-lang-de*", (route) => route.fulfill({ status: 404 }));
  await expect(part(await embed('<game-2048 lang="de"></game-2048>'), "new-game")).toHaveText(
    "New game",
  );

  const stalled = new Promise((resolve) => page.route("**/2048-lang-fr*", resolve));
  await page.goto(site.post(`${SCRIPT}<game-2048 lang="fr"></game-2048>`), { waitUntil: "commit" });
  await expect(part(await ready(page), "new-game")).toHaveText("New game");
  await (await stalled).continue();
  await expect(part(page, "new-game")).toHaveText(newGame("fr"));
});

test("a chosen language reaches the dialogs, Rust's errors and the coach, and is kept", async ({
  page,
  play,
}) => {
  const [game, ru] = [await play({ seed: "ru" }), textsOf("ru")];
  await (await openFromMenu(game, "Settings")).getByLabel("Language").selectOption("ru");
  await expect(game.getByRole("dialog", { name: ru.game.settings })).toBeVisible();
  await visit(page, `${page.url()}&size=9`);
  await expect(part(game, "message")).toContainText(ru.game["bad-size"].replace("{0}", "9"));
  await button(game, ru.game.hint).click();
  await expect(game.locator(".marker.primary")).toHaveText(ru.coach.bestLabel);
});

/** What is cut off, broken inside a word, or outside the screen or its own box. */
function misfits(root) {
  const found = [];
  const walker = document.createTreeWalker(
    root.querySelector("dialog[open]") ?? root,
    NodeFilter.SHOW_TEXT,
  );
  for (let text = walker.nextNode(); text; text = walker.nextNode()) {
    const element = text.parentElement;
    if (
      element.closest(".unseen, option, textarea, .board, svg, .stat i") ||
      !element.checkVisibility({ visibilityProperty: true })
    )
      continue;
    const box = (
      element.closest("button, a:not(p a), .verdict, .sheet, .head, .status") ?? root
    ).getBoundingClientRect();
    for (const { 0: word, index } of text.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}]+|\S/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const [{ left, right, top, bottom } = box, ...more] = [...range.getClientRects()].filter(
        ({ width }) => width > 0,
      );
      // A line's box is a little taller than its letters.
      const isInside =
        left >= Math.max(0, box.left - 1) &&
        right <= Math.min(innerWidth, box.right + 1) &&
        top >= box.top - 5 &&
        bottom <= box.bottom + 5;
      if (!isInside || more.length > 0) found.push(text.data);
    }
  }
  const tools = [...root.querySelectorAll(".tools > button")].filter((tool) => tool.offsetWidth);
  if (new Set(tools.map((tool) => tool.offsetTop)).size > 1)
    found.push(`two rows: ${tools.map((tool) => tool.textContent)}`);
  return [...new Set(found)];
}

for (const tag of LANGUAGES) {
  test(`nothing clips at 320 px in ${tag} @slow`, async ({ page, play }) => {
    await page.setViewportSize({ width: 320, height: 553 });
    // A phone's font, and not whichever this machine has.
    await page.addInitScript(() =>
      addEventListener("DOMContentLoaded", () =>
        document.body.style.setProperty("--game-2048-font", 'Roboto, "Noto Sans CJK SC"'),
      ),
    );
    const [{ game: words, coach, page: extra }, found] = [textsOf(tag), []];
    let game = await play({ lang: tag, clock: "", strict: "", seed: "fit", size: 3 });
    const check = async (screen) => {
      found.push(
        ...(await game.locator(".game").first().evaluate(misfits)).map(
          (text) => `${screen}: ${text}`,
        ),
      );
      if (process.env.SHOTS)
        await page.screenshot({ path: `${process.env.SHOTS}/${tag}-${screen}.png` });
    };
    const dialog = game.getByRole("dialog");
    const open = async (...names) => {
      for (const name of names)
        await button((await dialog.count()) ? dialog : game, name)
          .first()
          .click();
      await expect(dialog).toBeVisible();
    };
    await check("start");
    await game.evaluate((element) => {
      for (let turn = 0; !element.state.over; turn++)
        element.move(["up", "right", "down", "left"][turn % 4]);
    });
    await check("result");
    for (const [screen, ...names] of [
      ["menu", words.menu],
      ["settings", words.menu, words.settings],
      ["past", words.menu, words.pastGames],
      ["share", words.menu, words.share],
      ["today", words.dailyTool],
      ["maker", words.menu, extra.maker],
      ["embed", words.menu, extra.embed],
    ]) {
      await open(...names);
      await expect(dialog).toHaveAccessibleName(screen === "today" ? words.today : names.at(-1));
      await check(screen);
      await page.keyboard.press("Escape");
    }

    game = await play({ lang: tag, replay: fallible({ seed: "fit" }, 400).record });
    await check("replay");
    await open(words.menu, words.coach, words.review);
    await expect(game.locator(".point").first()).toBeVisible();
    await check("review");
    await dialog.locator("button.primary").click();
    await expect(dialog).toHaveAccessibleName(coach.practice);
    await check("practice");

    game = await play({ lang: tag, position: "4 8 4 2 / 4 32 16 8 / 8 2 8 64 / 128 16 32 4" });
    await game.evaluate((element) => element.hint());
    await check("hint");
    await open(words.menu, words.coach, words.tryPosition);
    await expect(dialog.locator(".result")).not.toBeEmpty();
    await check("position");
    await button(dialog, coach.beginTries).click();
    await expect(dialog).toHaveCount(0);
    await check("tally");

    game = await play({ lang: tag, position: "64 . . / . . . / 2 . 64", goal: 128, moves: 2 });
    await check("puzzle");
    await game.evaluate((element) => ["up", "down"].map((way) => element.move(way)));
    await check("missed");
    expect(found).toEqual([]);
  });
}
