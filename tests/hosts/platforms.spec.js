import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { iframeSnippet, scriptSnippet } from "../../www/page/embed/snippets.js";
import {
  button,
  DIST,
  expect,
  KEYS,
  openFromMenu,
  part,
  press,
  ROOT,
  ready,
  startSite,
  state,
  test,
  visit,
} from "../support/fixtures.js";

const manual = readFileSync(join(ROOT, "docs/embedding.md"), "utf8");

/** The code blocks under a heading of the manual, so that what is tested is what is documented. */
function blocksUnder(heading) {
  const section = manual.split(/^#+ /m).find((section) => section.startsWith(`${heading}\n`));
  return [...section.matchAll(/```\w*\n(.*?)\n```/gs)].map((match) => match[1]);
}

function writeAll(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

const [GAME, IFRAME] = blocksUnder("Plain HTML");
const LESSON = blocksUnder("Diagrams, puzzles and replays");
const MARKDOWN = `---\ntitle: Post\n---\nBefore.\n\n${[GAME, ...LESSON].join("\n\n")}\n\nAfter.\n`;
const HEAD = '<!doctype html><html lang="en"><meta charset="utf-8"><title>Post</title>';

/** Plays a post that begins with a game and ends with the manual's diagram, puzzle and replay. */
async function playPost(page, folder, path) {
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

test("the manual shows the snippets that the Embed dialog gives", async ({ page }) => {
  expect([GAME, IFRAME]).toEqual([scriptSnippet({}, "Play 2048"), iframeSnippet({})]);
  expect(LESSON).toHaveLength(3);
  for (const html of LESSON) {
    await page.setContent(html);
    const written = await page
      .locator("game-2048")
      .evaluate(({ attributes, children }) => [
        Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
        children[0].textContent,
        [...children].slice(1).map((caption) => [caption.dataset.move, caption.textContent]),
      ]);
    expect(scriptSnippet(...written)).toContain(`</script>\n${html}`);
  }
});

test("the Hugo recipe builds a post that plays", async ({ page }, info) => {
  const [partial, shortcode, withCaptions, use] = blocksUnder("Hugo");
  const folder = info.outputPath("blog");
  writeAll(folder, {
    "config.toml": 'baseURL = "/"',
    "layouts/_default/single.html": `${HEAD}{{ .Content }}`,
    "layouts/partials/game-2048.html": partial,
    "layouts/shortcodes/game-2048.html": shortcode,
    "layouts/shortcodes/game-2048-replay.html": withCaptions,
    "content/post.md": `---\ntitle: Post\n---\nBefore.\n\n{{< game-2048 >}}\n\n${use}\n\nAfter.`,
  });
  cpSync(DIST, join(folder, "static/2048"), { recursive: true });
  execFileSync("hugo", [], { cwd: folder });
  const [, seeded, daily] = await playPost(page, join(folder, "public"), "/post/");
  expect(seeded).toMatchObject({ size: 5, seed: "my post" });
  expect(daily.seed).toMatch(/^daily-/);
  const html = readFileSync(join(folder, "public/post/index.html"), "utf8");
  expect(html).toContain("<em>corner</em>");
  expect(html).toContain("padding-bottom:calc(min(100%,480px) + 0px)");
});

test("the Jekyll recipe builds a post that plays", async ({ page }, info) => {
  const folder = info.outputPath("blog");
  writeAll(folder, {
    "_layouts/post.html": `${HEAD}{{ content }}`,
    "_posts/2020-01-01-post.md": MARKDOWN.replace("title", "layout: post\ntitle"),
  });
  cpSync(DIST, join(folder, "2048"), { recursive: true });
  execFileSync("jekyll", ["build"], { cwd: folder });
  await playPost(page, join(folder, "_site"), "/2020/01/01/post.html");
});

test("the Hexo recipe builds a post that plays", async ({ page }, info) => {
  const folder = info.outputPath("blog");
  const dependencies = { hexo: "~8.1.0", "hexo-renderer-marked": "^7.0.0" };
  writeAll(folder, {
    "package.json": JSON.stringify({ private: true, hexo: {}, dependencies }),
    "_config.yml": `theme: bare\npermalink: :title/\n${blocksUnder("Hexo")[0]}`,
    "themes/bare/layout/post.njk": `${HEAD}{{ page.content | safe }}`,
    "source/_posts/post.md": MARKDOWN,
  });
  cpSync(DIST, join(folder, "source/2048"), { recursive: true });
  execFileSync("npm", ["install", "--ignore-scripts", "--no-audit"], { cwd: folder });
  execFileSync(join(folder, "node_modules/.bin/hexo"), ["generate"], { cwd: folder });
  await playPost(page, join(folder, "public"), "/post/");
});

/** What the plugin makes of a shortcode, among stand-ins for WordPress's functions. */
function shortcode(attributes, content = "") {
  const folder = test.info().outputPath();
  const files = Object.entries(unzipSync(readFileSync(join(DIST, "game-2048-wordpress.zip"))));
  writeAll(folder, Object.fromEntries(files.filter(([name]) => !name.endsWith("/"))));
  const wordpress = `define('ABSPATH', '/');
    function esc_attr($text) { return htmlspecialchars($text, ENT_QUOTES); }
    function esc_url($url) { return $url; }
    function wp_kses($html, $allowed) { return strip_tags($html, array_keys($allowed)); }
    function force_balance_tags($html) { return $html; }
    function do_shortcode($text) { return "{{$text}}"; }
    function plugins_url($file) { return is_file("game-2048/$file") ? "/$file" : exit(1); }
    function wp_enqueue_script($name, $url) { echo "$url "; }
    function add_shortcode($name, $render) {
      echo $render(...json_decode($_SERVER['argv'][1], true));
    }
    require 'game-2048/game-2048.php';`;
  const call = JSON.stringify([attributes, content]);
  return `${execFileSync("php", ["-r", wordpress, "--", call], { cwd: folder })}`;
}

test("the WordPress shortcode escapes its attributes, and names only its own coach", () => {
  const given = { seed: '"><b>', 0: "daily", onclick: "x", coach: "/x.js", "share-url": "/y" };
  const build = readFileSync(join(DIST, "index.html"), "utf8").match(/-build="(\w+)/)[1];
  expect(shortcode(given).replace(/ver=[\d.]+/, "ver=")).toContain(
    `/2048.js <div><game-2048 daily="" seed="&quot;&gt;&lt;b&gt;" coach="/2048-coach.js?ver=-${build}"><a href="/index.html?daily=&seed=%22%3E%3Cb%3E"`,
  );
  expect(shortcode({ coach: "off" })).toContain('<game-2048 coach="off">');
  expect(shortcode({ controls: "none", arrow: "up", mark: "1,1" })).toMatch(
    /controls="none" arrow="up" mark="1,1".*padding-bottom:min\(100%,480px\)"/,
  );
  expect(shortcode({ replay: "A".repeat(5000), at: "3" })).toMatch(/html#game-2048=A{5000}"/);
  const header = readFileSync(test.info().outputPath("game-2048/game-2048.php"), "utf8");
  expect(header).toContain("Update URI: false");
});

test("the WordPress shortcode takes captions, and gives back a later shortcode", () => {
  const content = "<br />\nStray<br />\n1: <em>One</em><img src=x><br />\nmore</p>\n<p>20：二\n";
  expect(shortcode({ replay: "r", at: "1" }, content).replace(/\n+/g, " ")).toContain(
    '</a><p data-move="">Stray</p><p data-move="1"><em>One</em> more</p><p data-move="20">二</p></game-2048>',
  );
  expect(shortcode({ moves: "2" }, '</p>Text <p>[game-2048 at="1"]1: One')).toContain(
    '</a></game-2048></div>{Text [game-2048 at="1"]1: One[/game-2048]}',
  );
});

test("on Docsify each post has its own game, and a link opens its post", async ({
  page,
  browser,
}, info) => {
  const folder = info.outputPath("docs");
  const post = (name) => `# ${name}\n\n[One](one.md) [Two](two.md)\n\n<game-2048></game-2048>\n`;
  writeAll(folder, {
    "package.json": JSON.stringify({ private: true, dependencies: { docsify: "~4.13.0" } }),
    "index.html": `<!doctype html><script src="/2048/2048.js" defer></script><div id="app"></div>
      <script>window.$docsify = {}</script><script src="/node_modules/docsify/lib/docsify.min.js"></script>`,
    "one.md": post("First post"),
    "two.md": post("Second post"),
  });
  cpSync(DIST, join(folder, "2048"), { recursive: true });
  execFileSync("npm", ["install", "--ignore-scripts", "--no-audit"], { cwd: folder });
  const site = await startSite(folder);
  const game = await visit(page, `${site.url}/?token=secret#/one`);
  await part(game, "board").click();
  await press(page, ...KEYS, ...KEYS);
  const { cells } = await state(game);
  const dialog = await openFromMenu(game, "Share");
  await button(dialog, "This position").click();
  const link = await dialog.getByRole("textbox").inputValue();
  expect(link).toContain(`${site.url}/#/one?game-2048=`);
  await press(page, "Escape");

  await page.getByRole("link", { name: "Two", exact: true }).click();
  await expect(page.getByRole("heading", { name: "Second post" }).last()).toBeVisible();
  expect((await state(await ready(page))).moves).toBe(0);
  await page.goBack();
  await expect.poll(async () => (await state(game))?.cells).toEqual(cells);

  const friend = await browser.newPage();
  expect((await state(await visit(friend, link))).cells).toEqual(cells);
  await expect(friend.getByRole("heading", { name: "First post" }).last()).toBeVisible();
  expect(friend.url()).toBe(`${site.url}/#/one`);
  await friend.close();
  site.close();
});
