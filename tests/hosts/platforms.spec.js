import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { iframeSnippet, mdxSnippet, scriptSnippet } from "../../www/page/embed/snippets.js";
import {
  button,
  DIST,
  expect,
  KEYS,
  openFromMenu,
  part,
  press,
  ready,
  startSite,
  state,
  test,
  visit,
} from "../support/fixtures.js";
import {
  blocksUnder,
  GAME,
  HEAD,
  IFRAME,
  LESSON,
  MARKDOWN,
  partsOf,
  playPost,
  project,
  writeAll,
} from "../support/recipes.js";

const [MDX] = blocksUnder("MDX, Next and Docusaurus");

/** The manual's post as Embed writes it for MDX, with a caption that Markdown would misread. */
async function mdxPost(page) {
  const boards = [];
  for (const html of LESSON) boards.push(await partsOf(page, html));
  boards.at(-1)[2].unshift([0, '*Not* {markup} <b> "here"']);
  return `Before.\n\n${[MDX, ...boards.map((parts) => mdxSnippet(...parts))].join("\n\n")}\n\nAfter.\n`;
}

test("the manual shows the snippets that the Embed dialog gives", async ({ page }) => {
  expect([GAME, IFRAME]).toEqual([scriptSnippet({}, "Play 2048"), iframeSnippet({})]);
  expect(MDX).toBe(mdxSnippet({}, "Play 2048"));
  expect(LESSON).toHaveLength(3);
  for (const html of LESSON) {
    expect(scriptSnippet(...(await partsOf(page, html)))).toContain(`</script>\n${html}`);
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
  execFileSync("hugo", ["--minify"], { cwd: folder });
  const html = readFileSync(join(folder, "public/post/index.html"), "utf8");
  const [, seeded, daily] = await playPost(page, join(folder, "public"), "/post/");
  expect(seeded).toMatchObject({ size: 5, seed: "my post" });
  expect(daily.seed).toMatch(/^daily-/);
  expect(html).toContain("<em>corner</em>");
  expect(html).toContain("padding-bottom:min(min(100%,480px) + 0px,100svh)");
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
  project(
    folder,
    dependencies,
    {
      "_config.yml": `theme: bare\npermalink: :title/\n${blocksUnder("Hexo")[0]}`,
      "themes/bare/layout/post.njk": `${HEAD}{{ page.content | safe }}`,
      "source/_posts/post.md": MARKDOWN,
    },
    { hexo: {} },
  );
  cpSync(DIST, join(folder, "source/2048"), { recursive: true });
  execFileSync(join(folder, "node_modules/.bin/hexo"), ["generate"], { cwd: folder });
  await playPost(page, join(folder, "public"), "/post/");
});

test("the MDX recipe builds a post in Next that plays, also when it is reached by a link", async ({
  page,
}, info) => {
  const folder = info.outputPath("blog");
  const react = { react: "^19", "react-dom": "^19" };
  project(
    folder,
    {
      next: "~15.5",
      "@next/mdx": "~15.5",
      "@mdx-js/loader": "^3",
      "@mdx-js/react": "^3",
      ...react,
    },
    {
      "next.config.mjs": `import mdx from "@next/mdx";
      export default mdx()({ output: "export", trailingSlash: true, pageExtensions: ["js", "mdx"], outputFileTracingRoot: process.cwd() });`,
      "mdx-components.js": "export const useMDXComponents = (components) => components;",
      "app/layout.js":
        'export default ({ children }) => <html lang="en"><body>{children}</body></html>;',
      "app/page.js":
        'import Link from "next/link"; export default () => <Link href="/post/">Read</Link>;',
      "app/post/page.mdx": await mdxPost(page),
    },
  );
  cpSync(DIST, join(folder, "public/2048"), { recursive: true });
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: "1" };
  execFileSync(join(folder, "node_modules/.bin/next"), ["build"], { cwd: folder, env });

  const site = await startSite(join(folder, "out"));
  await page.goto(site.url, { waitUntil: "networkidle" });
  await page.getByRole("link", { name: "Read" }).click();
  expect((await state(await ready(page))).size).toBe(4);
  await expect(page.locator('[data-move="0"]')).toHaveText('*Not* {markup} <b> "here"');
  site.close();
  // Next has minified it already, and React would not know the page after any more.
  await playPost(page, join(folder, "out"), "/post/", { minifies: false });
});

test("the Astro recipes build posts that play", async ({ page }, info) => {
  const folder = info.outputPath("blog");
  project(
    folder,
    { astro: "^5", "@astrojs/mdx": "^4" },
    {
      "astro.config.mjs":
        'import mdx from "@astrojs/mdx"; export default { integrations: [mdx()] };',
      "src/pages/plain.md": MARKDOWN,
      "src/pages/rich.mdx": await mdxPost(page),
    },
  );
  cpSync(DIST, join(folder, "public/2048"), { recursive: true });
  const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: "1" };
  execFileSync(join(folder, "node_modules/.bin/astro"), ["build"], { cwd: folder, env });
  for (const path of ["/plain/", "/rich/"]) await playPost(page, join(folder, "dist"), path);
});

test("on Docsify each post has its own game, and a link opens its post", async ({
  page,
  browser,
}, info) => {
  const folder = info.outputPath("docs");
  const post = (name) => `# ${name}\n\n[One](one.md) [Two](two.md)\n\n<game-2048></game-2048>\n`;
  project(
    folder,
    { docsify: "~4.13.0" },
    {
      "index.html": `<!doctype html><script src="/2048/2048.js" defer></script><div id="app"></div>
      <script>window.$docsify = {}</script><script src="/node_modules/docsify/lib/docsify.min.js"></script>`,
      "one.md": post("First post"),
      "two.md": post("Second post"),
    },
  );
  cpSync(DIST, join(folder, "2048"), { recursive: true });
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
