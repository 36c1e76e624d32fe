// Menu → Embed. What it gives is pasted into a post and played.
import { readdirSync, readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { strFromU8, unzipSync } from "fflate";
import { iframeSnippet } from "../../www/page/embed/snippets.js";
import {
  button,
  cycled,
  DIST,
  expect,
  KEYS,
  openFromMenu,
  part,
  press,
  ROOT,
  ready,
  shown,
  startSite,
  state,
  test,
  visit,
} from "../support/fixtures.js";
import { serveUpTo } from "../support/slow-page.js";

const PHONE = { width: 320, height: 568 };
/** Left twice makes 16. */
const TWO_STEPS = "4 4 8 / . . . / . . .";

const choose = (dialog, name) => dialog.getByRole("radio", { name, exact: true }).check();
const pick = (dialog, name, option) => dialog.getByRole("combobox", { name }).selectOption(option);
const cell = (dialog, row, column) =>
  dialog.getByRole("button", { name: `Row ${row}, column ${column}:` });
const code = (dialog) => dialog.getByLabel("Code to paste").inputValue();
const news = (dialog) => dialog.locator(".footer").getByRole("status");
const preview = (dialog) => dialog.locator("game-2048");

/** The site has the files at its top, not in a folder. */
const postOf = (site, html) => site.post(html.replaceAll('"/2048/', '"/'));

async function downloadedFiles(page, dialog) {
  await pick(dialog, "Format", "Script");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(dialog, "Download the files").click(),
  ]);
  const files = Object.entries(unzipSync(readFileSync(await download.path())));
  return Object.fromEntries(
    files.flatMap(([name, bytes]) =>
      bytes.length ? [[name.replace("2048/", ""), strFromU8(bytes)]] : [],
    ),
  );
}

/** The names of those that are the build's own bytes. */
const genuine = (files) =>
  Object.keys(files)
    .filter((name) => files[name] === readFileSync(`${DIST}/${name}`, "utf8"))
    .sort();
const GAME_FILES = [
  "2048.js",
  "index.html",
  ...readdirSync(DIST).filter((name) => name.includes("-lang-")),
].sort();
const ALL_FILES = [...GAME_FILES, "2048-coach.js", "2048-coach-3x3.js", "2048-expert.js"].sort();

/** Publishes the dialog's code. Gives the game, and a way to follow its fallback link. */
async function publish(page, site, dialog) {
  await pick(dialog, "Format", "Script");
  const game = await visit(page, postOf(site, await code(dialog)));
  await expect(part(game, "message")).toBeEmpty();
  const fallback = await game.evaluate((element) => element.querySelector("a").href);
  return { game, followLink: () => visit(page, fallback) };
}

test("the first offer is a frame of this very copy, which works as pasted on another site", async ({
  page,
  play,
  site,
}) => {
  const dialog = await openFromMenu(
    await play({ seed: '"><b>&{{', email: "a@b.example" }),
    "Embed",
  );
  await expect(button(dialog, "Download the files")).toBeHidden();
  await pick(dialog, "Start from", "This seed");
  const iframe = await code(dialog);
  expect(iframe).not.toContain("email");
  await page.goto(site.post(iframe).replace("127.0.0.1", "localhost"));
  const framed = await ready(page.frameLocator("iframe"));
  expect((await state(framed)).seed).toBe('"><b>&{{');
  await expect(button(await openFromMenu(framed, "Embed"), "Copy")).toBeVisible();
});

test("the files are the build's own, whatever a host has added to the page", async ({
  page,
  play,
  site,
}) => {
  const built = readFileSync(`${DIST}/index.html`, "utf8");
  const body = built.replace(
    "<body>",
    "<body data-extension><script>window.analytics = 1</script>",
  );
  await page.route(`${site.url}/?*`, (route) => route.fulfill({ contentType: "text/html", body }));
  const game = await play({ seed: "files" });
  await press(page, "ArrowLeft", "ArrowUp");
  const cells = await shown(game);
  const dialog = await openFromMenu(game, "Embed");
  expect(genuine(await downloadedFiles(page, dialog))).toEqual(ALL_FILES);
  await pick(dialog, "Start from", "This position");
  await expect.poll(() => shown(preview(dialog))).toEqual(cells);
  expect(await shown((await publish(page, site, dialog)).game)).toEqual(cells);
});

