// Installing the standalone page, and playing it without a network.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { unzipSync } from "fflate";
import { ICONS, MANIFEST, WORKER } from "../../www/offline/names.js";
import { BUILD } from "../../xtask/bundle.js";
import {
  test as base,
  cycled,
  DIST,
  expect,
  KEYS,
  part,
  press,
  ready,
  state,
  visit,
} from "../support/fixtures.js";
import { settle, trackEvents, trackPending } from "../support/pending.js";

const COACH = "2048-coach.js";
const INSTALL_FILES = [WORKER, MANIFEST, ...Object.values(ICONS)];
const NEXT_BUILD = "0123abcd";
const TYPES = { ".js": "text/javascript", ".png": "image/png", ".webmanifest": "application/json" };

/** A host whose files and health a test changes. Playwright's offline mode misses workers. */
async function startHost() {
  const host = {
    files: new Map(),
    redirects: new Map(),
    refused: new Set(),
    asked: [],
    /** Answers every request in place of the files. */
    fault: undefined,
    cacheControl: "no-store",
    upload(folder, { names = ["index.html", COACH, ...INSTALL_FILES], build = BUILD } = {}) {
      for (const name of names) {
        const text = readFileSync(join(DIST, name), "latin1").replaceAll(BUILD, build);
        host.files.set(folder + name, Buffer.from(text, "latin1"));
      }
    },
    goDown() {
      host.fault = (response) => response.destroy();
    },
  };
  const server = createServer((request, response) => {
    const [path] = request.url.split("?");
    host.asked.push(path);
    if (host.fault) return host.fault(response, path);
    if (host.refused.has(path)) return response.writeHead(403).end();
    if (host.redirects.has(path)) {
      return response.writeHead(308, { location: host.redirects.get(path) }).end();
    }
    const body = host.files.get(path) ?? host.files.get(`${path}index.html`);
    response.writeHead(body ? 200 : 404, {
      "content-type": TYPES[extname(path)] ?? "text/html",
      "cache-control": host.cacheControl,
    });
    response.end(body ?? "Not found");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(host, { server, url: `http://127.0.0.1:${server.address().port}` });
}

const test = base.extend({
  serviceWorkers: "allow",
  page: async ({ page }, use) => {
    await page.addInitScript(trackPending);
    await use(page);
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern.
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.server.closeAllConnections();
    host.server.close();
  },
});

/** The path and query of everything in the origin's caches. */
const cached = (page) =>
  page.evaluate(async () => {
    const lists = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(lists)).flat().map(({ url }) => url.slice(location.origin.length));
  });
const cachedCoaches = async (page) => (await cached(page)).filter((url) => url.includes(COACH));
const workers = (page) =>
  page.evaluate(async () =>
    (await navigator.serviceWorker.getRegistrations()).map(({ active }) =>
      active?.scriptURL.slice(location.origin.length),
    ),
  );
const buildShown = (page) => page.locator("template").getAttribute("data-game-2048-build");
const hint = (game) =>
  game.evaluate((element) =>
    element.hint().then(
      () => "given",
      ({ code }) => code,
    ),
  );

async function install(page, host, folder = "/2048/", name = "") {
  const game = await visit(page, host.url + folder + name);
  const files = INSTALL_FILES.filter((file) => file !== WORKER).map((file) => folder + file);
  await expect.poll(() => cached(page)).toEqual(expect.arrayContaining(files));
  await expect.poll(() => workers(page)).toContain(folder + WORKER);
  return game;
}

function consoleErrors(page) {
  const errors = [];
  page.on("console", (message) => {
    if (message.type() === "error") errors.push(message.text());
  });
  return errors;
}

test("the browser accepts the manifest, and each icon has its size", async ({ page, host }) => {
  host.upload("/2048/");
  await install(page, host);
  const session = await page.context().newCDPSession(page);
  const { errors, data, manifest } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ scope: `${host.url}/2048/`, display: "kStandalone" });
  const apple = await page.locator("link[rel=apple-touch-icon]").getAttribute("href");
  for (const { src, sizes } of [...JSON.parse(data).icons, { src: apple, sizes: "180x180" }]) {
    const png = host.files.get(`/2048/${src}`);
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test("after one visit, the saved game, queries and links open offline", async ({ page, host }) => {
  host.upload("/2048/");
  const game = await install(page, host);
  await press(page, ...KEYS);
  const { cells } = await state(game);
  host.goDown();
  const errors = consoleErrors(page);
  const open = async (rest) => state(await visit(page, `${host.url}/2048/${rest}`));
  expect((await open("index.html")).cells).toEqual(cells);
  expect((await open("?size=5")).size).toBe(5);
  expect((await open("index.html?daily")).seed).toMatch(/\d{4}-\d\d-\d\d/);
  const shared = cycled({ seed: "shared" }, 12);
  expect((await open(`#game-2048=${shared.record}`)).seed).toBe("shared");
  await expect(page.locator("link[rel=manifest]")).toBeAttached();
  expect(errors).toEqual([]);
});

test("the coach is kept once used, even before the worker exists", async ({ page, host }) => {
  host.upload("/2048/");
  const { promise, release } = gate();
  await page.route(`**/${MANIFEST}`, (route) => promise.then(() => route.continue()));
  expect(await hint(await visit(page, `${host.url}/2048/`))).toBe("given");
  expect(await workers(page)).toEqual([]);
  release();
  await expect.poll(() => cachedCoaches(page)).toEqual([`/2048/${COACH}?v=${BUILD}`]);
  host.goDown();
  expect(await hint(await visit(page, `${host.url}/2048/?size=4`))).toBe("given");
});

function gate() {
  let release;
  const promise = new Promise((resolve) => {
    release = resolve;
  });
  return { promise, release };
}

const keptBuild = (page) =>
  page.evaluate(async () => /-build="(\w+)/.exec(await (await caches.match("./")).text())[1]);

async function installWithCoach(page, host) {
  host.upload("/2048/");
  await install(page, host);
  expect(host.asked).not.toContain(`/2048/${COACH}`);
  await hint(await visit(page, `${host.url}/2048/index.html`));
  await expect.poll(() => cachedCoaches(page)).toHaveLength(1);
  return trackEvents(page.context().serviceWorkers()[0]);
}

test("the player's language stays offline, through a new build", async ({ page, host }) => {
  const names = ["index.html", "2048-lang-de.js", ...INSTALL_FILES];
  const keptLanguages = async () => (await cached(page)).filter((url) => url.includes("-lang-"));
  host.upload("/2048/", { names });
  await page.addInitScript(() => localStorage.setItem("game-2048:setting:language", "de"));
  await install(page, host);
  await expect.poll(keptLanguages).toEqual([`/2048/2048-lang-de.js?v=${BUILD}`]);
  host.upload("/2048/", { names, build: NEXT_BUILD });
  await visit(page, `${host.url}/2048/`);
  await expect.poll(() => keptBuild(page)).toBe(NEXT_BUILD);
  host.goDown();
  await expect(part(await visit(page, `${host.url}/2048/`), "new-game")).toHaveText("Neues Spiel");
});

test("a new build arrives behind one visit, with its coach, for the next @slow", async ({
  page,
  host,
}) => {
  host.cacheControl = "max-age=86400";
  await installWithCoach(page, host);
  host.upload("/2048/", { build: NEXT_BUILD });
  const open = await visit(page, `${host.url}/2048/`);
  await expect.poll(() => keptBuild(page)).toBe(NEXT_BUILD);
  host.goDown();
  expect([await buildShown(page), await hint(open)]).toEqual([BUILD, "given"]);
  const game = await visit(page, `${host.url}/2048/index.html?size=4`);
  expect([await buildShown(page), await hint(game)]).toEqual([NEXT_BUILD, "given"]);
  host.fault = undefined;
  await page.reload();
  await expect.poll(() => cachedCoaches(page)).toEqual([`/2048/${COACH}?v=${NEXT_BUILD}`]);
});

/** Sends the new build, but does this to one of its files. */
const spoiling = (name, spoil) => (host) => (response, path) => {
  const body = host.files.get(path) ?? host.files.get(`${path}index.html`);
  if (body && name.test(path)) spoil(response, body);
  else response.writeHead(body ? 200 : 404).end(body);
};
const cutOff = (response, body) => response.end(body.subarray(0, body.length - 2000));

for (const [trouble, fault] of Object.entries({
  "a 403": () => (response) => response.writeHead(403).end("Forbidden"),
  "a login page": () => (response) => response.end("<h1>Log in</h1>"),
  "a redirect to one": () => (response, path) =>
    path === "/login"
      ? response.end("Log in")
      : response.writeHead(302, { location: "/login" }).end(),
  "a page that is cut off": spoiling(/(\/|html)$/, cutOff),
  "a coach that is cut off": spoiling(/coach/, cutOff),
  "a line that drops at the coach": spoiling(/coach/, (response) => response.destroy()),
})) {
  test(`${trouble} costs neither the offline game nor its coach @slow`, async ({ page, host }) => {
    const workerIsDone = await installWithCoach(page, host);
    host.upload("/2048/", { build: NEXT_BUILD });
    host.fault = fault(host);
    await visit(page, `${host.url}/2048/`);
    await workerIsDone();
    host.goDown();
    const game = await visit(page, `${host.url}/2048/`);
    expect([await buildShown(page), await hint(game)]).toEqual([BUILD, "given"]);
  });
}

test("a page that has replaced the game shows from the next visit", async ({ page, host }) => {
  const workerIsDone = await installWithCoach(page, host);
  host.files.set("/2048/index.html", "<h1>Something else</h1>");
  await page.reload();
  await workerIsDone();
  await page.reload();
  await expect(page.getByRole("heading")).toHaveText("Something else");
});

test("a coach of another build is never kept", async ({ page, host }) => {
  host.upload("/2048/");
  host.upload("/2048/", { names: [COACH], build: NEXT_BUILD });
  const game = await install(page, host);
  const workerIsDone = await trackEvents(page.context().serviceWorkers()[0]);
  expect(await hint(game)).toBe("coach-mismatch");
  await expect.poll(() => host.asked.filter((path) => path.endsWith(COACH))).toHaveLength(2);
  await workerIsDone();
  expect(await cachedCoaches(page)).toEqual([]);
});

for (const [trouble, fault] of Object.entries({
  "never answers": () => {},
  "stalls halfway": (response) => response.writeHead(200).write("<!doctype html>"),
  "answers 503": (response) => response.writeHead(503).end("Back soon"),
})) {
  test(`the game opens when the server ${trouble}`, async ({ page, host }) => {
    host.upload("/2048/");
    await install(page, host);
    host.fault = fault;
    await page.goto(`${host.url}/2048/?size=5`, { timeout: 10_000 });
    expect((await state(await ready(page))).size).toBe(5);
  });
}

test("a host that refuses the folder's address works offline", async ({ page, host }) => {
  host.upload("/2048/");
  host.refused.add("/2048/");
  await install(page, host, "/2048/", "index.html");
  host.goDown();
  expect((await state(await visit(page, `${host.url}/2048/index.html`))).size).toBe(4);
});

test("a host that adds the folder's slash works offline", async ({ page, host }) => {
  host.upload("/2048/");
  host.redirects.set("/2048", "/2048/");
  expect(await hint(await visit(page, `${host.url}/2048`))).toBe("given");
  await install(page, host);
  host.goDown();
  expect(await hint(await visit(page, `${host.url}/2048/`))).toBe("given");
});

test("an author's own game is kept for offline, and not offered as an app", async ({
  page,
  host,
}) => {
  host.upload("/2048/");
  await install(page, host, "/2048/", "?name=Pond&labels=Egg,Frog");
  await expect(page.locator("link[rel=manifest]")).toHaveCount(0);
});

test("a host that redirects index.html to its folder works offline", async ({ page, host }) => {
  host.upload("/2048/");
  host.redirects.set("/2048/index.html", "/2048/");
  await install(page, host);
  host.goDown();
  expect((await state(await visit(page, `${host.url}/2048/index.html?size=5`))).size).toBe(5);
});

test("at a site's root, its pages, caches and other copies are left alone", async ({
  page,
  host,
}) => {
  host.upload("/");
  host.upload("/old/", { build: NEXT_BUILD });
  host.files.set("/about.html", '<script src="site.js"></script>').set("/site.js", "0");
  await page.goto(`${host.url}/about.html`);
  await page.evaluate(async () => (await caches.open("site")).put("/own", new Response("")));
  await install(page, host, "/");
  await install(page, host, "/old/");

  const answered = [];
  page.on("response", (response) => answered.push(response.fromServiceWorker()));
  await page.goto(`${host.url}/about.html`);
  expect(answered).toEqual([false, false]);
  const others = (await cached(page)).filter((url) => !/(\/|index\.html|\/2048[^/]+)$/.test(url));
  expect(others).toEqual(["/own"]);

  host.goDown();
  for (const [folder, build] of Object.entries({ "/": BUILD, "/old/": NEXT_BUILD })) {
    await visit(page, host.url + folder);
    expect(await buildShown(page)).toBe(build);
  }
});

test("a home page beside index.html is not taken for the game", async ({ page, host }) => {
  host.upload("/");
  host.files.set("/", "<h1>My blog</h1>");
  await install(page, host, "/", "index.html");
  expect(await cached(page)).not.toContain("/");
  host.goDown();
  await expect(page.goto(`${host.url}/?p=5`)).rejects.toThrow("net::");
});

test("when the game is taken down, its worker and copies go too", async ({ page, host }) => {
  host.upload("/2048/");
  await install(page, host);
  host.files.clear();
  host.files.set("/2048/index.html", "<h1>Something else</h1>");
  await page.reload();
  await expect.poll(() => workers(page)).toEqual([]);
  expect(await cached(page)).toEqual([]);
  await page.reload();
  await expect(page.getByRole("heading")).toHaveText("Something else");
});

test("copies that the site has cleared come back on the next visit", async ({ page, host }) => {
  host.upload("/2048/");
  await install(page, host);
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await install(page, host);
  expect(await cached(page)).toContain("/2048/index.html");
});

for (const folder of ["/", "/2048/"]) {
  test(`a site's own worker keeps a game in ${folder}`, async ({ page, host }) => {
    host.upload(folder);
    host.files.set("/about.html", "About").set("/sw.js", "0");
    await page.goto(`${host.url}/about.html`);
    await page.evaluate(() => navigator.serviceWorker.register("/sw.js").then(() => {}));
    await expect.poll(() => workers(page)).toEqual(["/sw.js"]);
    await visit(page, host.url + folder);
    // A hard reload leaves the page uncontrolled, though the worker is still registered.
    const session = await page.context().newCDPSession(page);
    await settle(page);
    await Promise.all([
      page.waitForEvent("load"),
      session.send("Page.reload", { ignoreCache: true }),
    ]);
    await expect(page.locator("link[rel=manifest]")).toBeAttached();
    expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();
    await settle(page);
    expect(await workers(page)).toEqual(["/sw.js"]);
    expect(host.asked).not.toContain(folder + WORKER);
  });
}

test("alone, the page asks once for each extra and links to nothing", async ({ page, host }) => {
  host.upload("/2048/", { names: ["index.html"] });
  await visit(page, `${host.url}/2048/`);
  await settle(page);
  expect(host.asked.sort()).toEqual(["/2048/", `/2048/${MANIFEST}`]);
  await expect(page.locator("link:not([rel=icon])")).toHaveCount(0);
});

test("renamed or framed, the page asks for nothing", async ({ page, host }) => {
  host.upload("/");
  host.files.set("/game.html", host.files.get("/index.html"));
  host.files.set("/post.html", '<link rel="icon" href="data:,"><iframe src="index.html"></iframe>');
  await visit(page, `${host.url}/game.html`);
  await settle(page);
  await page.goto(`${host.url}/post.html`);
  await ready(page.frameLocator("iframe"));
  await settle(page);
  expect(host.asked).toEqual(["/game.html", "/post.html", "/index.html"]);
});

test("nothing more is fetched until the game is ready", async ({ page, host }) => {
  host.upload("/2048/");
  await page.addInitScript(() => {
    WebAssembly.instantiateStreaming = () => {
      window.isStalled = true;
      return new Promise(() => {});
    };
  });
  await page.goto(`${host.url}/2048/`);
  await page.waitForFunction("window.isStalled");
  await settle(page);
  expect(host.asked).toEqual(["/2048/"]);
});

test("the WordPress plugin has none of the files", () => {
  const names = Object.keys(unzipSync(readFileSync(join(DIST, "game-2048-wordpress.zip"))));
  expect(names).toEqual(
    expect.arrayContaining(["game-2048/index.html", "game-2048/2048-lang-ja.js"]),
  );
  expect(INSTALL_FILES.filter((name) => names.includes(`game-2048/${name}`))).toEqual([]);
});

for (const [where, path, userAgent, times] of [
  ["once, after the first move", "/", undefined, 1],
  ["never in a frame", "/post.html", undefined, 0],
  ["never in Firefox, which prompts", "/", "Mozilla/5.0 Gecko/20100101 Firefox/121.0", 0],
]) {
  test.describe(() => {
    test.use({ userAgent });
    test(`lasting storage is asked for ${where}`, async ({ page, host }) => {
      host.upload("/");
      host.files.set("/post.html", '<iframe src="index.html" height="600"></iframe>');
      await page.addInitScript(() => {
        top.timesAsked ??= 0;
        navigator.storage.persist = async () => top.timesAsked++;
      });
      await page.goto(host.url + path);
      const game = await ready(page.frames().at(-1));
      expect(await page.evaluate("timesAsked")).toBe(0);
      await part(game, "board").click();
      await press(page, ...KEYS);
      expect((await state(game)).moves).toBeGreaterThan(1);
      expect(await page.evaluate("timesAsked")).toBe(times);
    });
  });
}
