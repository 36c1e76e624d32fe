import { suggest } from "../../dist/coach.js";
import { load } from "../support/coach.js";
import {
  test as base,
  button,
  cycled,
  expect,
  Game,
  part,
  press,
  startSite,
  state,
  visit,
} from "../support/fixtures.js";
import { HOSTS } from "../support/hosts.js";

const LATE_BOARD = "8192 512 64 2 / 4 8 16 . / 2 . . . / . . . .";

/** Holds back the coach's file until `finish` is called. */
const test = base.extend({
  slowHost: async ({ page, play }, use) => {
    const requests = [];
    await page.route("**/2048-coach.js?*", (route) => requests.push(route));
    await use({
      requests,
      finish: () => requests.at(-1).continue(),
      open: () => play({ seed: "slow" }),
    });
  },
});

function watchForExpert(page) {
  const asked = [];
  page.on("request", (request) => request.url().includes("expert") && asked.push(request.url()));
  return asked;
}

test("on a short phone the wait shows over a result, and a swipe does not cancel Review", async ({
  page,
  slowHost,
}) => {
  await page.setViewportSize({ width: 375, height: 553 });
  const game = await slowHost.open();
  await load(game, cycled({ seed: "lost" }, 999).record);
  await button(game, "Review").click();
  await expect(game.getByRole("progressbar", { name: "Fetching the coach" })).toBeInViewport({
    ratio: 1,
  });
  await press(page, "ArrowLeft");
  await slowHost.finish();
  await expect(game.getByRole("dialog")).toContainText("accuracy");
  expect(slowHost.requests).toHaveLength(1);
});

test("the expert is fetched once, and only for autoplay or a board beyond the teacher", async ({
  page,
  play,
}) => {
  const asked = watchForExpert(page);
  const game = await play({ seed: "small" });
  await game.evaluate((element) => element.hint().then(() => element.review()));
  expect(asked).toEqual([]);
  const { cells } = await load(game, LATE_BOARD);
  expect(await game.evaluate((element) => element.hint())).toEqual(suggest(cells, "teach"));
  await press(page, "p");
  await expect.poll(async () => (await state(game)).moves).toBeGreaterThan(1);
  expect(asked).toHaveLength(1);
});

test("a site without the expert keeps hints, review and autoplay", async ({ page, play }) => {
  await page.route("**/2048-expert.js?*", (route) => route.fulfill({ status: 404 }));
  const game = await play({ seed: "small" });
  await press(page, "p");
  await expect.poll(async () => (await state(game)).moves).toBeGreaterThan(3);
  await load(game, LATE_BOARD);
  await press(page, "ArrowRight", "i");
  await expect(game.locator(".marker.primary")).toBeVisible();
  expect((await game.evaluate((element) => element.review())).moves).toHaveLength(1);
  await expect(part(game, "message")).toBeHidden();

  await page.unroute("**/2048-expert.js?*");
  const { cells } = await state(game);
  expect(await game.evaluate((element) => element.hint())).toEqual(suggest(cells, "teach"));
});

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

  test("the service worker keeps the coach and the expert, and answers for them offline", async ({
    page,
  }) => {
    const site = await startSite();
    const hint = async () =>
      (await visit(page, `${site.url}/?position=${LATE_BOARD}`)).evaluate((element) =>
        element.hint(),
      );
    const online = await hint();
    const isKept = () =>
      page.evaluate(async () =>
        Boolean(await caches.match("2048-expert.js", { ignoreSearch: true })),
      );
    await expect.poll(isKept).toBe(true);
    site.close();
    expect(await hint()).toEqual(online);
  });
});

test("a hint that a move overtakes says so, and marks nothing", async ({ page, slowHost }) => {
  const game = await slowHost.open();
  await press(page, "i");
  await expect.poll(() => slowHost.requests.length).toBe(1);
  await press(page, "ArrowLeft", "ArrowRight");
  await slowHost.finish();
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
  await slowHost.finish();
  await game.evaluate((element) => element.review());
  expect(await state(game)).toMatchObject({ moves: 0, assisted: false });
});