test("a diagram and captions are kept through moves, reloads and other games, until they are cleared", async ({
  page,
  play,
}) => {
  let game = await play({ seed: "work" });
  await press(page, ...KEYS, ...KEYS, "u", "u");
  const { moves } = await state(game);
  let dialog = await openFromMenu(game, "Embed");
  await choose(dialog, "Replay");
  await expect(dialog.getByRole("slider").first()).toHaveAttribute("max", `${moves}`);
  await dialog.getByRole("slider").first().fill("2");
  await button(dialog, "Add a caption here").click();
  await page.keyboard.type("Note");
  const replay = await code(dialog);
  expect(replay).toContain('at="2"');
  await choose(dialog, "Diagram");
  await dialog.getByLabel("Or paste a board").fill(TWO_STEPS);
  const diagram = await code(dialog);

  game = await play({ seed: "another" });
  await press(page, ...KEYS);
  dialog = await openFromMenu(game, "Embed");
  expect(await code(dialog)).toBe(diagram);
  await choose(dialog, "Replay");
  expect(await code(dialog)).toBe(replay);
  await dialog.getByRole("button", { name: "Clear my work" }).click();
  expect(await code(dialog)).not.toContain("Note");
  await choose(dialog, "Diagram");
  expect(await code(dialog)).toBe(diagram);
  await dialog.getByRole("button", { name: "Clear my work" }).click();
  await expect
    .poll(() => shown(preview(dialog)))
    .toEqual(await shown(page.locator("[part=board]").first()));
});

test("a kept diagram changes no game's size, and another tab's choices leave it alone", async ({
  context,
  play,
  site,
}) => {
  const other = await openFromMenu(await visit(await context.newPage(), site.url), "Embed");
  let dialog = await openFromMenu(await play(), "Embed");
  await choose(dialog, "Diagram");
  await dialog.getByLabel("Or paste a board").fill(TWO_STEPS);
  const diagram = await code(dialog);
  await choose(other, "Daily");
  dialog = await openFromMenu(await play({ size: 5 }), "Embed");
  expect(await code(dialog)).toContain("size=5&amp;theme=light");
  await choose(dialog, "Diagram");
  expect(await code(dialog)).toBe(diagram);
});

test("the preview is what readers get, and messages speak of the dialog's fields", async ({
  page,
  play,
}) => {
  await page.addInitScript(() => {
    localStorage.setItem("game-2048:setting:theme", "dark");
    localStorage.setItem("game-2048:setting:arrows", "on");
  });
  const dialog = await openFromMenu(await play(), "Embed");
  await expect(preview(dialog).locator(".game")).toHaveAttribute("data-theme", "light");
  await expect(preview(dialog).locator(".arrows")).toBeHidden();
  await choose(dialog, "Puzzle");
  await dialog.getByLabel("Or paste a board").fill(TWO_STEPS);
  await pick(dialog, "Goal", "8");
  await expect(news(dialog)).toHaveText("Choose a goal above every tile on the board.");
});

test("the game starts before Embed has come", async ({ page }) => {
  const { url, finish, close } = await serveUpTo("embed");
  await page.goto(url, { waitUntil: "commit" });
  const dialog = await openFromMenu(await ready(page), "Embed");
  await expect(dialog).toHaveAccessibleName("Menu");
  finish();
  await expect(dialog).toHaveAccessibleName("Embed");
  close();
});

test("the checkout's page has Embed, and offers the built files", async ({ page }) => {
  const checkout = await startSite(ROOT);
  const dialog = await openFromMenu(await visit(page, `${checkout.url}/`), "Embed");
  expect(genuine(await downloadedFiles(page, dialog))).toEqual(ALL_FILES);
  checkout.close();
});

