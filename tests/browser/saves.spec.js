import {
  button,
  cycled,
  downloaded,
  expect,
  jsonLines,
  KEYS,
  openFromMenu,
  openRow,
  openToday,
  part,
  press,
  ready,
  record,
  SCRIPT,
  shown,
  state,
  test,
  visit,
  written,
} from "../support/fixtures.js";
import { clearStorage, pastGames, synced } from "../support/saves.js";

async function fillStorage(page) {
  await page.evaluate(() => {
    for (let length = 1 << 22, filler = ""; length >= 1; length >>= 1) {
      try {
        localStorage.setItem("host", filler + "x".repeat(length));
        filler += "x".repeat(length);
      } catch {}
    }
  });
}

test("a reload brings back the game and its history, under our keys alone", async ({
  page,
  play,
}) => {
  const game = await play();
  await page.evaluate(() => localStorage.setItem("gameState", "the host's"));
  await press(page, ...KEYS, ...KEYS, "u");
  const before = await record(game);
  await page.reload();
  expect(await record(await ready(page))).toBe(before);
  const foreign = await page.evaluate(() =>
    Object.entries(localStorage).filter(([key]) => !key.startsWith("game-2048:")),
  );
  expect(foreign).toEqual([["gameState", "the host's"]]);
});

test("a slot is the page and its query, without tracking; or a name; or nothing", async ({
  page,
  site,
}) => {
  const html = `${SCRIPT}<game-2048></game-2048><game-2048 save="shared"></game-2048><game-2048 save="OFF"></game-2048>`;
  const url = site.post(html);
  const played = async (address) => {
    await visit(page, address);
    return page
      .locator("game-2048")
      .evaluateAll((games) => games.map((game) => game.state.moves > 0));
  };
  await visit(page, `${url}?p=1&utm_source=feed`);
  await page
    .locator("game-2048")
    .evaluateAll((games) => games.map((game) => game.move("left") && game.move("right")));
  // Stored games depend on the form of these names.
  const slots = await page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.includes("slot:"))
      .sort(),
  );
  expect(slots).toEqual([
    `game-2048:slot:${new URL(url).pathname}?p=1#0|`,
    "game-2048:slot:=shared|",
  ]);
  expect(await played(`${url}?fbclid=abc&p=1&replytocom=2&unapproved=3&moderation-hash=4`)).toEqual(
    [true, true, false],
  );
  expect(await played(`${url}?p=2`)).toEqual([false, true, false]);
  expect(await played(site.post(html))).toEqual([false, true, false]);
});

test("New game and the daily game keep the old game, one click away", async ({ page, play }) => {
  const game = await play();
  await press(page, ...KEYS);
  const first = await record(game);
  await part(game, "new-game").click();
  await openToday(game, "Daily game");
  await press(page, ...KEYS);
  await expect(written(game, /Daily game of .*\d{4}\./)).toBeVisible();
  const entries = await pastGames(game);
  await expect(entries).toHaveText([/daily .* · top tile \d+ · unfinished/, /unfinished/]);
  await openRow(entries.last());
  await expect.poll(() => record(game)).toBe(first);
  await button(game, "Go back").click();
  expect((await state(game)).seed).toMatch(/^daily-/);
});

test("Delete offers Undo in its own row, and no other game moves", async ({ page, play }) => {
  const game = await play();
  for (let count = 0; count < 3; count++) {
    await press(page, ...KEYS);
    await part(game, "new-game").click();
  }
  const entries = await pastGames(game);
  const places = () =>
    entries.evaluateAll((rows) => rows.map((row) => row.getBoundingClientRect().y));
  const remove = button(entries.first(), "Delete");
  await remove.scrollIntoViewIfNeeded();
  const before = await places();
  await remove.dblclick();
  expect(await places()).toEqual(before);
  await press(page, "Escape");
  await expect(await pastGames(game)).toHaveCount(3);
  await remove.scrollIntoViewIfNeeded();
  await remove.click();
  await expect(button(entries.first(), "Undo")).toBeFocused();
  expect(await places()).toEqual(before);
  await press(page, "Escape");
  await expect(await pastGames(game)).toHaveCount(2);
});

