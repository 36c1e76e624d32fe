// The past games in IndexedDB: a killed browser, the move from version 2, and a database that fails.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import {
  button,
  expect,
  KEYS,
  openFromMenu,
  part,
  press,
  ROOT,
  ready,
  record,
  SCRIPT,
  state,
  test,
  visit,
} from "../support/fixtures.js";
import { pastGames, storedKeys, synced } from "../support/saves.js";

const RELEASED = JSON.parse(readFileSync(`${ROOT}tests/golden/library.json`, "utf8"));
/** Version 2 hid two games whose moves were the first of another's. */
const RELEASED_GAMES = RELEASED.games.length + 2;

/** A browser with a profile on disk, and a way to kill it as a crash or a dead battery would. */
async function launch(info) {
  const { executablePath, args } = info.project.use.launchOptions;
  const context = await chromium.launchPersistentContext(info.outputPath("profile"), {
    executablePath,
    args,
    locale: "en-GB",
    serviceWorkers: "block",
  });
  const session = await context.browser().newBrowserCDPSession();
  const kill = async () => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const closed = context.waitForEvent("close");
    for (const { id } of processInfo) process.kill(id, "SIGKILL");
    await closed;
  };
  return { page: context.pages()[0], kill, close: () => context.close() };
}

test("a killed browser loses no move that is two seconds old", async ({ site }, info) => {
  const first = await launch(info);
  const game = await visit(first.page, `${site.url}/?size=6`);
  await press(first.page, ...KEYS);
  await part(game, "new-game").click();
  // Without a pause, since syncing must not wait for one.
  const moments = [];
  for (const start = Date.now(); Date.now() - start < 4000; ) {
    await press(first.page, KEYS[moments.length % 4]);
    moments.push({ time: Date.now(), ...(await state(game)) });
  }
  const due = moments.findLast(({ time }) => time < Date.now() - 2000);
  await first.kill();

  const second = await launch(info);
  const reopened = await visit(second.page, `${site.url}/?size=6`);
  const { seed, moves, best } = await state(reopened);
  expect([seed, moves >= due.moves, best >= due.best]).toEqual([due.seed, true, true]);
  await expect(await pastGames(reopened)).toHaveCount(2);
  await second.close();
});

test("version 2's games move to the database whole, even if the browser is killed midway @slow", async ({
  site,
}, info) => {
  const first = await launch(info);
  // More than one transaction's worth.
  const junk = Array.from({ length: 400 }, (_, at) => [`game-2048:past:${at}`, `junk ${at}`]);
  await first.page.goto(site.post(""));
  await first.page.evaluate((storage) => void Object.assign(localStorage, storage), {
    ...RELEASED.storage,
    ...Object.fromEntries(junk),
  });
  await first.close();

  const second = await launch(info);
  await second.page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    let count = 0;
    window.midway = new Promise((resolve) => {
      IDBObjectStore.prototype.put = function (...parts) {
        const hold = () => {
          this.count().onsuccess = hold;
        };
        if (this.name === "games" && ++count === 300) resolve(hold());
        return put.apply(this, parts);
      };
    });
  });
  await visit(second.page, `${site.url}/`);
  await second.page.evaluate("midway");
  expect((await storedKeys(second.page, "past:")).length).toBeGreaterThan(150);
  await second.kill();

  const third = await launch(info);
  const game = await visit(third.page, `${site.url}/`);
  expect(await record(game)).toBe(RELEASED.pages[0].record);
  await expect.poll(() => storedKeys(third.page, "past:")).toEqual([]);
  await expect
    .poll(async () => (await synced(third.page)).length)
    .toBe(RELEASED_GAMES + junk.length);
  await third.close();
});

test("a visit stores nothing, not even an empty database", async ({ page, play }) => {
  const game = await play();
  await expect(await openFromMenu(game, "Past games")).toContainText("will be kept here");
  expect(
    await page.evaluate(async () => [localStorage.length, await indexedDB.databases()]),
  ).toEqual([0, []]);
});

