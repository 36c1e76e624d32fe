// A panic is shown and reported, and leaves the saved game whole.
import {
  button,
  expect,
  KEYS,
  part,
  press,
  record,
  SCRIPT,
  state,
  test,
  visit,
} from "../support/fixtures.js";

const GAME = '<game-2048><a href="/">Play 2048</a></game-2048>';
const MESSAGE = /2048 has stopped.*Reload the page/;

/** Rust panics when it gets no random seed. */
function breakRandomness() {
  crypto.getRandomValues = () => {
    throw new Error("no randomness");
  };
}

/** Gives the codes of the page's `game-error` events, and what the console has shown. */
async function watch(page) {
  const logged = [];
  page.on("console", (message) => logged.push(message.text()));
  await page.addInitScript(() => {
    window.codes = [];
    addEventListener("game-error", ({ detail }) => codes.push(detail.code));
  });
  return { codes: () => page.evaluate("codes"), logged: () => logged.join() };
}

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

test("a panic on opening rejects ready, and the game is there on the next visit", async ({
  page,
  play,
}) => {
  const { codes, logged } = await watch(page);
  const game = await play();
  await press(page, ...KEYS);
  const [played, saved] = [await record(game), await stored(page)];

  await page.addInitScript(`if (!sessionStorage.hasPanicked) (${breakRandomness})()`);
  await page.reload();
  await expect(page.getByRole("alert")).toHaveText(MESSAGE);
  await expect(page.getByText("needs JavaScript")).toHaveCount(0);
  await expect(button(page, "Reload")).toBeVisible();
  expect(await game.evaluate(({ ready }) => ready.catch(({ code }) => code))).toBe("crashed");
  expect(await codes()).toEqual(["crashed"]);
  expect(logged()).toMatch(/panicked at .*\.rs:\d+.*crypto/s);
  expect(await stored(page)).toEqual(saved);

  await page.evaluate(() => sessionStorage.setItem("hasPanicked", "yes"));
  expect(await record(await play())).toBe(played);
});

test("a panic in play stops that board alone, and it saves nothing more", async ({
  page,
  site,
}) => {
  const { codes, logged } = await watch(page);
  const post = site.post(SCRIPT + GAME + GAME);
  const game = await visit(page, post);
  await part(game, "board").click();
  await press(page, ...KEYS);
  const [played, saved] = [await record(game), await stored(page)];

  await page.evaluate(breakRandomness);
  await button(game, "New game").click();
  await expect(game.getByRole("alert")).toHaveText(MESSAGE);
  await expect(game.getByRole("link", { name: "Play 2048" })).toBeVisible();
  expect(logged()).toContain("panicked at");
  const thrown = await game.evaluate((element) => {
    dispatchEvent(new Event("storage"));
    document.body.append(element);
    element.seed = "other";
    return element.ready.then(() => element.move("left")).catch(({ code }) => code);
  });
  expect([thrown, await codes()]).toEqual(["crashed", ["crashed"]]);
  expect(await stored(page)).toEqual(saved);

  // The other board is the first now.
  await page.evaluate(() => delete crypto.getRandomValues);
  await part(game, "board").click();
  await press(page, ...KEYS);
  expect((await state(game)).moves).toBeGreaterThan(0);
  expect(await record(await visit(page, post))).toBe(played);
});

test("a panic in the coach stops autoplay, and the game goes on", async ({ page, site }) => {
  const { codes } = await watch(page);
  // With no worker, the coach's wasm is within the test's reach.
  await page.addInitScript(() => delete window.Worker);
  const game = await visit(page, site.post(SCRIPT + GAME));
  await page.evaluate(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...parts) => {
      const { module, instance } = await instantiate(...parts);
      const trap = () => {
        throw new WebAssembly.RuntimeError("unreachable");
      };
      return { module, instance: { exports: { ...instance.exports, engine_suggest: trap } } };
    };
  });
  await part(game, "board").click();
  await press(page, "p");
  await expect(part(game, "message")).toContainText("The coach has stopped");
  await expect(button(game, "Stop")).toBeHidden();
  await press(page, ...KEYS);
  expect(await state(game)).toMatchObject({ canUndo: true, assisted: false });
  expect(await codes()).toEqual(["coach-crashed"]);
});
