import { spawn } from "node:child_process";
import { chromium } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findOnPath } from "../../xtask/shell.js";
import { cycled, DIST, expect, KEYS, SCRIPT, startSite, test } from "../support/fixtures.js";
import { STRICT } from "../support/hosts.js";
import { layoutPost, misplaced } from "../support/layouts.js";
import { GAME as FRESH, LESSON } from "../support/recipes.js";

/** Each starts a browser and gives the same few ways to drive it. */
const BROWSERS = {
  async Chromium() {
    const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
    const page = await browser.newPage();
    return {
      open: (url) => page.goto(url),
      run: (expression) => page.evaluate(expression),
      quit: () => browser.close(),
    };
  },

  async Firefox() {
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: findOnPath("firefox-esr", "firefox"),
      // Automation turns this off, and pages on disk could then do what real ones cannot.
      extraPrefsFirefox: { "security.fileuri.strict_origin_policy": true },
    });
    const page = await browser.newPage();
    return {
      open: (url) => page.goto(url),
      run: (expression) => page.evaluate(expression),
      click: (x, y) => page.mouse.click(x, y),
      press: (key) => page.keyboard.press(key),
      quit: () => browser.close(),
    };
  },

  async WebKit() {
    const spare = await startSite();
    spare.close();
    const driver = spawn(
      "xvfb-run",
      ["-a", "WebKitWebDriver", `--port=${new URL(spare.url).port}`],
      { detached: true, stdio: "ignore" },
    );
    let base = `${spare.url}/session`;
    const send = async (path, body, method = "POST") => {
      const { value } = await (
        await fetch(base + path, { method, body: JSON.stringify(body) })
      ).json();
      if (value?.error) throw new Error(`${value.error}: ${value.message}`);
      return value;
    };
    await expect(() => fetch(`${spare.url}/status`)).toPass();
    base += `/${(await send("", { capabilities: {} })).sessionId}`;
    const act = (source, ...actions) =>
      send("/actions", { actions: [{ id: source, type: source, actions }] });
    const codes = {
      ArrowLeft: "\ue012",
      ArrowUp: "\ue013",
      ArrowRight: "\ue014",
      ArrowDown: "\ue015",
    };
    return {
      open: (url) => send("/url", { url }),
      run: (expression) => send("/execute/sync", { script: `return ${expression}`, args: [] }),
      click: (x, y) =>
        act(
          "pointer",
          { type: "pointerMove", x, y },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ),
      press: (key) =>
        act("key", ...["keyDown", "keyUp"].map((type) => ({ type, value: codes[key] ?? key }))),
      quit: () => send("", undefined, "DELETE").finally(() => process.kill(-driver.pid)),
    };
  },
};

const GAME = 'document.querySelector("game-2048")';
const texts = (selector) =>
  `[...${GAME}.shadowRoot?.querySelectorAll("${selector}") ?? []].map((node) => node.textContent)`;

const [, BOARD] = FRESH.split("\n");
const withAttributes = (attributes) => BOARD.replace("<game-2048", `<game-2048 ${attributes}`);
const BOARDS = {
  game: BOARD,
  daily: withAttributes("daily"),
  large: withAttributes('size="8" lang="zh-CN"'),
  minimal: withAttributes('data-controls="minimal"').replace("168px,10.5rem", "120px,7.5rem"),
  own: withAttributes('name="A long name for a game" labels="Egg, Tadpole, Frog" color="teal"'),
  diagram: LESSON[0],
  puzzle: LESSON[1],
  replay: LESSON[2].replace(/<p .*\n/g, ""),
  captions: LESSON[2],
};

/** Runs in the page: the script and the wasm each come late, and every frame's heights are noted. */
function startSlowly() {
  const { instantiateStreaming } = WebAssembly;
  const late = async () => {
    for (let frame = 0; frame < 15; frame++) await new Promise(requestAnimationFrame);
  };
  WebAssembly.instantiateStreaming = (...parts) =>
    late().then(() => instantiateStreaming(...parts));
  const games = [...document.querySelectorAll("game-2048")];
  window.heights = games.map(() => []);
  let framesSinceReady = 0;
  const note = () => {
    for (const [at, game] of games.entries()) {
      // Without the script, every caption shows.
      if (game.shadowRoot || !game.querySelector("[data-move]"))
        heights[at].push(game.closest("section").offsetHeight);
    }
    window.isDone = games.every((game) => game.state) && ++framesSinceReady > 10;
    if (!isDone) requestAnimationFrame(note);
  };
  requestAnimationFrame(note);
  late().then(() =>
    document.head.append(Object.assign(document.createElement("script"), { src: "/2048.js" })),
  );
}

