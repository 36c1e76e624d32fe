// Writes `dist/`.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateAsync } from "@gfx/zopfli";
import { zipSync } from "fflate";
import { WORKER } from "../www/offline/names.js";
import {
  BUILD,
  BUILT_IN_LANGUAGES,
  bundleCss,
  bundleScript,
  EXPERT,
  LANGUAGES,
  lateModule,
  lateValue,
  strings,
  textsOf,
  weights,
} from "./bundle.js";
import { iconsAndManifest } from "./icons.js";
import { ROOT } from "./shell.js";
import { buildWasms } from "./wasm.js";

const FETCHED_LANGUAGES = LANGUAGES.filter((tag) => !BUILT_IN_LANGUAGES.includes(tag));
const languageFile = (/** @type {string} */ tag) => `2048-lang-${tag}.js`;
/** What a post needs on its site. */
const SITE_FILES = [
  "2048.js",
  "2048-coach.js",
  "2048-coach-3x3.js",
  "2048-expert.js",
  "index.html",
  ...FETCHED_LANGUAGES.map(languageFile),
];
/** With the expert, the plugin would be over PHP's default limit of 2 MB for an upload. */
const PLUGIN_FILES = SITE_FILES.filter((name) => name !== "2048-expert.js");

const EXAMPLES = ["minimal.html", "bot.html"];

/** Where the build will be published, if that is known. */
const { SITE_URL } = process.env;

const OBJECTS = join(ROOT, "www/modules/objects.js");

const read = (/** @type {string} */ path) => readFileSync(join(ROOT, path), "utf8");
const base64 = (/** @type {Uint8Array} */ bytes) => Buffer.from(bytes).toString("base64");
const deflated = (/** @type {Uint8Array} */ bytes) =>
  deflateAsync(bytes, { numiterations: 15 }).then(base64);

/**
 * The attributes' names and roles, from Rust's table.
 * @param {import("./wasm.js").Wasm} wasm the element's
 * @returns {Promise<[name: string, role: string][]>}
 */
async function attributeTable({ bindings, bytes }) {
  const module = await import(pathToFileURL(bindings).href);
  module.initSync({ module: bytes });
  return module.attributeTable();
}

/**
 * @param {import("./wasm.js").Wasm} wasm
 * @param {[name: string, role: string][]} attributes
 */
async function elementFiles({ bindings, bytes }, attributes) {
  const files = { "#element": bindings };
  const markup = await pageMarkup();
  const values = {
    "#attributes": attributes,
    "#game-css": await bundleCss("www/styles/index.css"),
    "#embed-css": await bundleCss("www/page/embed/embed.css"),
    "#strings/game": strings("game"),
    "#strings/page": strings("page"),
    "#strings/embed": strings("embed"),
    "#page-markup": markup,
  };
  const scripts = await Promise.all([
    bundleScript("www/page/index.js", { format: "iife", files, values }),
    bundleScript("www/index.js", { format: "iife", files, values }),
    deflated(bytes).then((text) => lateValue("wasm", text)),
    lateModule("embed", "www/page/embed/index.js", { files, values }),
  ]);
  const [page, element, wasm, embed] = scripts;
  return {
    "2048.js": element + wasm,
    "page.js": page,
    "page-embed.js": embed,
    "index.html": markup.map((piece, at) => piece + (scripts[at] ?? "")).join(""),
  };
}

/** @param {import("./wasm.js").Wasm} wasm */
async function gameFiles({ bindings, bytes }) {
  const files = { "#game": bindings, "#objects": OBJECTS };
  const values = { "#game-wasm": base64(bytes) };
  const entry = "www/modules/game.js";
  const [module, script] = await Promise.all([
    bundleScript(entry, { format: "esm", files, values }),
    bundleScript(entry, { format: "iife", globalName: "game2048", files, values }),
  ]);
  const examples = EXAMPLES.map((name) => [name, example(read(`examples/${name}`), script)]);
  return { "game.js": module, ...Object.fromEntries(examples) };
}

/**
 * A page on disk may import no file, so it carries `game.js` on its last line, which runs before any module.
 * @param {string} source
 * @param {string} script
 */
function example(source, script) {
  const page = source
    .replace(
      /^( *)import (\{.*\}) from .*/m,
      '$1// On a server, this can be: import $2 from "./game.js";\n$1const $2 = game2048;',
    )
    .replaceAll('"../dist/', '"./');
  return `${page}<!-- A copy of game.js, so that this page also works from disk. -->\n<script>${script}</script>\n`;
}