for (const [fault, sabotage] of Object.entries({
  absent: () => Object.defineProperty(window, "indexedDB", { value: undefined }),
  silent: () => {
    const { open } = IDBFactory.prototype;
    // It waits behind a deletion, which waits for a connection that never closes.
    open.call(indexedDB, "game-2048").onsuccess = ({ target }) =>
      Object.assign(window, { held: target.result });
    indexedDB.deleteDatabase("game-2048");
  },
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
})) {
  test(`where the database is ${fault}, play goes on, and is saved while that is not denied @slow`, async ({
    page,
    play,
  }) => {
    await page.addInitScript(sabotage);
    const game = await play();
    await press(page, ...KEYS);
    await part(game, "new-game").click();
    await press(page, ...KEYS);
    const played = await record(game);
    await expect(part(game, "message")).toBeHidden();
    await page.reload();
    expect(await record(await ready(page))).toBe(played);
    await expect(await pastGames(game)).toHaveCount(2);
    await expect(game.getByRole("dialog").getByText("games may be missing")).toHaveCount(
      fault === "full" ? 0 : 1,
    );
  });
}

test("a result is placed among the games in the database", async ({ page, play }) => {
  const game = await play();
  const finish = (seed) =>
    game.evaluate((element, seed) => {
      element.newGame({ seed, size: 3 });
      for (let turn = 0; !element.state.over; turn++)
        element.move(["up", "right", "down", "left"][turn % 4]);
      return element.state.score;
    }, seed);
  const scores = [];
  for (const seed of "abcdef") {
    const score = await finish(seed);
    const rank = 1 + scores.filter((other) => other >= score).length;
    await expect(game.locator(".ending")).toContainText(
      rank > 1 ? new RegExp(`Your ${rank}\\w\\w best game`) : "New best",
    );
    scores.push(score);
    await page.reload();
    await ready(page);
  }
  expect(scores).not.toEqual(scores.toSorted((a, b) => a - b));
});

test("an import of many batches shows its progress, and exports again whole @slow", async ({
  page,
  play,
}) => {
  const game = await play();
  const lines = Array.from({ length: 1200 }, (_, at) => `aside junk ${at}\n`);
  await game.evaluate((element) => {
    window.shares = new Set();
    const note = (changes) =>
      changes.forEach(
        ({ target }) => void (target.localName === "progress" && shares.add(target.value)),
      );
    new MutationObserver(note).observe(element.shadowRoot, {
      subtree: true,
      attributeFilter: ["value"],
    });
  });
  const dialog = await openFromMenu(game, "Import");
  await dialog.getByRole("textbox").fill(`game-2048-export 1\n${lines.join("")}end`);
  await button(dialog, "Open").click();
  await expect(dialog).toContainText("Games imported: 1,200.");
  expect(await page.evaluate("shares.size")).toBeGreaterThan(3);
  await button(dialog, "Export all").click();
  await expect(dialog.getByRole("textbox")).toHaveValue(/end\n$/);
  expect((await dialog.getByRole("textbox").inputValue()).match(/^n48v/gm)).toHaveLength(1200);
});

test("a storage event that is not ours reads and paints nothing", async ({ page, site }) => {
  await visit(page, site.post(`${SCRIPT}<game-2048></game-2048>`));
  const reads = (key) =>
    page.evaluate((key) => {
      const { getItem } = Storage.prototype;
      let count = 0;
      Storage.prototype.getItem = function (name) {
        count++;
        return getItem.call(this, name);
      };
      dispatchEvent(new StorageEvent("storage", { key }));
      Storage.prototype.getItem = getItem;
      return count;
    }, key);
  expect(await reads("analytics")).toBe(0);
  expect(await reads("game-2048:best:4")).toBeGreaterThan(0);
});

test.describe(() => {
  test.use({ timezoneId: "America/Los_Angeles" });
  test("the day turns at the player's own midnight", async ({ page, play }) => {
    await page.clock.install({ time: "2026-12-25T23:00:00-08:00" });
    const game = await play({ daily: "" });
    await press(page, ...KEYS);
    await expect(game.locator(".idle")).toContainText("Daily game of Dec 25, 2026.");
    await game.getByRole("button", { name: "Daily" }).click();
    await expect(game.getByRole("dialog")).toContainText(/Streak: 1\..*Next at 12:00\sAM/);
    await press(page, "Escape");
    await page.clock.fastForward("01:01:00");
    await button(game, "Play today’s").click();
    await game.getByRole("button", { name: "Daily game" }).click();
    await expect(game.locator(".idle")).toContainText("Dec 26, 2026");
    await press(page, ...KEYS);
    await expect(game.getByTitle("Streak: 2")).toBeVisible();
  });
});