for (const [name, start] of Object.entries(BROWSERS)) {
  test(`in ${name}, every kind of board has one height in every frame of a slow start`, async ({
    site,
  }) => {
    const browser = await start();
    try {
      for (const [width, arrows] of [
        [600, "off"],
        [300, "off"],
        [360, "on"],
      ]) {
        const setting = `localStorage.setItem("game-2048:setting:arrows", "${arrows}")`;
        const post = `<meta charset="utf-8"><div style="width:${width}px">${Object.values(BOARDS)
          .map((board) => `<section>${board}</section>`)
          .join("")}</div>`;
        await browser.open(site.post(`${post}<script>${setting};(${startSlowly})()</script>`));
        await expect.poll(() => browser.run("window.isDone")).toBe(true);
        const heights = await browser.run("heights");
        const jumps = Object.keys(BOARDS).filter(
          (_, at) => Math.max(...heights[at]) - Math.min(...heights[at]) > 1,
        );
        expect(jumps, `${width}: ${heights.map((all) => [...new Set(all)]).join(" ")}`).toEqual([]);
        expect(heights[0].length).toBeGreaterThan(15);
      }
    } finally {
      await browser.quit();
    }
  });

  test(`in ${name}, a board follows its page's theme, and the page's toggle`, async ({ site }) => {
    const browser = await start();
    const theme = () => browser.run(`${GAME}.shadowRoot?.querySelector(".game").dataset.theme`);
    const style =
      "<style>.night { color-scheme: dark } .modern { color: oklch(0.9 0.03 250) }</style>";
    try {
      await browser.open(site.post(`${style}${SCRIPT}<game-2048></game-2048>`));
      for (const [mode, expected] of [
        ["", "light"],
        ["night", "dark"],
        ["", "light"],
        ["modern", "dark"],
      ]) {
        await browser.run(`document.documentElement.className = "${mode}"`);
        await expect.poll(theme, mode).toBe(expected);
      }
    } finally {
      await browser.quit();
    }
  });

  // `npm test` has all the rest in Chromium.
  if (name === "Chromium") continue;

  test(`in ${name}, the snippet is right in any layout`, async ({ site }) => {
    const browser = await start();
    try {
      for (const [width, isOld] of [
        [700, false],
        [343, false],
        [700, true],
      ]) {
        await browser.open(site.post(layoutPost(width, isOld)));
        const faults = await browser.run(`(${misplaced})(${width}, ${isOld})`);
        // WebKit spreads the link's empty place over the columns, whatever its style.
        const isKnown = (fault) => name === "WebKit" && fault.endsWith("columns: the post moved");
        expect(faults.filter((fault) => !isKnown(fault))).toEqual([]);
      }
    } finally {
      await browser.quit();
    }
  });

  test(`${name} plays with real keys, resumes and gives a hint`, async ({ site }) => {
    const twin = cycled({ seed: "other" }, 12);
    const element = '<game-2048 seed="other"></game-2048>';
    const browser = await start();
    try {
      for (const url of [
        `file://${DIST}/index.html?seed=other`,
        site.post(SCRIPT + element),
        site.post(SCRIPT + element, { "content-security-policy": STRICT }),
        site.post(SCRIPT + element, {
          "content-security-policy": `${STRICT}; worker-src 'none'; require-trusted-types-for 'script'`,
        }),
      ]) {
        const cells = async () => (await browser.run(texts("[part=cell]"))).map(Number);
        await browser.open(url);
        await expect.poll(cells).toHaveLength(16);
        const board = await browser.run(
          `${GAME}.shadowRoot.querySelector("[part=board]").getBoundingClientRect().toJSON()`,
        );
        expect(board.width).toBeGreaterThan(300);
        expect(board.height).toBeCloseTo(board.width, 0);
        await browser.click(Math.round(board.x + 100), Math.round(board.y + 100));
        for (let turn = 0; turn < 40 && (await browser.run(`${GAME}.state.moves`)) < 12; turn++) {
          await browser.press(KEYS[turn % 4]);
        }
        expect(await cells(), url).toEqual(twin.state.cells);
        await browser.press("i");
        await expect
          .poll(() => browser.run(texts(".marker.primary")), { timeout: 60_000 })
          .toEqual(["Best"]);
        await browser.open(url);
        await expect.poll(cells).toEqual(twin.state.cells);
      }
    } finally {
      await browser.quit();
    }
  });

  test(`${name} files its games in the database, and recovers the board from there`, async ({
    site,
  }) => {
    const post = site.post(`${SCRIPT}<game-2048></game-2048>`);
    const browser = await start();
    const open = async () => {
      await browser.open(post);
      await expect.poll(() => browser.run(`${GAME}.state?.size`)).toBe(4);
    };
    const click = (name) =>
      browser.run(
        `[...${GAME}.shadowRoot.querySelectorAll("button")].findLast((one) => one.textContent == "${name}").click()`,
      );
    try {
      await open();
      for (const moves of [10, 20])
        await browser.run(`${GAME}.load("${cycled({}, moves).record}").moves`);
      await expect
        .poll(() => browser.run("Object.keys(localStorage).join()"))
        .not.toContain("past:");
      await browser.run("localStorage.clear()");
      await open();
      await expect.poll(() => browser.run(`${GAME}.state.moves`)).toBe(20);
      for (const name of ["Menu", "Past games"]) await click(name);
      await expect.poll(() => browser.run(texts("dialog li"))).toHaveLength(2);
    } finally {
      await browser.quit();
    }
  });

  test(`in ${name}, Embed's preview leaves the page's share link alone`, async ({ site }) => {
    const find = (selector) => `${GAME}.shadowRoot.querySelector("${selector}")`;
    const click = (name) =>
      `[...${GAME}.shadowRoot.querySelectorAll("button")].find((one) => one.textContent == "${name}").click()`;
    const browser = await start();
    try {
      await browser.open(`${site.url}/#game-2048=${cycled({ seed: "link" }, 9).record}`);
      await expect.poll(() => browser.run(`${GAME}.state?.moves`)).toBe(9);
      for (const name of ["Menu", "Embed"]) await browser.run(click(name));
      await expect.poll(() => browser.run(`!!${find(".preview")}`)).toBe(true);
      // A browser may order nodes of different trees by chance, so many previews are made.
      for (let round = 0; round < 20; round++) {
        await browser.run(`${find(`[value=${round % 2 ? "daily" : "game"}]`)}.click()`);
        await expect.poll(() => browser.run(`${find("game-2048")}.state?.moves`)).toBe(0);
      }
    } finally {
      await browser.quit();
    }
  });
}
