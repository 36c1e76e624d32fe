// Writes `dist/`.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateAsync } from "@gfx/zopfli";
import { zipSync } from "fflate";
import { WORKER } from "../www/offline/names.js";
import { BUILD, bundleCss, bundleScript, EXPERT_WEIGHTS, LANGUAGES, strings } from "./bundle.js";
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

/** The scripts of `www/parts`, which follow the element's own in the order of need. */
const PARTS = ["wasm", "languages", "dialogs"];

const OBJECTS = join(ROOT, "www/modules/objects.js");

const read = (/** @type {string} */ path) => readFileSync(join(ROOT, path), "utf8");
const base64 = (/** @type {Uint8Array} */ bytes) => Buffer.from(bytes).toString("base64");
const deflated = (/** @type {Uint8Array} */ bytes) =>
  deflateAsync(bytes, { numiterations: 15 }).then(base64);

/**
 * The attributes' names and roles, from Rust's table.
 * @param {ReturnType<typeof buildWasm>} wasm the element's
 * @returns {Promise<[name: string, role: string][]>}
 */
async function attributeTable({ bindings, bytes }) {
  const module = await import(pathToFileURL(bindings).href);
  module.initSync({ module: bytes });
  return module.attributeTable();
}

/**
 * @param {ReturnType<typeof buildWasm>} wasm
 * @param {[name: string, role: string][]} attributes
 */
async function elementFiles({ bindings, bytes }, attributes) {
  const firstMoves = buildWasm("first-moves");
  const files = { "#element": bindings, "#first-moves": firstMoves.bindings, "#objects": OBJECTS };
  const values = {
    "#attributes": attributes,
    "#element-wasm": await deflated(bytes),
    "#first-moves-wasm": await deflated(firstMoves.bytes),
    "#game-css": await bundleCss(STYLESHEETS.game),
    "#page-css": await bundleCss(STYLESHEETS.fill),
    "#embed-css": await bundleCss(STYLESHEETS.embed),
    "#translations/game": strings(
      "game",
      LANGUAGES.filter((tag) => tag !== "en"),
    ),
    "#strings/page": strings("page"),
    "#strings/embed": strings("embed"),
  };
  const script = (/** @type {string} */ entry) =>
    bundleScript(`www/${entry}.js`, { format: "iife", files, values });
  const element = await script("index");
  const parts = await Promise.all(PARTS.map((name) => script(`parts/${name}`)));
  const page = {
    "page.js": await script("page/index"),
    "page-embed.js": await script("page/embed/index"),
  };
  return {
    "2048.js": [element, ...parts].join(""),
    ...page,
    "index.html": await onePage({ "2048.js": element, ...page }, parts),
  };
}

async function gameFiles() {
  const { bindings, bytes } = buildWasm("game");
  const files = { "#game": bindings, "#objects": OBJECTS };
  const values = { "#game-wasm": base64(bytes) };
  return { "game.js": await bundleScript("www/modules/game.js", { format: "esm", files, values }) };
}

async function coachFiles() {
  const { bindings, bytes } = buildWasm("coach");
  const files = { "#coach": bindings };
  const values = {
    "#coach-wasm": base64(bytes),
    "#expert-weights": base64(EXPERT_WEIGHTS),
    "#coach-css": await bundleCss(STYLESHEETS.coach),
    "#strings/coach": strings("coach"),
  };
  const script = await bundleScript("www/coach/index.js", {
    format: "iife",
    files,
    values,
  });
  const expert = await bundleScript("www/coach/expert.js", { format: "iife" });
  return {
    "2048-expert.js": `(function game2048Expert(EXPERT_WEIGHTS){${expert}})("${values["#expert-weights"]}");\n`,
    "2048-coach.js": `(function game2048Coach(COACH_WASM){${script}})("${values["#coach-wasm"]}");\n`,
    "coach.js": await bundleScript("www/modules/coach.js", { format: "esm", files, values }),
  };
}

/** What lets the standalone page install and play offline. Every other file works without them. */
async function installFiles() {
  const worker = await bundleScript("www/offline/worker.js", { format: "iife" });
  return { [WORKER]: worker, ...(await iconsAndManifest()) };
}

/**
 * The root page with everything that it links to inside it. The element and the page run and are
 * laid out while the wasm downloads, and what the first move does not need comes after that.
 * @param {Record<string, string>} files
 * @param {string[]} parts
 */
async function onePage(files, parts) {
  const css = await bundleCss(STYLESHEETS.page);
  // By this the service worker tells the game from any other page at its address.
  const mark = ` id="game-wasm" data-game-2048-build="${BUILD}"`;
  const tags = parts.map((text, at) => `<script data-game-part${at ? "" : mark}>${text}</script>`);
  return read("index.html")
    .replace('<script src="dist/page-embed.js">', (embed) => tags.join("") + embed)
    .replace('<link rel="stylesheet" href="style.css">', () => `<style>${css}</style>`)
    .replace(
      /<script src="dist\/(.+?)"(.*?)>/g,
      (_, name, rest) => `<script${rest}>${files[name]}`,
    );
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
    ...Object.fromEntries(
      ["2048.js", "2048-coach.js", "2048-expert.js", "index.html"].map((name) => [
        name,
        files[name],
      ]),
    ),
  };
  const entries = Object.entries(contents).map(([name, text]) => [name, Buffer.from(text)]);
  return zipSync({ "game-2048": Object.fromEntries(entries) }, { mtime: "2000-01-01" });
}

export async function build() {
  const element = buildWasm("element");
  const attributes = await attributeTable(element);
  /** @type {Record<string, string>} */
  const files = {
    ...(await elementFiles(element, attributes)),
    ...(await gameFiles()),
    ...(await coachFiles()),
  };

  const dist = join(ROOT, "dist");
  mkdirSync(dist, { recursive: true });
  for (const [name, content] of Object.entries({ ...files, ...(await installFiles()) })) {
    writeFileSync(join(dist, name), content);
  }
  writeFileSync(join(dist, "game-2048-wordpress.zip"), wordpressPlugin(files, attributes));
  for (const folder of ["www/types", "www/guide"]) {
    cpSync(join(ROOT, folder), dist, { recursive: true });
  }
}
