// The languages that are fetched.
import { textsOf } from "../../xtask/bundle.js";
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
