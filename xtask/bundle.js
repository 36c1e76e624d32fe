// Bundles one entry of `www`. `www/build.d.ts` declares what is supplied here.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as esbuild from "esbuild";
import { lateScript } from "../www/platform/late-script-text.js";
import { ROOT } from "./shell.js";

/** The oldest browsers that the game works in. Biome holds the CSS to what all browsers had by 2023. */
const TARGET = ["chrome108", "firefox121", "safari16.4"];

export const LANGUAGES = readdirSync(join(ROOT, "www/lang")).sort();

export const BUILT_IN_LANGUAGES = ["en", "zh-CN"];

/**
 * Rust's errors go with the game's own texts.
 * @param {string} tag
 */
export function textsOf(tag) {
  const read = (/** @type {string} */ name) =>
    JSON.parse(readFileSync(join(ROOT, "www/lang", tag, `${name}.json`), "utf8"));
  return {
    game: { ...read("game"), ...read("errors") },
    coach: read("coach"),
    page: read("page"),
    embed: read("embed"),
  };
}

/**
 * @param {keyof ReturnType<typeof textsOf>} name
 * @param {string[]} tags
 */
export function strings(name, tags = BUILT_IN_LANGUAGES) {
  return Object.fromEntries(tags.map((tag) => [tag, textsOf(tag)[name]]));
}

const LANGUAGE_NAMES = Object.fromEntries(
  LANGUAGES.map((tag) => [tag, textsOf(tag).game.languageName]),
);

/** @param {"teacher" | "small" | "weights"} name */
export const weights = (name) => readFileSync(join(ROOT, `crates/coach/${name}.bin`));

/** A hash of everything that the scripts are made from. */
function buildName() {
  const hash = createHash("sha256");
  for (const folder of ["src", "crates/app/src", "crates/coach/src", "www", "xtask"]) {
    const files = readdirSync(join(ROOT, folder), { recursive: true, withFileTypes: true });
    const paths = files
      .filter((file) => file.isFile())
      .map((file) => join(file.parentPath, file.name));
    for (const path of paths.sort()) hash.update(readFileSync(path));
  }
  return hash.update(weights("teacher")).update(weights("small")).digest("hex").slice(0, 8);
}

export const BUILD = buildName();

/** Of the weights and of the script around them, since caches keep that for as long as this stays. */
export const EXPERT = createHash("sha256")
  .update(weights("weights"))
  .update(`${lateScript}`)
  .digest("hex")
  .slice(0, 8);

/** @param {esbuild.BuildOptions} options */
async function build(options) {
  const { outputFiles } = await esbuild.build({
    absWorkingDir: ROOT,
    bundle: true,
    minify: true,
    target: TARGET,
    tsconfigRaw: {},
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}

/** @param {string} entry */
export function bundleCss(entry) {
  return build({ entryPoints: [entry] });
}

/**
 * Non-ASCII text is escaped, so a script works on a page of any encoding.
 * @param {string} entry
 * @param {object} options
 * @param {"iife" | "esm"} options.format
 * @param {string} [options.globalName] of a variable for its exports
 * @param {Record<string, string>} [options.files] imports that stand for a file
 * @param {Record<string, unknown>} [options.values] imports whose default export is given here
 */
export async function bundleScript(entry, { format, globalName, files = {}, values = {} }) {
  /** @type {esbuild.Plugin} */
  const supply = {
    name: "supply",
    setup(build) {
      build.onResolve({ filter: /^#/ }, ({ path }) =>
        path in files ? { path: files[path] } : { path, namespace: "value" },
      );
      build.onLoad({ filter: /./, namespace: "value" }, ({ path }) => ({
        contents: JSON.stringify(values[path]),
        loader: "json",
      }));
    },
  };
  const define = Object.fromEntries(
    Object.entries({ BUILD, EXPERT, LANGUAGES, BUILT_IN_LANGUAGES, LANGUAGE_NAMES }).map(
      ([name, value]) => [name, JSON.stringify(value)],
    ),
  );
  const script = await build({
    entryPoints: [entry],
    format,
    globalName,
    define,
    plugins: [supply],
  });
  // esbuild leaves regular expressions as they are.
  const ascii = escaped(script, /[\u0080-\uffff]/g);
  // Some hosts insert a script of their own before the first of these that they find in a page.
  return ascii.replace(/<\/(?=(head|body|html)>)/gi, "<\\/");
}

/**
 * @param {string} code
 * @param {RegExp} characters
 */
function escaped(code, characters) {
  return code.replace(
    characters,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/**
 * A late script that brings a plain value. It is all ASCII, and has no `<`, to go inside any page.
 * @param {string} name
 * @param {unknown} value
 */
export function lateValue(name, value) {
  const source = `function(){return ${escaped(JSON.stringify(value), /[^ -;=-~]/g)}}`;
  return lateScript(name, name === "expert" ? EXPERT : BUILD, source);
}

/**
 * A late script that brings the exports of `entry`.
 * @param {string} name
 * @param {string} entry
 * @param {Pick<Parameters<typeof bundleScript>[1], "files" | "values">} options
 */
export async function lateModule(name, entry, options) {
  const code = await bundleScript(entry, { ...options, format: "iife", globalName: "brought" });
  return lateScript(name, BUILD, `function(){${code}return brought}`);
}
