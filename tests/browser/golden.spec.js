// What the first release stored, and the links that it made, on whole pages.
import { readFileSync } from "node:fs";
import { DIST, expect, Game, part, ROOT, SCRIPT, test, visit } from "../support/fixtures.js";
import { clearStorage } from "../support/saves.js";

const golden = (name) => JSON.parse(readFileSync(`${ROOT}tests/golden/${name}.json`, "utf8"));
const tag = (attributes) => {
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${value}"`);
  return `<game-2048${written.join("")}></game-2048>`;
};
const isSaved = ({ attributes }) => attributes?.save !== "Off";

/** Opens one of the golden pages afresh, at `url` or at its own address. */
async function open({ page, site }, { boards, url: own }, url = own) {
  const body = boards[0].attributes
    ? `<meta charset="utf-8">${SCRIPT}${boards.map(({ attributes }) => tag(attributes)).join("")}`
    : readFileSync(`${DIST}/index.html`, "utf8");
  await page.goto("about:blank");
  await page.route(
    site.url + url.split("#")[0],
    (route) => route.fulfill({ contentType: "text/html", body }),
    { times: 1 },
  );
  await visit(page, site.url + url);
  return page.locator("game-2048");
}

for (const name of ["standalone", "posts"]) {
  const { now, pages, storage } = golden(name);

  test(`the released storage of ${name} resumes on every board`, async ({ page, site }) => {
    await page.clock.setFixedTime(now);
    await page.goto(site.post(""));
    await page.evaluate((storage) => void Object.assign(localStorage, storage), storage);
    for (const visited of pages) {
      const games = await open({ page, site }, visited);
      const found = await games.evaluateAll((games) =>
        games.map(({ record, state }) => ({ record, best: state.best })),
      );
      expect(found.filter((_, at) => isSaved(visited.boards[at]))).toEqual(
        visited.boards.filter(isSaved).map(({ record, best }) => ({ record, best })),
      );
      if (!visited.url.endsWith("?daily")) continue;
      await expect(games.getByTitle("已连续 3 天")).toBeVisible();
      await expect(games.locator(".game")).toHaveCSS("color-scheme", /dark/);
      await expect(part(games, "new-game")).toHaveText("新游戏");
      await expect(games.getByRole("button", { name: "向左" })).toBeVisible();
    }
    // Past games go into the database, and the streak among the days. A slot may have a new name.
    const staying = Object.entries(storage).filter(
      ([key]) => !/:past:|daily-2026-12-23|:streak/.test(key),
    );
    expect(await page.evaluate(() => Object.values(localStorage))).toEqual(
      expect.arrayContaining(staying.map(([, value]) => value)),
    );
  });

  test(`the released links of ${name} open on the board that made them @slow`, async ({
    page,
    site,
  }) => {
    await page.clock.setFixedTime(now);
    for (const visited of pages) {
      for (const [at, { record, links }] of visited.boards.entries()) {
        const games = await open({ page, site }, visited, links.position);
        const { cells, score, moves } = Game.load(record).state;
        const opened = await games.evaluateAll((games) => games.map((game) => game.state));
        expect(opened[at]).toMatchObject({ cells, score, moves });
        await clearStorage(page);
      }
    }
  });
}
