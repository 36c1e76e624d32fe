import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import {
  test as base,
  button,
  DIST,
  expect,
  Game,
  part,
  press,
  SCRIPT,
  startSite,
  state,
  visit,
} from "../support/fixtures.js";
import { HOSTS } from "../support/hosts.js";

const COACH = readFileSync(join(DIST, "2048-coach.js"));
const PACKED = gzipSync(COACH, { level: 1 });
const HALF = PACKED.length >> 1;

/** A host that forbids caching, and sends half of the coach until `finish` is called. */
const test = base.extend({
  slowHost: async ({ page }, use) => {
    const requests = [];
    let policy;
    let address;
    const server = createServer((request, response) => {
      response.setHeader("cache-control", "no-store");
      if (request.url.startsWith("/2048-coach.js")) {
        response.writeHead(200, {
          "content-type": "text/javascript",
          "content-encoding": "gzip",
          "content-length": PACKED.length,
        });
        // A worker that a policy keeps from being a blob starts from the file's own address.
        if (request.headers["sec-fetch-dest"] === "worker") return response.end(PACKED);
        response.write(PACKED.subarray(0, HALF));
        requests.push(response);
      } else if (request.url === "/2048.js") {
        response.end(readFileSync(join(DIST, "2048.js")));
      } else {
        if (policy) response.setHeader("content-security-policy", policy);
        response.setHeader("content-type", "text/html");
        response.end(
          `${SCRIPT}<game-2048 seed="slow" keyboard="page" coach="${address}"></game-2048>`,
        );
      }
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const { port } = server.address();
    await use({
      requests,
      finish: () => requests.at(-1).end(PACKED.subarray(HALF)),
      async open({ csp, coachHost = "127.0.0.1" } = {}) {
        [policy, address] = [csp, `http://${coachHost}:${port}/2048-coach.js`];
        const game = await visit(page, `http://127.0.0.1:${port}/`);
        await part(game, "board").click();
        return game;
      },
    });
    server.closeAllConnections();
    server.close();
  },
});

test("the download shows how much has come, and is made once", async ({ page, slowHost }) => {
  const game = await slowHost.open();
  await press(page, "i");
  const meter = game.getByRole("progressbar", { name: "Fetching the coach" });
  // This also holds the script's idea of the file's size to the truth.
  await expect.poll(() => meter.evaluate((bar) => bar.position)).toBeCloseTo(0.5, 1);
  slowHost.finish();
  await expect(game.locator(".marker.primary")).toBeVisible();
  await expect(meter).toBeHidden();
  expect(slowHost.requests).toHaveLength(1);
});

for (const [host, options] of Object.entries({
  "the same origin": {},
  "another origin": { coachHost: "localhost" },
  "a policy that allows fetch but no blob": { csp: "default-src 'self' 'wasm-unsafe-eval'" },
})) {
  test(`after a stall, Cancel and Hint make one new request, with ${host}`, async ({
    page,
    slowHost,
  }) => {
    const game = await slowHost.open(options);
    await press(page, "i");
    await expect.poll(() => slowHost.requests.length).toBe(1);
    await button(game, "Cancel").click();
    await expect(game.locator("progress")).toBeHidden();
    await press(page, "i");
    await expect.poll(() => slowHost.requests.length).toBe(2);
    slowHost.finish();
    await expect(game.locator(".marker.primary")).toBeVisible();
    await expect(part(game, "message")).toBeHidden();
    expect(slowHost.requests).toHaveLength(2);
  });
}

for (const [name, open] of Object.entries(HOSTS)) {
  test(`the page fetches the coach once under ${name}`, async ({ page, site }, info) => {
    const game = await open({ page, site }, info);
    const arrived = [];
    page.on("requestfinished", (request) => arrived.push(request.url()));
    await button(game, "Hint").click();
    await expect(game.locator(".marker.primary")).toBeVisible();
    const byWorkers = page.workers().filter((worker) => worker.url().includes("coach")).length;
    expect(arrived.filter((url) => url.includes("coach")).length).toBeLessThanOrEqual(
      1 + byWorkers,
    );
  });
}

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("the service worker keeps the coach, and answers for it offline", async ({ page }) => {
    const site = await startSite();
    const hint = async () => (await visit(page, site.url)).evaluate((element) => element.hint());
    await hint();
    const isKept = () =>
      page.evaluate(async () =>
        Boolean(await caches.match("2048-coach.js", { ignoreSearch: true })),
      );
    await expect.poll(isKept).toBe(true);
    site.close();
    expect((await hint()).best).not.toBe(null);
  });
});

test("a hint that a move overtakes says so, and marks nothing", async ({ page, slowHost }) => {
  const game = await slowHost.open();
  await press(page, "i");
  await expect.poll(() => slowHost.requests.length).toBe(1);
  await press(page, "ArrowLeft", "ArrowRight");
  slowHost.finish();
  await expect(game.locator(".coach-line")).toContainText("ask again");
  await expect(game.locator("[aria-live]")).toContainText("ask again");
  await expect(game.locator(".marker")).toHaveCount(0);
  expect((await state(game)).assisted).toBe(false);
});

test("autoplay that is stopped before it has moved is no help", async ({ page, slowHost }) => {
  const game = await slowHost.open();
  await press(page, "p");
  await expect.poll(() => slowHost.requests.length).toBe(1);
  await press(page, "p");
  slowHost.finish();
  await game.evaluate((element) => element.review());
  expect(await state(game)).toMatchObject({ moves: 0, assisted: false });
});

test("an error goes once the coach has come", async ({ page, play }) => {
  await page.route("**/2048-coach.js?*", (route) => route.fulfill({ status: 503 }), { times: 1 });
  const game = await play();
  await press(page, "i");
  await expect(part(game, "message")).toContainText("could not be loaded");
  await press(page, "i");
  await expect(game.locator(".marker.primary")).toBeVisible();
  await expect(part(game, "message")).toBeHidden();
});

test("a missing coach is named and the game goes on; coach=off offers none", async ({
  page,
  embed,
}) => {
  const game = await embed('<game-2048 seed="x" coach="/nowhere/2048-coach.js"></game-2048>');
  await button(game, "Hint").click();
  await expect(part(game, "message")).toContainText("/nowhere/2048-coach.js");
  await press(page, "ArrowLeft");
  expect(await state(game)).toMatchObject({
    cells: new Game({ seed: "x" }).slide("left").cells,
    assisted: false,
  });
  await game.evaluate((element) => element.setAttribute("coach", "Off"));
  await expect(button(game, "Hint")).toBeHidden();
  await expect(game.evaluate((element) => element.hint())).rejects.toThrow("turned off");
});

test("the coach's request names the build, and a file from another is refused", async ({
  page,
  play,
}) => {
  await page.route("**/2048-coach.js?*", async (route) => {
    const build = new URL(route.request().url()).searchParams.get("v");
    const source = await (await route.fetch()).text();
    await route.fulfill({ contentType: "text/javascript", body: source.replace(build, "another") });
  });
  const game = await play({ seed: "mixed" });
  await press(page, "i");
  await expect(part(game, "message")).toContainText("from another build");
  expect(await game.evaluate((element) => element.hint().catch(({ code }) => code))).toBe(
    "coach-mismatch",
  );
  await press(page, "ArrowLeft", "ArrowUp");
  expect((await state(game)).moves).toBeGreaterThan(0);
});
