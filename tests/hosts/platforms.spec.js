import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { iframeSnippet, scriptSnippet } from "../../www/page/snippets.js";
import {
  DIST,
  expect,
  KEYS,
  part,
  press,
  ROOT,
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

test("the manual shows the snippets that the Embed dialog gives", () => {
  expect(blocksUnder("Plain HTML")).toEqual([scriptSnippet({}, "Play 2048"), iframeSnippet({})]);
});

test("the Hugo recipe builds a post that plays", async ({ page }, info) => {
  const [shortcode, use] = blocksUnder("Hugo");
  const folder = info.outputPath("blog");
  writeAll(folder, {
    "config.toml": 'baseURL = "/"',
    "layouts/_default/single.html":
      '<!doctype html><html lang="en"><title>{{ .Title }}</title>{{ .Content }}',
    "layouts/shortcodes/game-2048.html": shortcode,
    "content/post.md": `---\ntitle: Post\n---\nBefore.\n\n${use}\n\nAfter.`,
  });
  cpSync(DIST, join(folder, "static/2048"), { recursive: true });
  execFileSync("hugo", ["--quiet"], { cwd: folder });
  const blog = await startSite(join(folder, "public"));
  const game = await visit(page, `${blog.url}/post/`);
  await part(game, "board").click();
  await press(page, ...KEYS);
  expect(await state(game)).toMatchObject({ size: 5, seed: "my post", canUndo: true });
  blog.close();
});

test("the WordPress shortcode escapes its attributes and passes no address", () => {
  const info = test.info();
  const files = Object.entries(unzipSync(readFileSync(join(DIST, "game-2048-wordpress.zip"))));
  writeAll(info.outputPath(), Object.fromEntries(files.filter(([name]) => !name.endsWith("/"))));
  const wordpress = `define('ABSPATH', '/');
    function esc_attr($text) { return htmlspecialchars($text, ENT_QUOTES); }
    function esc_url($url) { return $url; }
    function plugins_url($file) { return is_file("game-2048/$file") ? "/$file" : exit(1); }
    function wp_enqueue_script($name, $url) { echo "$url "; }
    function add_shortcode($name, $render) {
      echo $render(['seed' => '"><b>', 0 => 'daily', 'onclick' => 'x', 'coach' => '/x.js', 'share-url' => '/y']);
    }
    require 'game-2048/game-2048.php';`;
  const html = `${execFileSync("php", ["-r", wordpress], { cwd: info.outputPath() })}`;
  expect(html).toContain(
    '/2048.js <div><game-2048 seed="&quot;&gt;&lt;b&gt;" daily=""><a href="/index.html"',
  );
});
