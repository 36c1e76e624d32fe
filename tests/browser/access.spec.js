import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import {
  button,
  cycled,
  expect,
  KEYS,
  LAST_MOVE,
  NEARLY_WON,
  openFromMenu,
  part,
  press,
  ROOT,
  ready,
  state,
  test,
} from "../support/fixtures.js";

const spoken = (game) => game.locator("[aria-live=polite]");

for (const [lang, theme] of [
  ["en", "light"],
  ["zh-CN", "dark"],
]) {
  test(`axe finds nothing on any screen in ${lang}, ${theme} @slow`, async ({ page, play }) => {
    test.setTimeout(150_000);
    page.setDefaultTimeout(20_000);
    const read = (name) => JSON.parse(readFileSync(`${ROOT}www/lang/${lang}/${name}.json`, "utf8"));
    const words = { ...read("page"), ...read("coach"), ...read("game") };
    await page.emulateMedia({ reducedMotion: "reduce" });
    const game = await play({ lang, theme, position: NEARLY_WON, goal: "wrong" });
    const check = async (screen) => {
      const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
      const { violations } = await new AxeBuilder({ page })
        .setLegacyMode()
        .withTags(tags)
        .analyze();
      expect(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        screen,
      ).toEqual([]);
    };
    const dialog = game.getByRole("dialog");
    await press(page, "ArrowLeft");
    await check("an error and the win");
    await press(page, "Enter", "i");
    await game.locator(".marker.primary").waitFor();
    await check("a hint");
    await press(page, "p");
    await check("autoplay");
    await game.evaluate((element, text) => element.load(text), cycled({ seed: "axe" }, 999).record);
    await check("game over");
    for (const path of [
      "dailyTool",
      "menu",
      "menu share sharePosition",
      "menu pastGames import",
      "menu pastGames export",
      "menu settings",
      "menu settings keys",
      "menu pastGames statistics",
      "menu embed",
      "menu learn",
      "menu learn review",
      "menu learn tryPosition",
      "menu pastGames",
    ]) {
      const [tool, ...entries] = path.split(" ");
      await press(page, "Escape");
      await button(game, words[tool]).click();
      for (const name of entries) await button(dialog, words[name]).click();
      await expect(dialog).toBeVisible();
      if (path === "menu settings") {
        for (const name of ["arrows", "clock"]) await dialog.getByLabel(words[name]).check();
      }
      if (path.endsWith("review")) await button(dialog, words.watch).first().waitFor();
      await check(path);
    }
    await dialog.locator(".game-row").first().click();
    await check("a replay");
    await press(page, "ArrowLeft");
    await press(page, "Escape");
    await button(game, words.menu).click();
    for (const name of ["learn", "analyse"]) await button(dialog, words[name]).click();
    await game.locator(".marker.primary").waitFor();
    await check("analysis");
    await play({ lang, theme });
    await check("the first screen");
    await button(game, words.menu).click();
    await button(game, `${words.sizes} 4×4`).click();
    await check("sizes");
  });
}

test("a game is played to its end from the accessibility tree and announcements alone", async ({
  page,
  play,
}) => {
  const game = await play({ size: 3, seed: "ears" });
  const session = await page.context().newCDPSession(page);
  const readTree = async () => {
    const { nodes } = await session.send("Accessibility.getFullAXTree");
    const below = (node, role) =>
      node.childIds
        .flatMap((id) => nodes.filter(({ nodeId }) => nodeId === id))
        .flatMap((child) => (child.role?.value === role ? [child] : below(child, role)));
    const grid = nodes.find((node) => node.role?.value === "grid");
    return below(grid, "row").map((row) => below(row, "gridcell").map((cell) => cell.name.value));
  };
  const tileSum = (rows) =>
    rows.flat().reduce((sum, name) => sum + (name === "empty" ? 0 : Number(name)), 0);
  await expect(spoken(game)).toContainText("B speaks the board");
  let [rows, heard] = [await readTree(), ""];
  for (let turn = 0; !heard.includes("Game over"); turn++) {
    const earlier = await spoken(game).textContent();
    await press(page, KEYS[turn % 4]);
    // At once, while the tiles are still sliding.
    const now = await readTree();
    await expect.poll(() => spoken(game).textContent(), { intervals: [30] }).not.toBe(earlier);
    heard = await spoken(game).textContent();
    const [, value, row, column] = heard.match(/New (\d) at row (\d), column (\d)/) ?? [];
    if (value)
      expect([now[row - 1][column - 1], tileSum(now)]).toEqual([
        value,
        tileSum(rows) + Number(value),
      ]);
    else expect([heard, now]).toEqual([expect.stringContaining("is blocked"), rows]);
    rows = now;
  }
  expect(rows.map((row) => row.length)).toEqual([3, 3, 3]);
  expect((await state(game)).over).toBe(true);
});

