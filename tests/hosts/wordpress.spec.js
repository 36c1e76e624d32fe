import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { shortcode as written } from "../../www/page/embed/snippets.js";
import { longReplay } from "../../xtask/bench/long-game.js";
import { DIST, expect, part, state, test, visit } from "../support/fixtures.js";
import { minified, writeAll } from "../support/recipes.js";

/** Calls one of the plugin's hooks, among stand-ins for WordPress's functions. */
function call(hook, ...values) {
  const folder = test.info().outputPath();
  const files = Object.entries(unzipSync(readFileSync(join(DIST, "game-2048-wordpress.zip"))));
  writeAll(folder, Object.fromEntries(files.filter(([name]) => !name.endsWith("/"))));
  const wordpress = `define('ABSPATH', '/');
    function esc_attr($text) { return htmlspecialchars($text, ENT_QUOTES, null, false); }
    function esc_url($url) { return $url; }
    function wp_kses($html, $allowed) { return strip_tags($html, array_keys($allowed)); }
    function force_balance_tags($html) { return $html; }
    function do_shortcode($text) { return "{{$text}}"; }
    function plugins_url($file) { return is_file("game-2048/$file") ? "/$file" : exit(1); }
    function wp_enqueue_script($name, $url) { echo "$url "; }
    function add_shortcode($name, $function) { $GLOBALS['hooks'][$name] = $function; }
    function add_filter($name, $function) { $GLOBALS['hooks'][$name] = $function; }
    define('REST_REQUEST', ${test.info().title.includes("REST")});
    require 'game-2048/game-2048.php';
    echo $hooks['${hook}'](...json_decode($_SERVER['argv'][1], true));`;
  return `${execFileSync("php", ["-r", wordpress, "--", JSON.stringify(values)], { cwd: folder })}`;
}

const shortcode = (attributes, content = "") => call("game-2048", attributes, content);

test("the WordPress shortcode escapes its attributes, and names only its own coach", () => {
  const given = { seed: '"><b>', 0: "daily", onclick: "x", coach: "/x.js", "share-url": "/y" };
  const build = readFileSync(join(DIST, "index.html"), "utf8").match(/-build="(\w+)/)[1];
  expect(shortcode(given).replace(/ver=[\d.]+/, "ver=")).toContain(
    `/2048.js <div><game-2048 daily="" seed="&quot;&gt;&lt;b&gt;" coach="/2048-coach.js?ver=-${build}"><a href="/index.html?daily=&seed=%22%3E%3Cb%3E"`,
  );
  expect(shortcode({ coach: "off" })).toContain('<game-2048 coach="off">');
  expect(shortcode({ controls: "none", arrow: "up", mark: "1,1" })).toMatch(
    /controls="none" arrow="up" mark="1,1".*padding-bottom:min\(min\(100%,480px\) \+ 0px/,
  );
  expect(shortcode({ replay: "A".repeat(5000), at: "3" })).toMatch(/html#replay=A{5000}&at=3"/);
  const header = readFileSync(test.info().outputPath("game-2048/game-2048.php"), "utf8");
  expect(header).toContain("Update URI: false");
});

test("the WordPress shortcode takes captions, and gives back a later shortcode", () => {
  const content = "<br />\nStray<br />\n1: <em>One</em><img src=x><br />\nmore</p>\n<p>20：二\n";
  expect(shortcode({ replay: "r", at: "1" }, content).replace(/\n+/g, " ")).toContain(
    '</a><p data-move="">Stray</p><p data-move="1"><em>One</em> more</p><p data-move="20">二</p></game-2048>',
  );
  expect(shortcode({ moves: "2" }, 'Text [game-2048 at="1"]1: One')).toContain(
    '</a></game-2048></div>{Text [game-2048 at="1"]1: One[/game-2048]}',
  );
});

test("a shortcode leaves its paragraph, with or without WordPress 7's class", () => {
  const paragraphs = [
    "[game-2048]",
    "Text",
    '[game-2048 at="1"]',
    "1: One",
    "[/game-2048]",
    "[game-20480]",
  ];
  for (const tag of ["<p>", '<p class="wp-block-paragraph">']) {
    expect(call("the_content", paragraphs.map((text) => `${tag}${text}</p>`).join(""))).toBe(
      `[game-2048]${tag}Text</p>[game-2048 at="1"]${tag}1: One</p>${tag}[/game-2048]${tag}[game-20480]</p>`,
    );
  }
});

test("a shortcode's diagram survives a minifier", async ({ page, site }) => {
  const [script, ...html] = shortcode({
    controls: "none",
    position: "2 . . / . . . / . . .",
    arrow: "up",
  }).split(" ");
  const game = await visit(
    page,
    site.post(await minified(`<script src="${script}"></script>${html.join(" ")}`)),
  );
  await expect(game.getByRole("table")).toHaveAccessibleName(/Arrow: Up/);
  await expect(part(game, "message")).toBeEmpty();
});

test("the plugin fits PHP's default limit for an upload", () => {
  expect(readFileSync(join(DIST, "game-2048-wordpress.zip")).length).toBeLessThan(2_000_000);
});

test("what the maker writes plays in a post from REST, with its pictures and commas", async ({
  page,
  site,
}) => {
  const src = `data:image/png;base64,${readFileSync(join(DIST, "2048-icon-192.png"), "base64")}`;
  const attributes = { labels: 'Paris\\, "France", [b], c', position: "2 4 8 / . . . / . . ." };
  const [, given, content] = written(attributes, "", [], [{ tile: 8, src, alt: "c" }]).match(
    /^\[game-2048(.*?)\](.*)\[\//s,
  );
  const pairs = [...given.matchAll(/(\w+)="(.*?)"/g)].map(([, ...pair]) => pair);
  // As WordPress stores it for an Author.
  const html = shortcode(
    Object.fromEntries(pairs),
    content.replace("data:", "").replace("<img", "<img onerror=x"),
  );
  expect(html).not.toContain("onerror");
  const game = await visit(page, site.post(html));
  await expect(part(game, "tile").first()).toHaveText('Paris, "France"');
  await expect(part(game, "tile").nth(1)).toHaveText("[b]");
  await expect(part(game, "tile").nth(2).locator("img")).toHaveAttribute("src", src);
});

test("the link of a long 2048verse replay opens it, at its move", async ({ page, site }) => {
  const [, link] = shortcode({
    replay: await longReplay(1500),
    at: "700",
  }).match(/href="(.*?)"/);
  expect(link).toMatch(/^\/index\.html#replay=/);
  expect((await state(await visit(page, site.url + link))).moves).toBe(700);
});