test("an error goes once the coach has come", async ({ page, play }) => {
  await page.route("**/2048-coach.js?*", (route) => route.fulfill({ status: 503 }), { times: 1 });
  const game = await play();
  await press(page, "i");
  await expect(part(game, "message")).toContainText("Check your connection");
  await press(page, "i");
  await expect(game.locator(".marker.primary")).toBeVisible();
  await expect(part(game, "message")).toBeHidden();
});

test("a missing coach is named only in the console, and the game goes on; coach=off offers none", async ({
  page,
  embed,
}) => {
  const game = await embed('<game-2048 seed="x" coach="/nowhere/2048-coach.js"></game-2048>');
  const warning = page.waitForEvent("console", (message) => message.type() === "warning");
  await button(game, "Hint").click();
  await expect(part(game, "message")).toHaveText(/^The coach did not load[^/]*$/);
  expect((await warning).text()).toContain("/nowhere/2048-coach.js");
  await press(page, "ArrowLeft");
  expect(await state(game)).toMatchObject({
    cells: new Game({ seed: "x" }).slide("left").cells,
    assisted: false,
  });
  await game.evaluate((element) => element.setAttribute("coach", "Off"));
  await expect(button(game, "Hint")).toBeHidden();
  await expect(game.evaluate((element) => element.hint())).rejects.toThrow("turned off");
});

test("the coach's request names the build, and a file from another asks for a reload", async ({
  page,
  play,
}) => {
  await page.route("**/2048-coach.js?*", async (route) => {
    const build = new URL(route.request().url()).searchParams.get("v");
    const source = await (await route.fetch()).text();
    await route.fulfill({
      contentType: "text/javascript",
      body: source.replaceAll(build, "another"),
    });
  });
  const game = await play({ seed: "mixed" });
  await press(page, "i");
  await expect(part(game, "message")).toContainText("Reload the page");
  expect(await game.evaluate((element) => element.hint().catch(({ code }) => code))).toBe(
    "coach-mismatch",
  );
  await press(page, "ArrowLeft", "ArrowUp");
  expect((await state(game)).moves).toBeGreaterThan(0);
});

const SMALL_BOARD = "64 4 . / 8 8 . / . . 2";

test("3×3 fetches its own weights alone, says when they fail, and tries again", async ({
  page,
  play,
}) => {
  const asked = watchForExpert(page);
  await page.route("**/2048-coach-3x3.js?*", (route) => route.fulfill({ status: 503 }), {
    times: 1,
  });
  const game = await play({ position: SMALL_BOARD });
  await game.evaluate((element) => element.hint());
  await expect(game.locator(".coach-line")).toContainText("Part of the coach did not load");
  const advice = await game.evaluate((element) => element.hint());
  expect(advice).toEqual(suggest((await state(game)).cells, "teach"));
  await expect(game.locator(".coach-line")).not.toContainText("did not load");
  expect(asked).toEqual([]);
});

test("weights that never come end the wait too", async ({ page, play }) => {
  await page.clock.install();
  await page.route("**/2048-expert.js?*", () => {});
  const game = await play({ position: LATE_BOARD });
  const asking = page.waitForRequest("**/2048-expert.js?*");
  await button(game, "Hint").click();
  await asking;
  await page.clock.fastForward(30_000);
  await expect(game.locator(".coach-line")).toContainText("Part of the coach did not load");
});

test("opening the menu while the coach loads does not lose the hint", async ({
  page,
  slowHost,
}) => {
  const game = await slowHost.open();
  await button(game, "Hint").click();
  await button(game, "Menu").click();
  await press(page, "Escape");
  await slowHost.finish();
  await expect(game.locator(".marker.primary")).toBeVisible();
});

test("autoplay has its Stop before the coach has come", async ({ page, slowHost }) => {
  const game = await slowHost.open();
  await press(page, "p");
  await button(game, "Stop").click();
  await slowHost.finish();
  await expect(game.getByRole("progressbar")).toHaveCount(0);
  expect(await state(game)).toMatchObject({ moves: 0, assisted: false });
});