test("keys read the board, and fast play builds no backlog but keeps the win", async ({
  page,
  play,
}) => {
  await page.clock.install();
  const game = await play({ position: NEARLY_WON });
  await press(page, "1");
  await expect(spoken(game)).toHaveText("Row 1: 1024, 1024, empty, empty.");
  await press(page, "b");
  await expect(spoken(game)).toContainText("Row 4: empty, empty, empty, empty. Score 0.");
  await press(page, "ArrowLeft");
  await expect(spoken(game)).toHaveText(
    /^Merged 2048\. New [24] at row \d, column \d\. Score 2,048\. You made 2048!/,
  );

  const heard = await spoken(game).evaluateHandle((region) => {
    const [said, { host }] = [[], region.getRootNode()];
    new MutationObserver((changes) =>
      said.push(...changes.map((change) => change.addedNodes[0].data)),
    ).observe(region, { childList: true });
    host.newGame();
    for (let turn = 0; turn < 40; turn++) host.move(["left", "up", "right", "down"][turn % 4]);
    return said;
  });
  await page.clock.runFor("01:00");
  const said = await heard.jsonValue();
  expect(said.length).toBeLessThanOrEqual(2);
  expect(said.at(-1)).toContain("You made 2048!");
});

test("? lists the keys, and a dialog gives the focus back", async ({ page, play }) => {
  const game = await play();
  await press(page, "?");
  await expect(game.getByRole("dialog", { name: "Keys" })).toBeVisible();
  await press(page, "Escape");
  await expect(part(game, "board")).toBeFocused();
  await button(game, "Menu").focus();
  await press(page, "Enter", "Tab", "Tab", "Tab", "Enter");
  await expect(game.getByRole("dialog", { name: "Past games" })).toBeVisible();
  await press(page, "Escape");
  await expect(button(game, "Menu")).toBeFocused();
  await expect(button(game, "Menu")).toHaveCSS("outline-style", "solid");
});

test.describe("with one finger", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 320, height: 568 } });

  test("a whole game is played by taps, on targets of 44px", async ({ play }) => {
    const game = await play({ size: 3, seed: "taps" });
    await button(game, "Menu").tap();
    await button(game, "Settings").tap();
    await game.getByLabel("On-screen arrows").check();
    await button(game, "Close").tap();
    for (let turn = 0; !(await button(game, "Play again").isVisible()); turn++) {
      await button(game, ["Up", "Right", "Down", "Left"][turn % 4]).tap();
    }
    for (const control of await game.getByRole("button").all()) {
      const { width, height } = await control.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      await expect(control).toBeInViewport({ ratio: 1 });
    }
    await expect(part(game, "board")).toHaveCSS("touch-action", "pinch-zoom");
  });
});

test("settings are remembered, and win over the author's", async ({ page, embed }) => {
  const game = await embed('<game-2048 theme="light" lang="en"></game-2048>');
  const dialog = await openFromMenu(game, "Settings");
  await dialog.getByLabel("Theme").selectOption("Dark");
  await dialog.getByLabel("Language").selectOption("简体中文");
  await expect(dialog.getByLabel("语言")).toBeFocused();
  await page.reload();
  await expect(part(await ready(page), "new-game")).toHaveText("新游戏");
  await expect(game.locator(".game")).toHaveCSS("color-scheme", "dark");
});

test("reduced motion and the Off setting both stop animation @slow", async ({ page, play }) => {
  const animations = (game) =>
    game.evaluate(async (element) => {
      element.newGame();
      element.move("left");
      await new Promise(requestAnimationFrame);
      return element.shadowRoot.getAnimations().length;
    });
  const game = await play({ position: NEARLY_WON });
  expect(await animations(game)).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(() => animations(game)).toBe(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await (await openFromMenu(game, "Settings")).getByLabel("Animation").selectOption("Off");
  expect(await animations(game)).toBe(0);
});

test("forced colours keep the cells visible, and 200% text loses nothing", async ({
  page,
  play,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.emulateMedia({ forcedColors: "active" });
  const game = await play({ position: LAST_MOVE });
  await expect(part(game, "cell").first()).toHaveCSS("outline-style", "solid");
  await page.addStyleTag({ content: "html { font-size: 200% }" });
  await expect(part(game, "new-game").locator("span")).toHaveCSS("font-size", "28px");
  await press(page, "ArrowLeft");
  const clipped = await game.evaluate((element) =>
    [document.documentElement, ...element.shadowRoot.querySelectorAll("button, .stat, .status, p")]
      .filter(
        (node) =>
          node.scrollWidth > node.clientWidth + 1 ||
          node.offsetHeight > node.parentElement?.scrollHeight,
      )
      .map((node) => node.outerHTML.slice(0, 80)),
  );
  expect(clipped).toEqual([]);
});

test("the language is the attribute's, else the page's; errors from Rust too", async ({
  page,
  embed,
}) => {
  const tags = ["zh", "zh-Hans", " zh-cn ", "nl"];
  await embed(
    `${tags.map((tag) => `<game-2048 lang="${tag}" size="9"></game-2048>`).join("")}<game-2048></game-2048>`,
  );
  await expect(part(page, "new-game")).toHaveText([
    "新游戏",
    "新游戏",
    "新游戏",
    "New game",
    "New game",
  ]);
  await expect(part(page, "message").first()).toHaveText(
    "属性“size”：棋盘大小不能是 9：应为 3 到 8。",
  );
  await page.evaluate(() => document.documentElement.setAttribute("lang", "zh-CN"));
  await expect(part(page, "new-game").last()).toHaveText("新游戏");
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the standalone page speaks Chinese", async ({ page, play }) => {
    const game = await play({ position: NEARLY_WON });
    await press(page, "ArrowLeft");
    await expect(spoken(game)).toContainText("合成 2048。");
  });
});