test("a goal is kept, a standard one is left out, and the coach can be left out @slow", async ({
  page,
  play,
  site,
}) => {
  let dialog = await openFromMenu(await play({ size: 3 }), "Embed");
  await pick(dialog, "Format", "Script");
  expect(await code(dialog)).toContain('<game-2048 size="3">');
  await dialog.getByRole("checkbox").uncheck();
  expect(await code(dialog)).toContain('<game-2048 size="3" coach="off">');
  const files = await downloadedFiles(page, dialog);
  expect(files["index.html"]).toMatch(/<game-2048[^>]* coach="off"/);
  expect([...genuine(files), "index.html"].sort()).toEqual(GAME_FILES);

  dialog = await openFromMenu(await play({ size: 3, goal: 2048 }), "Embed");
  await choose(dialog, "Daily");
  const { game, followLink } = await publish(page, site, dialog);
  const daily = { size: 3, goal: 2048, seed: expect.stringMatching(/^daily-/) };
  expect(await state(game)).toMatchObject(daily);
  await expect(button(game, "Hint")).toBeHidden();
  expect(await state(await followLink())).toMatchObject(daily);
});

test("a diagram is made by tapping, and takes the room that its link held @slow", async ({
  page,
  play,
  site,
}) => {
  const dialog = await openFromMenu(await play(), "Embed");
  await pick(dialog, "Format", "Script");
  await choose(dialog, "Diagram");
  await button(dialog, "Clear").click();
  await expect(news(dialog)).toContainText("The board is empty");
  await choose(dialog, "2048");
  for (const column of [1, 2, 2]) await cell(dialog, 3, column).click();
  await choose(dialog, "4096");
  await cell(dialog, 4, 4).click();
  await choose(dialog, "Ring");
  await cell(dialog, 3, 1).click();
  await cell(dialog, 4, 4).click();
  await expect(cell(dialog, 3, 1)).toHaveAccessibleName("Row 3, column 1: 2048, ringed");
  await choose(dialog, "Left");
  await pick(dialog, "Size", "3×3");
  expect(await code(dialog)).toContain(
    'position=". . . / . . . / 2048 . ." arrow="left" mark="3,1">',
  );
  await pick(dialog, "Size", "4×4");
  expect(await code(dialog)).toContain('. . . 4096" arrow="left" mark="3,1 4,4">');
  await expect(news(dialog)).toBeEmpty();

  const script = await code(dialog);
  await pick(dialog, "Format", "Iframe");
  await page.goto(postOf(site, `<div style="width:300px">${await code(dialog)}</div>`));
  const framed = await ready(page.frameLocator("iframe"));
  expect(await page.locator("iframe").boundingBox()).toMatchObject({ width: 300, height: 300 });
  await expect(framed.getByRole("table")).toHaveAccessibleName(/Arrow: Left\. Marked: 2048/);

  await page.goto(site.post(script.replace(/<script.*/, "")));
  const held = await page.locator("game-2048 > a").boundingBox();
  const game = await visit(page, postOf(site, script));
  expect((await game.boundingBox()).height).toBe(held.height);
  await expect(game.locator(".ringed")).toHaveText(["2048", "4096"]);
});

test("a pasted board becomes a puzzle, which is copied only if it can be solved", async ({
  context,
  page,
  play,
  site,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  const dialog = await openFromMenu(await play(), "Embed");
  await pick(dialog, "Format", "Script");
  await choose(dialog, "Puzzle");
  await dialog.getByLabel("Or paste a board").fill(TWO_STEPS);
  await expect(news(dialog)).toHaveText("This puzzle can be solved.");
  await dialog.getByLabel("Or paste a board").fill("4 4 8 / . 3 . / . . .");
  await expect(news(dialog)).toContainText(/row 2, column 2/i);
  await expect(cell(dialog, 1, 3)).toHaveText("8");

  await pick(dialog, "Most moves", "1");
  await expect(news(dialog)).toContainText("no solution");
  await page.evaluate(() => navigator.clipboard.writeText("untouched"));
  await button(dialog, "Copy").click({ force: true });
  expect(await clipboard()).toBe("untouched");
  await pick(dialog, "Most moves", "2");
  await button(dialog, "Copy").click();
  await expect(news(dialog)).toHaveText("Copied.");
  expect(await clipboard()).toContain(`position="${TWO_STEPS}" goal="16" moves="2"`);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["game-2048:embed"]);

  const { game, followLink } = await publish(page, site, dialog);
  await expect(game).toContainText("Make 16 in 2 moves.");
  const linked = await followLink();
  await expect(linked).toContainText("Make 16 in 2 moves.");
  expect(await code(await openFromMenu(linked, "Embed"))).toContain('goal="16" moves="2"');
});

