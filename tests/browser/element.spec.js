import {
  cycled,
  expect,
  Game,
  LAST_MOVE,
  part,
  press,
  ready,
  record,
  SCRIPT,
  state,
  test,
} from "../support/fixtures.js";

const watchWasm = (page) =>
  page.addInitScript(() => {
    window.instances = [];
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = async (...args) => {
      const result = await instantiateStreaming(...args);
      instances.push(result.instance);
      return result;
    };
  });

test("ten boards are independent and share one instance, though the script loads twice", async ({
  page,
  embed,
}) => {
  await watchWasm(page);
  await embed(`${'<game-2048 seed="ten"></game-2048>'.repeat(10)}${SCRIPT}`);
  const moves = () =>
    page
      .locator("game-2048")
      .evaluateAll((games) => games.map((game) => game.state.moves).join(""));
  await part(page.locator("game-2048").nth(3), "board").click();
  await press(page, "ArrowLeft", "ArrowRight");
  expect(await moves()).toBe("0002000000");
  await page.reload();
  await ready(page);
  expect([await moves(), await page.evaluate(() => instances.length)]).toEqual(["0002000000", 1]);
});

for (const attributes of ["", 'save="off"']) {
  test(`re-adding <game-2048 ${attributes}> keeps the game and leaks nothing`, async ({
    page,
    embed,
  }) => {
    await watchWasm(page);
    const game = await embed(`<game-2048 ${attributes}></game-2048>`);
    const session = await page.context().newCDPSession(page);
    const footprint = async () => {
      const { result } = await session.send("Runtime.evaluate", { expression: "window" });
      const { listeners } = await session.send("DOMDebugger.getEventListeners", {
        objectId: result.objectId,
      });
      return [
        listeners.length,
        await page.evaluate(
          () => Object.values(instances[0].exports).find((item) => item.buffer).buffer.byteLength,
        ),
      ];
    };
    const shuffle = (times) =>
      game.evaluate((element, times) => {
        for (let count = 0; count < times; count++) {
          element.remove();
          document.body.append(element);
        }
        return element.record;
      }, times);
    expect(await shuffle(1)).toBe(await record(game));
    const long = cycled({ size: 8, seed: "leak" }, 2000).record;
    await game.evaluate((element, text) => element.load(text), long);
    await shuffle(20);
    const before = await footprint();
    expect(await shuffle(300)).toBe(long);
    expect(await footprint()).toEqual(before);
  });
}

test("before ready there is no state and methods throw; after it, events tell all", async ({
  page,
  embed,
}) => {
  await embed("<game-2048></game-2048>");
  const [early, events] = await page.evaluate(async (position) => {
    const game = document.createElement("game-2048");
    const early = [game.state, game.record];
    for (const method of ["move", "undo", "redo", "newGame", "load", "hint", "review"]) {
      try {
        game[method]("left");
      } catch (error) {
        early.push(error.code);
      }
    }
    game.setAttribute("position", position);
    document.body
      .appendChild(document.createElement("div"))
      .attachShadow({ mode: "open" })
      .append(game);
    await game.ready;
    const events = [];
    for (const type of ["move", "change", "won", "over"]) {
      document.addEventListener(`game-${type}`, ({ detail }) =>
        events.push(`${type} ${detail.score}`),
      );
    }
    game.move("up");
    game.move("left").cells.fill(0);
    game.undo();
    return [early, events];
  }, LAST_MOVE);
  expect(early).toEqual([null, null, ...Array(7).fill("not-ready")]);
  expect(events).toEqual(["move 256", "change 256", "won 256", "over 256", "change 0"]);
});

test("a listener may move again, or remove the element", async ({ embed }) => {
  const game = await embed('<game-2048 seed="again" size="6"></game-2048>');
  const seen = await game.evaluate((element) => {
    const seen = [];
    element.addEventListener("game-move", ({ detail }) => {
      seen.push(detail.moves);
      if (detail.moves < 3) element.move(detail.moves % 2 ? "right" : "left");
      else element.remove();
    });
    element.move("left");
    return [...seen, element.state.moves];
  });
  expect(seen).toEqual([1, 2, 3, 3]);
});

test("a wrong argument throws and changes nothing", async ({ embed }) => {
  const game = await embed('<game-2048 seed="x"></game-2048>');
  const before = await record(game);
  await expect(game.evaluate((element) => element.move(3))).rejects.toThrow("direction");
  await expect(game.evaluate((element) => element.newGame({ size: 9 }))).rejects.toThrow("size 9");
  await expect(game.evaluate((element) => element.load("2 3 . / . . . / . . ."))).rejects.toThrow(
    "value 3",
  );
  expect(await record(game)).toBe(before);
});