test("Statistics has the player's record, and Past games labels the games from outside", async ({
  play,
}) => {
  const game = await play();
  const tops = await game.evaluate((element) =>
    [8, 8, 2048].map((goal) => {
      element.newGame({ seed: `record-${Math.random()}`, goal });
      for (let turn = 0; !element.state.over; turn++)
        element.move(["up", "right", "down", "left"][turn % 4]);
      return Math.max(...element.state.cells);
    }),
  );
  const { best } = await state(game);
  await game.evaluate((element) => element.load(`4096${" .".repeat(15)}`));
  await expect(game.locator(".idle")).toContainText("sets no best score");
  await expect((await pastGames(game)).first()).toContainText("imported board");
  await button(game, "Statistics").click();
  await expect(game.locator(".totals")).toHaveText(
    `${best.toLocaleString("en")} best score, 4×4${Math.max(...tops)} top tile, 4×43 played2 wins`,
  );
  const top = Math.max(...tops);
  await expect(game.getByRole("figure", { name: "by top tile" })).toContainText(
    `${top}${tops.filter((tile) => tile === top).length} game`,
  );
});

test("an idle tab follows, and a stale one overwrites nothing", async ({ page, play, context }) => {
  const game = await play({ seed: "tabs" });
  const other = await context.newPage();
  await other.addInitScript(() => {
    addEventListener(
      "storage",
      (event) => window.isFrozen && event.stopImmediatePropagation(),
      true,
    );
  });
  const follower = await visit(other, page.url());
  await press(page, ...KEYS);
  await expect.poll(() => record(follower)).toBe(await record(game));

  await other.evaluate(() => Object.assign(window, { isFrozen: true }) && 0);
  await press(page, "ArrowRight", "ArrowUp");
  const ours = await record(game);
  await expect
    .poll(() =>
      other.evaluate(
        (ours) => Object.values(localStorage).some((save) => save.endsWith(ours)),
        ours,
      ),
    )
    .toBe(true);
  await press(other, "ArrowDown");
  await expect(part(follower, "message")).toContainText("Another tab");
  await expect.poll(() => record(game)).toBe(await record(follower));
  await openRow((await pastGames(game)).filter({ hasText: "unfinished" }));
  await expect.poll(() => record(game)).toBe(ours);
});

test("a damaged save is set aside, and the player is told", async ({ page, play }) => {
  const game = await play();
  await press(page, ...KEYS);
  await page.evaluate(() => localStorage.setItem("game-2048:slot:/?#0|", "s48v1 oops"));
  await page.reload();
  await expect(part(game, "message")).toContainText("damaged");
  await press(page, ...KEYS);
  expect((await state(game)).moves).toBeGreaterThan(0);
  await expect(await pastGames(game)).toHaveText([/My game/, /damaged/]);
  expect(await synced(page)).toContain("s48v1 oops");
});

test("with storage full, play goes on with one notice, and saving resumes when there is room @slow", async ({
  page,
  play,
}) => {
  const game = await play({ size: 6 });
  await press(page, ...KEYS);
  await fillStorage(page);
  await press(page, ...KEYS, ...KEYS);
  for (let round = 0; round < 8; round++) await press(page, ...KEYS);
  await expect(part(game, "message")).toContainText("Not saving");
  await button(game, "Close").click();
  const first = await record(game);
  await part(game, "new-game").click();
  await press(page, ...KEYS);
  await expect(part(game, "message")).toBeHidden();

  await page.evaluate(() => localStorage.removeItem("host"));
  await press(page, ...KEYS);
  await page.reload();
  await openRow((await pastGames(game)).last());
  await expect.poll(() => record(game)).toBe(first);
});

