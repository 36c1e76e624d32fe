// Writes `dist/`.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateAsync } from "@gfx/zopfli";
import { zipSync } from "fflate";
import { WORKER } from "../www/offline/names.js";
import { languageFile, languageScript } from "../www/platform/languages.js";
import {
  BUILD,
  BUILT_IN_LANGUAGES,
  bundleCss,
  bundleScript,
  EXPERT,
  EXPERT_WEIGHTS,
  LANGUAGES,
  strings,
  textsOf,
} from "./bundle.js";
import { iconsAndManifest } from "./icons.js";
import { ROOT } from "./shell.js";
import { buildWasm } from "./wasm.js";

export const STYLESHEETS = {
  game: "www/styles/index.css",
  coach: "www/coach/coach.css",
  headStart: "www/page/head-start.css",
  fill: "www/page/fill.css",
  embed: "www/page/embed/embed.css",
  page: "style.css",
};

/** The scripts of `www/parts`, which follow the element's own in the order of need. */
const PARTS = ["wasm", "languages", "dialogs"];

const FETCHED_LANGUAGES = LANGUAGES.filter((tag) => !BUILT_IN_LANGUAGES.includes(tag));
/** What a post needs on its site. */
const SITE_FILES = [
  "2048.js",
  "2048-coach.js",
  "2048-expert.js",
  "index.html",
  ...FETCHED_LANGUAGES.map(languageFile),
];

/** Where the build will be published, if that is known. Some sites show a link's image only from a full address. */
const { SITE_URL } = process.env;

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
    "#first-moves-wasm": base64(firstMoves.bytes),
    "#game-css": await bundleCss(STYLESHEETS.game),
    "#head-start-css": await bundleCss(STYLESHEETS.headStart),
    "#page-css": await bundleCss(STYLESHEETS.fill),
    "#embed-css": await bundleCss(STYLESHEETS.embed),
    "#translations/game": strings(
      "game",
      BUILT_IN_LANGUAGES.filter((tag) => tag !== "en"),
    ),
    "#strings/page": strings("page"),
    "#strings/embed": strings("embed"),
    "#page-markup": await pageMarkup(),
  };
  const script = (/** @type {string} */ entry) =>
    bundleScript(`www/${entry}.js`, { format: "iife", files, values });
  const element = await script("index");
  const parts = await Promise.all(PARTS.map((name) => script(`parts/${name}`)));
  const page = {
    "page-first.js": await script("page/head-start"),
    "page.js": await script("page/index"),
    "page-embed.js": await script("page/embed/index"),
  };
  const scripts = [
    page["page-first.js"],
    element,
    page["page.js"],
    ...parts,
    page["page-embed.js"],
  ];
  return {
    "2048.js": [element, ...parts].join(""),
    ...page,
    "index.html": values["#page-markup"].map((piece, at) => piece + (scripts[at] ?? "")).join(""),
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
 * The root page with room for everything that it links to, cut where each script's text goes. The
 * board comes first, the element and the page run and are laid out while the wasm downloads, and what the first move does
 * not need comes after that.
 */
async function pageMarkup() {
  const css = await bundleCss(STYLESHEETS.page);
  // By this the service worker tells the whole game from any other page at its address.
  const mark = `<template data-game-2048-build="${BUILD}" data-game-2048-expert="${EXPERT}"></template>`;
  const tags = PARTS.map(
    (_, at) => `<script data-game-part${at ? "" : ' id="game-wasm"'}></script>`,
  );
  return read("index.html")
    .replace(/<p>.*npm start.*<\/p>/, "<p>2048 needs JavaScript and WebAssembly.</p>")
    .replace("2048-preview.png", (name) =>
      SITE_URL ? `${SITE_URL.replace(/\/$/, "")}/${name}` : name,
    )
    .replace('<script src="dist/page-embed.js">', (embed) => tags.join("") + embed)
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
    ...Object.fromEntries(SITE_FILES.map((name) => [name, files[name]])),
  };
  return zip("game-2048", contents);
}

export async function build() {
  const element = buildWasm("element");
  const attributes = await attributeTable(element);
  /** @type {Record<string, string>} */
  const files = {
    ...(await elementFiles(element, attributes)),
    ...(await gameFiles()),
    ...(await coachFiles()),
    ...Object.fromEntries(
      FETCHED_LANGUAGES.map((tag) => [languageFile(tag), languageScript(BUILD, tag, textsOf(tag))]),
    ),
  };

  const site = {
    ...Object.fromEntries(SITE_FILES.map((name) => [name, files[name]])),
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
