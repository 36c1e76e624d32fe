// The manual's recipes, and a way to build and play them.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { minify } from "html-minifier-terser";
import { button, expect, KEYS, part, press, ROOT, startSite, state, visit } from "./fixtures.js";

const manual = readFileSync(join(ROOT, "docs/embedding.md"), "utf8");

/** The code blocks under a heading of the manual, so that what is tested is what is documented. */
export function blocksUnder(heading) {
  const section = manual.split(/^#+ /m).find((section) => section.startsWith(`${heading}\n`));
  return [...section.matchAll(/```\w*\n(.*?)\n```/gs)].map((match) => match[1]);
}

export function writeAll(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

export const [GAME, , IFRAME] = blocksUnder("Plain HTML");
export const LESSON = blocksUnder("Diagrams, puzzles and replays");
export const MARKDOWN = `---\ntitle: Post\n---\nBefore.\n\n${[GAME, ...LESSON].join("\n\n")}\n\nAfter.\n`;
export const HEAD = '<!doctype html><html lang="en"><meta charset="utf-8"><title>Post</title>';

/** Writes a project, and installs what it needs. */
export function project(folder, dependencies, files, manifest = {}) {
  writeAll(folder, {
    "package.json": JSON.stringify({ private: true, dependencies, ...manifest }),
    ...files,
  });
  execFileSync("npm", ["install", "--ignore-scripts", "--no-audit"], { cwd: folder });
}

export const minified = (html) =>
  minify(html, {
    collapseBooleanAttributes: true,
    collapseWhitespace: true,
    removeAttributeQuotes: true,
    minifyCSS: true,
  });

/** Plays a post, as it is and minified. */
export async function playPost(page, folder, path, { minifies = true } = {}) {
  const file = join(folder, path.replace(/\/$/, "/index.html"));
  const states = await playOnce(page, folder, path);
  if (!minifies) return states;
  writeFileSync(file, await minified(readFileSync(file, "utf8")));
  await playOnce(page, folder, path);
  return states;
}

/** A post begins with a game and ends with the manual's diagram, puzzle and replay. */
async function playOnce(page, folder, path) {
  const blog = await startSite(folder);
  const game = await visit(page, blog.url + path);
  await part(game, "board").click();
  await press(page, ...KEYS);
  expect((await state(game)).canUndo).toBe(true);

  const games = await page.locator("game-2048").all();
  const [diagram, puzzle, replay] = games.slice(-3);
  for (const one of games) await expect(part(one, "message")).toBeEmpty();
  await expect(diagram.getByRole("table")).toHaveAccessibleName(/Arrow: Left\. Marked: 64/);
  await part(puzzle, "board").click();
  await press(page, "ArrowLeft", "ArrowLeft");
  await expect(puzzle).toContainText("Solved!");
  const caption = replay.locator("[data-move]:visible");
  await expect(caption).toHaveText("Right, to pick a side.");
  await button(replay, "Next note").click();
  await expect(caption).toHaveText("Now keep the corner.");

  const states = await Promise.all(games.map(state));
  const link = await puzzle.evaluate((element) => element.querySelector("a").href);
  await expect(await visit(page, link)).toContainText("Make 16 in 2 moves.");
  blog.close();
  return states;
}

/** The attributes, link text and captions of one of the manual's boards. */
export async function partsOf(page, html) {
  await page.setContent(html);
  return page
    .locator("game-2048")
    .evaluate(({ attributes, children }) => [
      Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
      children[0].textContent,
      [...children].slice(1).map((caption) => [caption.dataset.move, caption.textContent]),
    ]);
}