test("everything exports to a file and imports again", async ({ page, play }) => {
  const game = await play();
  const texts = [cycled({ seed: "a" }, 999).record, cycled({ seed: "b", size: 5 }, 20).record];
  for (const text of texts) await game.evaluate((element, text) => element.load(text), text);
  expect((await state(game)).best).toBe(0);
  const file = await downloaded(page, button(await openFromMenu(game, "Past games"), "Export all"));
  await expect(game.getByRole("textbox")).toHaveValue(file);
  await clearStorage(page);
  await play();
  const buffer = Buffer.from(`\ufeff${file.replace("\nend", "\ngame junk\nend")}`, "utf16le");
  await (await openFromMenu(game, "Import"))
    .locator("input")
    .setInputFiles({ name: "games.txt", mimeType: "text/plain", buffer });
  await expect(game.getByRole("dialog")).toContainText(
    "Games imported: 2. Damaged and left out: line 4.",
  );
  await openRow(game.getByRole("listitem").filter({ hasText: "5×5" }));
  await expect.poll(() => record(game)).toBe(texts[1]);
});

test("Import opens each kind of pasted board, or says what is wrong", async ({ page, play }) => {
  const game = await play();
  for (const { text, cells } of jsonLines("cases/positions.jsonl")) {
    const before = await record(game);
    const dialog = await openFromMenu(game, "Import");
    await dialog.getByRole("textbox").fill(text);
    await button(dialog, "Open").click();
    if (cells) {
      expect(await shown(game)).toEqual(cells);
    } else {
      await expect(dialog.getByRole("status")).toHaveText(/\w+.*\.$/);
      expect(await record(game)).toBe(before);
      await press(page, "Escape");
    }
  }
});

test("a write that waited for room does not replace another tab's game @slow", async ({
  page,
  play,
  context,
}) => {
  const game = await play({ size: 6 });
  await fillStorage(page);
  await press(page, ...KEYS);
  await page.evaluate(() => localStorage.removeItem("host"));
  const theirs = cycled({ size: 6 }, 50).record;
  await (await visit(await context.newPage(), page.url())).evaluate(
    (element, text) => element.load(text),
    theirs,
  );
  await expect.poll(() => record(game)).toBe(theirs);
  await expect(await pastGames(game)).toHaveCount(2);
});

test("syncing a past game makes room for the one that waits @slow", async ({ page, play }) => {
  await page.clock.install();
  const game = await play();
  await page.clock.pauseAt(Date.now() + 60_000);
  await game.evaluate(
    (element, text) => element.load(text) && element.newGame(),
    cycled({ size: 8 }, 3000).record,
  );
  // Until Go back has gone, which would make room too.
  await press(page, ...KEYS, ...KEYS, ...KEYS);
  await fillStorage(page);
  await press(page, ...KEYS, ...KEYS, ...KEYS);
  await expect(part(game, "message")).toContainText("Not saving");
  await page.clock.resume();
  await expect(part(game, "message")).toBeHidden();
  const waiting = await record(game);
  expect(await page.evaluate(() => Object.values(localStorage).join())).toContain(waiting);
});

test("a key that follows Daily game at once moves in that game", async ({ play }) => {
  const game = await play();
  await button(game, "Daily").click();
  await game.getByRole("button", { name: "Daily game" }).evaluate((daily, keys) => {
    daily.click();
    daily.closest("dialog").close();
    for (const key of keys) dispatchEvent(new KeyboardEvent("keydown", { key }));
  }, KEYS);
  await expect
    .poll(() => state(game))
    .toMatchObject({ seed: expect.stringMatching(/^daily/), canUndo: true });
  await expect(await pastGames(game)).toHaveCount(1);
});

test("a link names the page by its canonical address, and carries nothing of the reader's", async ({
  page,
  site,
}) => {
  for (const [head, front] of [
    ["", (post) => `${post}?p=7`],
    ['<link rel="canonical" href="/story?n=5#top">', () => `${site.url}/story?n=5`],
  ]) {
    const post = site.post(`${head}${SCRIPT}<game-2048></game-2048>`);
    const game = await visit(page, `${post}?email=a%40b.example&p=7&token=secret`);
    await game.evaluate((element) => element.move("left") && element.move("right"));
    const dialog = await openFromMenu(game, "Share");
    await button(dialog, "This position").click();
    expect((await dialog.getByRole("textbox").inputValue()).split("#game-2048=")[0]).toBe(
      front(post),
    );
    expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toMatch(/email|token/);
  }
});
