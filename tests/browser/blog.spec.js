// What a blog's own styles and servers do to the game.
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import sirv from "sirv";
import {
  centre,
  cycled,
  DIST,
  expect,
  KEYS,
  part,
  press,
  ROOT,
  SCRIPT,
  state,
  swipe,
  test,
  visit,
} from "../support/fixtures.js";

const TALL = '<div style="height:3000px"></div>';

test("a white blog has a light game, whatever the system", async ({ page, embed }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await expect((await embed("<game-2048></game-2048>")).locator(".game")).toHaveAttribute(
    "data-theme",
    "light",
  );
  const follows = await embed(
    "<style>html{color-scheme:light dark}</style><game-2048></game-2048>",
  );
  await expect(follows.locator(".game")).toHaveAttribute("data-theme", "dark");
  await page.emulateMedia({ colorScheme: "light" });
  await expect(follows.locator(".game")).toHaveAttribute("data-theme", "light");
});

test("grey text does not make a page dark, and a hidden board catches up", async ({
  page,
  embed,
}) => {
  const style =
    "<style>body{color:#839496;background:#fdf6e3} .night{background:#002b36;color:#777}</style>";
  const game = (await embed(`${style}<div><game-2048></game-2048></div>`)).locator(".game");
  await expect(game).toHaveAttribute("data-theme", "light");
  for (const step of [
    "div.hidden = true",
    "document.body.className = 'night'",
    "div.hidden = false",
  ]) {
    await page.evaluate(
      `{ const div = document.querySelector("div"); ${step}; new Promise(requestAnimationFrame) }`,
    );
  }
  await expect(game).toHaveAttribute("data-theme", "dark");
});

test("a board follows a toggle whose background fades slowly", async ({ page, embed }) => {
  const style =
    "<style>body{background:#fff;transition:background 60s} .night{background:#111;color:#eee}</style>";
  const game = (await embed(`${style}<game-2048></game-2048>`)).locator(".game");
  await page.evaluate(() => document.body.classList.add("night"));
  await expect(game).toHaveAttribute("data-theme", "dark");
});

test("tiles stay under a sticky header", async ({ page, embed }) => {
  await embed(`<header style="position:sticky;top:0;z-index:1;height:300px;background:red"></header>
    <game-2048 position="2 4 2 / 4 2 4 / 2 4 ."></game-2048>${TALL}`);
  await page.evaluate(() => scrollTo(0, 300));
  expect(await page.evaluate(() => document.elementFromPoint(100, 150).localName)).toBe("header");
});

test("a long address in a caption wraps, and a hundred wrong captions get one sentence", async ({
  page,
  embed,
}) => {
  await page.setViewportSize({ width: 320, height: 600 });
  const wrong = Array.from({ length: 100 }, (_, at) => `<p data-move="${50 + at}">Late</p>`).join(
    "",
  );
  const game = await embed(
    `<game-2048 replay="${cycled({}, 5).record}"><p data-move="5">${"x".repeat(200)}</p>${wrong}</game-2048>`,
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expect(part(game, "message")).toHaveText(
    "Attribute “data-move”: “50” is not a whole number from 0 to 5.",
  );
});

test("a share link finds its board under smooth scrolling, and holds it while images load", async ({
  page,
  site,
}) => {
  const post = site.post(
    `${SCRIPT}<style>html{scroll-behavior:smooth;overflow-anchor:none}</style>${TALL}<img><game-2048></game-2048>${TALL}`,
  );
  const game = await visit(page, `${post}#game-2048=${cycled({}, 5).record}`);
  const grow = (height) =>
    page
      .locator("img")
      .evaluate((image, css) => (image.style.cssText = css), `display:block;height:${height}px`);
  await grow(2000);
  await expect(part(game, "board")).toBeInViewport({ ratio: 1 });
  await page.mouse.wheel(0, -4000);
  await expect(part(game, "board")).not.toBeInViewport();
  await grow(2100);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  await expect(part(game, "board")).not.toBeInViewport();
});

test.describe(() => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

  test("a finished puzzle lets a phone scroll", async ({ page, embed }) => {
    const game = await embed(
      `<game-2048 position="8 8 . / . . . / . . ." goal="16" moves="1"></game-2048>${TALL}`,
    );
    await part(game, "board").tap();
    await swipe(page, [await centre(part(game, "board"))], [-80, 0]);
    await expect(game).toContainText("Solved!");
    await swipe(page, [await centre(part(game, "board"))], [0, -120]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  });
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("served at /2048, the page has the same game, its coach and offline play", async ({
    page,
  }) => {
    const files = sirv(DIST, { dev: true });
    const server = createServer((request, response) => {
      if (/^\/2048\/(index.html)?$/.test(request.url))
        return response.writeHead(308, { location: "/2048" }).end();
      if (!/^\/2048(\/|\?|$)/.test(request.url)) return response.writeHead(404).end();
      request.url = request.url.replace(/^\/2048\/?/, "/");
      files(request, response);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const url = `http://127.0.0.1:${server.address().port}/2048`;
    const game = await visit(page, url);
    await press(page, ...KEYS);
    await expect(page).toHaveURL(`${url}/`);
    const { cells } = await state(game);
    await game.evaluate((element) => element.hint());
    await expect
      .poll(() => page.evaluate(async () => Boolean(await caches.match("./"))))
      .toBe(true);
    server.closeAllConnections();
    server.close();
    expect((await state(await visit(page, `${url}/`))).cells).toEqual(cells);
  });
});

test("the guide has the player's theme", async ({ page, site }) => {
  await page.addInitScript(() => localStorage.setItem("game-2048:setting:theme", "dark"));
  await page.goto(`${site.url}/how-to-win.html`);
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(23, 21, 26)");
});

test("the unbuilt page says what to run, and the zip plays from disk", async ({ page }, info) => {
  await page.setContent(readFileSync(`${ROOT}index.html`, "utf8"));
  await expect(page.getByText("npm start")).toBeVisible();
  const files = Object.entries(unzipSync(readFileSync(`${DIST}/game-2048.zip`)));
  mkdirSync(info.outputPath("2048"));
  for (const [name, bytes] of files) if (bytes.length) writeFileSync(info.outputPath(name), bytes);
  const game = await visit(page, pathToFileURL(info.outputPath("2048/index.html")).href);
  expect((await game.evaluate((element) => element.hint())).best).not.toBe(null);
  expect(await game.textContent()).not.toContain("npm");
  for (const [name, words] of Object.entries({ minimal: /^Score 0/, bot: "Ready." })) {
    await page.goto(pathToFileURL(info.outputPath(`2048/${name}.html`)).href);
    await expect(page.locator("p[role=status]").first()).toHaveText(words);
  }
  expect(files.map(([name]) => name)).toContain("2048/game.js");
});