test("the cells are one stop for Tab, and are set with keys that the game does not get", async ({
  page,
  play,
}) => {
  const game = await play({ position: TWO_STEPS });
  const dialog = await openFromMenu(game, "Embed");
  await press(page, "Tab", "Tab", "ArrowRight", "ArrowRight", "Tab", "ArrowRight");
  await expect(dialog.getByRole("radio", { name: "4", exact: true })).toBeChecked();
  await press(page, "Tab", "ArrowUp", "ArrowDown", "ArrowRight", "Space", "Tab");
  await expect(dialog.getByRole("status").first()).toHaveText("Row 2, column 2: 4");
  await expect(dialog.getByLabel("Or paste a board")).toBeFocused();
  await press(page, "Shift+Tab");
  await expect(cell(dialog, 2, 2)).toBeFocused();
  expect(await code(dialog)).toContain("position=4+4+8+%2F+.+4+.+%2F+.+.+.");
  expect((await state(game)).moves).toBe(0);
});

test("a replay takes captions as text, and keeps them while the author looks for the next move @slow", async ({
  page,
  site,
}) => {
  const words = 'Not <b>bold</b> & {{ "safe" }}';
  const game = await visit(page, `${site.url}/#game-2048=${cycled({ seed: "film" }, 40).record}`);
  await game.evaluate((element) => element.seek(12));
  let dialog = await openFromMenu(game, "Embed");
  await button(dialog, "Add a caption here").click();
  await page.keyboard.type(words);
  await expect(preview(dialog).getByText(words)).toBeVisible();
  await press(page, "Escape");
  await game.evaluate((element) => element.seek(30));
  dialog = await openFromMenu(game, "Embed");
  for (const text of ["Dropped", "Last"]) {
    await button(dialog, "Add a caption here").click();
    await page.keyboard.type(text);
    await button(dialog, "Next move").click();
  }
  await button(dialog, "Remove the caption at move 30").click();
  await dialog.getByRole("slider").first().fill("13");
  await expect.poll(async () => (await state(preview(dialog)))?.moves).toBe(13);
  await button(dialog, "Open here").click();
  await expect(dialog.getByRole("combobox", { name: "Format" })).not.toContainText("Iframe");
  expect(await code(dialog)).not.toMatch(/Dropped|\{\{/);

  const { game: post, followLink } = await publish(page, site, dialog);
  const { cells } = cycled({ seed: "film" }, 13).state;
  expect(await shown(post)).toEqual(cells);
  await expect(post.locator('[data-move="12"]')).toHaveText(words);
  await post.evaluate((element) => element.seek(31));
  await expect(post.locator("[data-move]", { hasText: "Last" })).toBeVisible();
  expect(await shown(await followLink())).toEqual(cells);
});

test("a replay that was shared midway can open at its last move", async ({ page, site }) => {
  const film = cycled({ seed: "film" }, 8);
  film.undo();
  const linked = await visit(page, `${site.url}/#game-2048=${film.record}`);
  const dialog = await openFromMenu(linked, "Embed");
  await button(dialog, "Next move").click();
  await expect.poll(async () => (await state(preview(dialog)))?.moves).toBe(8);
  await button(dialog, "Open here").click();
  const { game, followLink } = await publish(page, site, dialog);
  expect((await state(game)).moves).toBe(8);
  expect((await state(await followLink())).moves).toBe(8);
});

test("a finished puzzle is offered as it was posed, and its goal is not a game's", async ({
  page,
  play,
}) => {
  const game = await play({ position: TWO_STEPS, goal: 16, moves: 2 });
  await press(page, "ArrowLeft", "ArrowLeft");
  const dialog = await openFromMenu(game, "Embed");
  await pick(dialog, "Format", "Script");
  await expect(news(dialog)).toHaveText("This puzzle can be solved.");
  expect(await code(dialog)).toContain(`position="${TWO_STEPS}" goal="16" moves="2"`);
  await choose(dialog, "Daily");
  expect(await code(dialog)).not.toContain("goal");
});

test("Clear empties the pasted text too, so that the next board stands alone", async ({ play }) => {
  const dialog = await openFromMenu(await play(), "Embed");
  await choose(dialog, "Diagram");
  const field = dialog.getByLabel("Or paste a board");
  await field.fill(TWO_STEPS);
  await expect(cell(dialog, 1, 3)).toHaveText("8");
  await button(dialog, "Clear").click();
  await expect(field).toHaveValue("");
});

test("with no move there is no replay, and a very long one stays out of the query", async ({
  page,
  play,
  site,
}) => {
  const game = await play();
  let dialog = await openFromMenu(game, "Embed");
  await choose(dialog, "Replay");
  await expect(news(dialog)).toContainText("nothing to replay");
  await expect(button(dialog, "Copy")).toBeDisabled();
  await press(page, "Escape");

  const long = cycled({ size: 8, seed: "long" }, 60_000);
  await game.evaluate((element, record) => element.load(record), long.record);
  dialog = await openFromMenu(game, "Embed");
  await choose(dialog, "Replay");
  const { followLink } = await publish(page, site, dialog);
  const scrubber = (await followLink()).getByRole("slider");
  await expect(scrubber).toHaveAttribute("max", `${long.state.moves}`);
});

test("frames with one game keep their own moves, and the first keeps its released save @slow", async ({
  page,
  site,
}) => {
  const frames = [{}, { size: "5" }, {}, { theme: "dark" }].map((attributes) =>
    iframeSnippet(attributes),
  );
  const post = postOf(site, frames.join("").replaceAll(' loading="lazy"', ""));
  const games = () =>
    Promise.all(frames.map((_, at) => ready(page.frameLocator("iframe").nth(at))));
  const moves = async () => (await Promise.all((await games()).map(state))).map((one) => one.moves);
  await page.goto(post);
  for (const [at, game] of (await games()).entries()) {
    await part(game, "board").click();
    for (let turn = 0; (await state(game)).moves <= at; turn++) await press(page, KEYS[turn % 4]);
  }
  expect(await moves()).toEqual([1, 2, 3, 4]);
  await page.reload();
  expect(await moves()).toEqual([1, 2, 3, 4]);
  expect((await state(await visit(page, `${site.url}/index.html`))).moves).toBe(1);
  expect((await state(await visit(page, `${site.url}/index.html?size=5`))).moves).toBe(2);
});

test("the coach's download is shown, made once, and fails in sight @slow", async ({
  page,
  play,
}) => {
  await page.setViewportSize(PHONE);
  const requests = [];
  let isDown = true;
  await page.route("**/2048-coach.js*", (route) => (isDown ? route.abort() : requests.push(route)));
  const dialog = await openFromMenu(await play({ coach: "off" }), "Embed");
  await pick(dialog, "Format", "Script");
  await button(dialog, "Download the files").click();
  await expect(news(dialog)).toContainText("did not load");
  await expect(news(dialog)).toBeInViewport({ ratio: 1 });

  isDown = false;
  const saved = [];
  page.on("download", (download) => saved.push(download.suggestedFilename()));
  await button(dialog, "Download the files").click({ clickCount: 3 });
  const meter = dialog.getByRole("progressbar");
  await expect(meter).toBeInViewport({ ratio: 1 });
  await expect.poll(() => requests.length).toBe(1);
  await requests[0].continue();
  await expect(news(dialog)).toHaveText("2048.zip is downloaded.");
  await expect(meter).toBeHidden();
  await expect.poll(() => saved).toEqual(["2048.zip"]);
  expect(requests).toHaveLength(1);
});

for (const [lang, theme, viewport] of [
  ["en", "light", PHONE],
  ["zh-CN", "dark", { width: 1100, height: 800 }],
]) {
  test(`every kind fits, and axe finds nothing, in ${lang}, ${theme} @slow`, async ({
    page,
    play,
  }) => {
    const read = (name) => JSON.parse(readFileSync(`${ROOT}www/lang/${lang}/${name}.json`, "utf8"));
    const [words, { menu }, { embed }] = ["embed", "game", "page"].map(read);
    await page.setViewportSize(viewport);
    // Or axe may catch a move's points as they fade.
    await page.emulateMedia({ reducedMotion: "reduce" });
    const game = await play({ lang, theme, size: 8, seed: "axe" });
    await press(page, ...KEYS);
    await button(game, menu).click();
    await button(game, embed).click();
    const dialog = game.getByRole("dialog");
    for (const kind of ["game", "diagram", "puzzle", "replay"]) {
      await choose(dialog, words[kind]);
      if (kind === "replay") await button(dialog, words.addCaption).click();
      const { violations } = await new AxeBuilder({ page })
        .setLegacyMode()
        .withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"])
        .analyze();
      const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
      expect(found, kind).toEqual([]);
      expect(await dialog.evaluate((box) => box.scrollWidth - box.clientWidth), kind).toBe(0);
    }
  });
}

test("each kind has its own board, and Undo brings back what was cleared", async ({ play }) => {
  const dialog = await openFromMenu(await play(), "Embed");
  const boards = { Diagram: "64 . . / . . . / . . 2", Puzzle: TWO_STEPS };
  for (const [kind, board] of Object.entries(boards)) {
    await choose(dialog, kind);
    await dialog.getByLabel("Or paste a board").fill(board);
  }
  await choose(dialog, "Game");
  await pick(dialog, "Start from", "This position");
  await expect(preview(dialog)).toHaveAttribute("position", /^(\S+ ){4}\//);
  await choose(dialog, "Diagram");
  await expect(preview(dialog)).toHaveAttribute("position", boards.Diagram);
  await dialog.getByRole("button", { name: "Clear my work" }).click();
  await choose(dialog, "Puzzle");
  await expect(preview(dialog)).toHaveAttribute("position", TWO_STEPS);
  await button(dialog.locator(".footer"), "Undo").click();
  await expect(preview(dialog)).toHaveAttribute("position", boards.Diagram);
});

test("a released version's draft opens whole", async ({ page, play }) => {
  const game = await play();
  const board = {
    size: "3",
    tiles: [["1,1", 64]],
    marks: ["1,1"],
    arrow: "up",
    target: "",
    moves: "3",
    hasOwnBoard: true,
  };
  const replay = {
    record: cycled({ seed: "old" }, 9).record,
    length: 9,
    at: null,
    shown: 2,
    captions: [[2, "Kept"]],
  };
  const old = { kind: "diagram", seed: "old", format: "script", ...board, ...replay };
  await page.evaluate((old) => localStorage.setItem("game-2048:embed", JSON.stringify(old)), old);
  const dialog = await openFromMenu(game, "Embed");
  expect(await code(dialog)).toContain('position="64 . . / . . . / . . ." arrow="up" mark="1,1"');
  await choose(dialog, "Replay");
  expect(await code(dialog)).toContain('<p data-move="2">Kept</p>');
});

test("a caption has paragraphs, a full storage a warning, and a dead board a message", async ({
  page,
  play,
}) => {
  const game = await play();
  await game.evaluate((element, text) => element.load(text), cycled({ seed: "dead" }, 999).record);
  const dialog = await openFromMenu(game, "Embed");
  await pick(dialog, "Start from", "This position");
  await expect(news(dialog)).toContainText("This position has no move left.");
  await choose(dialog, "Replay");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await button(dialog, "Add a caption here").click();
  await page.keyboard.type("One [a].\n\nTwo.");
  expect(await code(dialog)).toContain('<p data-move="0">One [a].</p>\n<p data-move="0">Two.</p>');
  await expect(dialog.getByRole("alert")).toContainText("cannot store your work");
  await pick(dialog, "Format", "WordPress");
  expect(await code(dialog)).toMatch(
    /^\[game-2048 replay="[\w-]+" at="0"\]\n0: One &#91;a&#93;\.\n0: Two\.\n\[\/game-2048\]$/,
  );
});

test("where a host inserts a script before the first end of the head and of the body, Embed works", async ({
  page,
  site,
}) => {
  const html = readFileSync(`${DIST}/index.html`, "utf8");
  const body = html
    .replace("</head>", "<script>0</script></head>")
    .replace("</body>", "<script>0</script></body>");
  await page.route(`${site.url}/`, (route) => route.fulfill({ body, contentType: "text/html" }));
  const dialog = await openFromMenu(await visit(page, site.url), "Embed");
  expect(genuine(await downloadedFiles(page, dialog))).toEqual(ALL_FILES);
  const strayText = await page.evaluate(() =>
    [...document.body.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
  );
  expect(strayText.join("").trim()).toBe("");
});