/** @param {import("./wasm.js").Wasm} wasm */
async function coachFiles({ bindings, bytes }) {
  const files = { "#coach": bindings };
  const values = {
    "#coach-wasm": base64(bytes),
    "#weights": { expert: base64(weights("weights")), "coach-3x3": base64(weights("small")) },
    "#coach-css": await bundleCss("www/coach/coach.css"),
    "#strings/coach": strings("coach"),
  };
  const script = await lateModule("coach", "www/coach/index.js", { files, values });
  return {
    "2048-expert.js": lateValue("expert", values["#weights"].expert),
    "2048-coach-3x3.js": lateValue("coach-3x3", values["#weights"]["coach-3x3"]),
    "2048-coach.js": lateValue("coach-wasm", values["#coach-wasm"]) + script,
    "coach.js": await bundleScript("www/modules/coach.js", { format: "esm", files, values }),
  };
}

/** What lets the standalone page install and play offline. Every other file works without them. */
async function installFiles() {
  const worker = await bundleScript("www/offline/worker.js", { format: "iife" });
  return { [WORKER]: worker, ...(await iconsAndManifest()) };
}

/** None without a full address, which is all that Open Graph takes. */
function previewTags() {
  if (!SITE_URL) return "";
  const image = `<meta property="og:image" content="${SITE_URL.replace(/\/$/, "")}/2048-preview.png">`;
  return `${image}<meta name="twitter:card" content="summary_large_image">`;
}

/**
 * The root page with room for everything that it links to, cut where each script's text goes.
 * The element's script comes before its wasm, so the page is laid out while that downloads, and Embed
 * comes last.
 */
async function pageMarkup() {
  const css = await bundleCss("style.css");
  // By this the service worker tells the whole game from any other page at its address.
  const mark = `<template data-game-2048-build="${BUILD}" data-game-2048-expert="${EXPERT}"></template>`;
  const needs = "2048 needs JavaScript and WebAssembly.";
  return read("index.html")
    .replace(/<p>.*npm start.*<\/p>/, `<p class="no-wasm">${needs}</p>`)
    .replace("</main>", (end) => `<noscript><p>${needs}</p></noscript>${end}`)
    .replace('<link rel="icon"', (icon) => previewTags() + icon)
    .replace(
      '<script src="dist/page-embed.js"',
      (embed) => `<script data-game-part="wasm"></script>${embed}`,
    )
    .replace("</body>", (end) => mark + end)
    .replace('<link rel="stylesheet" href="style.css">', () => `<style>${css}</style>`)
    .replace(/<script src="dist\/.+?"/g, "<script")
    .split(/(?=<\/script>)/);
}

/**
 * @param {string} folder
 * @param {Record<string, string | Uint8Array>} files
 */
function zip(folder, files) {
  const entries = Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]);
  return zipSync({ [folder]: Object.fromEntries(entries) }, { mtime: "2000-01-01" });
}

/**
 * @param {Record<string, string>} files
 * @param {[name: string, role: string][]} attributes
 */
function wordpressPlugin(files, attributes) {
  const allowed = attributes.filter(([, role]) => role !== "address").map(([name]) => name);
  const { version } = JSON.parse(read("package.json"));
  const contents = {
    "game-2048.php": read("www/wordpress.php")
      .replaceAll("{{version}}", version)
      .replaceAll("{{attributes}}", allowed.join("', '"))
      .replaceAll("{{build}}", BUILD),
    LICENSE: read("LICENSE"),
    ...Object.fromEntries(PLUGIN_FILES.map((name) => [name, files[name]])),
  };
  return zip("game-2048", contents);
}

export async function build() {
  const [element, coach, game] = await buildWasms(["element", "coach", "game"]);
  const attributes = await attributeTable(element);
  /** @type {Record<string, string>} */
  const files = {
    ...(await elementFiles(element, attributes)),
    ...(await gameFiles(game)),
    ...(await coachFiles(coach)),
    ...Object.fromEntries(
      FETCHED_LANGUAGES.map((tag) => [languageFile(tag), lateValue(`lang-${tag}`, textsOf(tag))]),
    ),
  };

  const site = {
    ...Object.fromEntries(
      [...SITE_FILES, ...EXAMPLES, "game.js"].map((name) => [name, files[name]]),
    ),
    ...(await installFiles()),
    ...Object.fromEntries(
      readdirSync(join(ROOT, "www/guide")).map((name) => [name, read(`www/guide/${name}`)]),
    ),
  };
  const zips = {
    "game-2048.zip": zip("2048", { ...site, LICENSE: read("LICENSE") }),
    "game-2048-wordpress.zip": wordpressPlugin(files, attributes),
  };

  const dist = join(ROOT, "dist");
  mkdirSync(dist, { recursive: true });
  for (const [name, content] of Object.entries({ ...files, ...site, ...zips })) {
    writeFileSync(join(dist, name), content);
  }
  cpSync(join(ROOT, "www/types"), dist, { recursive: true });
}
