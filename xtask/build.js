// Writes `dist/`.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateAsync } from "@gfx/zopfli";
import { zipSync } from "fflate";
import { WORKER } from "../www/offline/names.js";
import { BUILD, bundleCss, bundleScript } from "./bundle.js";
import { iconsAndManifest } from "./icons.js";
import { ROOT } from "./shell.js";
import { buildWasm } from "./wasm.js";

export const STYLESHEETS = {
  game: "www/styles/index.css",
  coach: "www/coach/coach.css",
  fill: "www/page/fill.css",
  embed: "www/page/embed/embed.css",
  page: "style.css",
};

/** In the one-file page, a script just after the wasm says that all of it has come. */
const WASM_HAS_COME = 'dispatchEvent(new Event("game-wasm"))';
const WASM_ONCE_PARSED = `new Promise((resolve) =>
  addEventListener("game-wasm", () => resolve(document.getElementById("game-wasm").text)))`;

const read = (/** @type {string} */ path) => readFileSync(join(ROOT, path), "utf8");
const base64 = (/** @type {Uint8Array} */ bytes) => Buffer.from(bytes).toString("base64");

async function elementFiles() {
  const { bindings, bytes } = buildWasm("element");
  const files = { "#element": bindings };
  const texts = {
    "#page-css": await bundleCss(STYLESHEETS.fill),
    "#embed-css": await bundleCss(STYLESHEETS.embed),
    "#game-css": await bundleCss(STYLESHEETS.game),
  };
  const element = await bundleScript("www/index.js", { format: "iife", files, texts });
  const deflated = base64(await deflateAsync(bytes, { numiterations: 50 }));
  const script = (/** @type {string} */ wasm) => `{const DEFLATED_WASM=${wasm};${element}}\n`;
  const page = {
    "page.js": await bundleScript("www/page/index.js", { format: "iife", texts }),
    "page-embed.js": await bundleScript("www/page/embed/index.js", { format: "iife", texts }),
  };
  return {
    // At the very start, where it shares the fewest of gzip's blocks with the code.
    "2048.js": script(`"${deflated}"`),
    ...page,
    "index.html": await onePage({ "2048.js": script(WASM_ONCE_PARSED), ...page }, deflated),
  };
}

async function gameFiles() {
  const { bindings, bytes } = buildWasm("game");
  const files = { "#game": bindings, "#objects": join(ROOT, "www/modules/objects.js") };
  const texts = { "#game-wasm": base64(bytes) };
  return { "game.js": await bundleScript("www/modules/game.js", { format: "esm", files, texts }) };
}

async function coachFiles() {
  const { bindings, bytes } = buildWasm("coach");
  const files = { "#coach": bindings };
  const texts = {
    "#coach-wasm": base64(bytes),
    "#coach-css": await bundleCss(STYLESHEETS.coach),
  };
  const script = await bundleScript("www/coach/index.js", {
    format: "iife",
    files,
    texts,
  });
  return {
    "2048-coach.js": `(function game2048Coach(COACH_WASM){${script}})("${texts["#coach-wasm"]}");\n`,
    "coach.js": await bundleScript("www/modules/coach.js", { format: "esm", files, texts }),
  };
}

/** What lets the standalone page install and play offline. Every other file works without them. */
async function installFiles() {
  const worker = await bundleScript("www/offline/worker.js", { format: "iife" });
  return { [WORKER]: worker, ...(await iconsAndManifest()) };
}

/**
 * The root page with everything that it links to inside it. The wasm follows the scripts, so that
 * they run and the page is laid out while it downloads. Only Embed, which can wait, comes later.
 * @param {Record<string, string>} files
 * @param {string} wasm
 */
async function onePage(files, wasm) {
  const css = await bundleCss(STYLESHEETS.page);
  // By this the service worker tells the game from any other page at its address.
  const mark = `data-game-2048-build="${BUILD}"`;
  const tag = `<script id="game-wasm" type="text/plain" ${mark}>${wasm}</script>`;
  return read("index.html")
    .replace('<script src="dist/page-embed.js">', `${tag}<script>${WASM_HAS_COME}</script>$&`)
    .replace('<link rel="stylesheet" href="style.css">', () => `<style>${css}</style>`)
    .replace(
      /<script src="dist\/(.+?)"(.*?)>/g,
      (_, name, rest) => `<script${rest}>${files[name]}`,
    );
}

/** @param {Record<string, string>} files */
function wordpressPlugin(files) {
  const { version } = JSON.parse(read("package.json"));
  const contents = {
    "game-2048.php": read("www/wordpress.php")
      .replaceAll("{{version}}", version)
      .replaceAll("{{build}}", BUILD),
    LICENSE: read("LICENSE"),
    ...Object.fromEntries(
      ["2048.js", "2048-coach.js", "index.html"].map((name) => [name, files[name]]),
    ),
  };
  const entries = Object.entries(contents).map(([name, text]) => [name, Buffer.from(text)]);
  return zipSync({ "game-2048": Object.fromEntries(entries) }, { mtime: "2000-01-01" });
}

export async function build() {
  /** @type {Record<string, string>} */
  const files = { ...(await elementFiles()), ...(await gameFiles()), ...(await coachFiles()) };

  const dist = join(ROOT, "dist");
  mkdirSync(dist, { recursive: true });
  for (const [name, content] of Object.entries({ ...files, ...(await installFiles()) })) {
    writeFileSync(join(dist, name), content);
  }
  writeFileSync(join(dist, "game-2048-wordpress.zip"), wordpressPlugin(files));
  for (const folder of ["www/types", "www/guide"]) {
    cpSync(join(ROOT, folder), dist, { recursive: true });
  }
}