test("changing an attribute takes effect, and a save resumes only under its own", async ({
  embed,
}) => {
  const game = await embed('<game-2048 id="one" seed="a"></game-2048>');
  const set = (name, value) =>
    game.evaluate(
      (element, [name, value]) => {
        element.setAttribute(name, value);
        return element.state;
      },
      [name, value],
    );
  const played = await game.evaluate((element) => element.move("left") && element.move("right"));
  expect(await set("seed", "b")).toMatchObject({ seed: "b", moves: 0 });
  expect((await set("seed", "a")).cells).toEqual(played.cells);
  expect(await set("size", " 5 ")).toMatchObject({ size: 5 });
  await set("theme", " Dark");
  await expect(game.locator(".game")).toHaveCSS("color-scheme", "dark");
  await set("controls", "MINIMAL");
  await expect(game.getByRole("button")).toHaveText(["New game"]);
});

test("replay comes before position, that before daily, that before seed", async ({
  page,
  embed,
}) => {
  await page.clock.setFixedTime(new Date("2027-03-01T23:59:00Z"));
  const replay = cycled({ seed: "replayed" }, 3).record;
  const attributes = [
    `replay="${replay}"`,
    'position="8 . . / . . . / . . ."',
    "daily",
    'seed="s"',
  ];
  await embed(
    attributes.map((_, at) => `<game-2048 ${attributes.slice(at).join(" ")}></game-2048>`).join(""),
  );
  const opened = await page
    .locator("game-2048")
    .evaluateAll((games) => games.map(({ state }) => `${state.size} ${state.seed}`));
  expect(opened).toEqual(["4 replayed", "3 daily-2027-03-01", "4 daily-2027-03-01", "4 s"]);
});

test("New game restarts the author's game", async ({ embed }) => {
  const game = await embed('<game-2048 seed="mine" goal="64"></game-2048>');
  await game.evaluate((element) => element.move("left") && element.move("right"));
  await part(game, "new-game").click();
  expect(await record(game)).toBe(new Game({ seed: "mine", goal: 64 }).record);
});

for (const [attributes, ...named] of [
  ['size="9"', "“size”", "3 to 8"],
  ['goal="100" theme="pink"', "“goal”", "“theme”"],
  ['position="2 <b>x</b> . / . . . / . . ."', "“position”"],
  ['size="<img src=x>"', "<img src=x>"],
  ['size="5" position="2 . . / . . . / . . ."', "set to 5", "3×3"],
  ['replay="g48v1Lx"', "“replay”", "cut off"],
]) {
  test(`${attributes} gets a message that names it`, async ({ page, embed }) => {
    await page.addInitScript(() =>
      addEventListener("game-error", ({ detail }) => Object.assign(window, { detail })),
    );
    const game = await embed(`<game-2048 ${attributes}></game-2048>`);
    for (const words of named) await expect(part(game, "message")).toContainText(words);
    await expect(part(game, "message").locator("*")).toHaveCount(0);
    expect(await page.evaluate(() => detail)).toEqual({
      code: expect.any(String),
      message: expect.stringContaining(named.at(-1)),
    });
  });
}

test("parts and custom properties restyle it", async ({ embed }) => {
  const game =
    await embed(`<style>body { --game-2048-tile-8: rgb(1, 2, 3); --game-2048-font: serif }
    ::part(score) { color: rgb(4, 5, 6) }</style><game-2048 position="8 . . / . . . / . . ."></game-2048>`);
  await expect(part(game, "tile").first()).toHaveCSS("background-color", "rgb(1, 2, 3)");
  await expect(part(game, "score")).toHaveCSS("color", "rgb(4, 5, 6)");
  await expect(part(game, "score")).toHaveCSS("font-family", "serif");
});

test("moved to another document, it keeps its styles and its keys", async ({ page, embed }) => {
  const game = await embed(
    '<game-2048 seed="moved"></game-2048><iframe width="500" height="700"></iframe>',
  );
  await game.evaluate((element) => frames[0].document.body.append(element));
  const moved = page.frameLocator("iframe").locator("game-2048");
  await expect(part(moved, "board")).toHaveCSS("display", "grid");
  await part(moved, "board").click();
  await press(page, "ArrowLeft", "ArrowRight");
  expect((await state(moved)).moves).toBeGreaterThan(0);
});

test("a board that returns after a newcomer took its place keeps its own game", async ({
  embed,
}) => {
  const game = await embed("<game-2048></game-2048>");
  const seeds = await game.evaluate(async (first) => {
    first.newGame({ seed: "first" });
    const second = document.createElement("game-2048");
    first.replaceWith(second);
    await second.ready;
    second.newGame({ seed: "second" });
    second.after(first);
    return [first.state.seed, second.state.seed];
  });
  expect(seeds).toEqual(["first", "second"]);
});
