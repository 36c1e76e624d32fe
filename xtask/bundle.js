// Bundles one entry of `www`. `www/build.d.ts` declares what is supplied here.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import * as esbuild from "esbuild";
import { minify } from "terser";
import { ROOT } from "./shell.js";

/** The oldest browsers that have `light-dark()`, the newest feature in use. */
const TARGET = ["chrome123", "firefox120", "safari17.5"];

/** @param {string} section */
function strings(section) {
  const folder = join(ROOT, "www/lang");
  const read = (/** @type {string} */ file) => JSON.parse(readFileSync(join(folder, file), "utf8"));
  const files = readdirSync(folder).sort();
  const sections = files.map((file) => read(file)[section]);
  const keys = [...new Set(sections.flatMap(Object.keys))];
  // Lists, so that each key is in the download once.
  const lists = sections.map((strings) => keys.map((key) => strings[key] ?? ""));
  return {
    keys,
    texts: Object.fromEntries(files.map((file, at) => [basename(file, ".json"), lists[at]])),
  };
}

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
 * @param {string} [options.section] of the language files
 * @param {Record<string, string>} [options.files] imports that stand for a file
 * @param {Record<string, string>} [options.texts] imports whose default export is a text
 */
export function bundleScript(entry, { format, section = "game", files = {}, texts = {} }) {
  /** @type {esbuild.Plugin} */
  const supply = {
    name: "supply",
    setup(build) {
      build.onResolve({ filter: /^#/ }, ({ path }) =>
        path in files ? { path: files[path] } : { path, namespace: "text" },
      );
      build.onLoad({ filter: /./, namespace: "text" }, ({ path }) =>
        path === "#strings"
          ? { contents: JSON.stringify(strings(section)), loader: "json" }
          : { contents: texts[path], loader: "text" },
      );
    },
  };
  return build({ entryPoints: [entry], format, plugins: [supply] });
}

/**
 * A second, slower minifier, for the script that every reader downloads.
 * @param {string} script
 */
export async function squeeze(script) {
  const options = {
    ecma: /** @type {const} */ (2020),
    // The only warning is wasm-bindgen's, about a way of calling it that we do not use.
    compress: { passes: 3, reduce_vars: false, pure_funcs: ["console.warn"] },
    mangle: { properties: { regex: /^__(wbg|wrap|destroy)/ } },
    format: { ascii_only: true },
  };
  return (await minify(script, options)).code ?? script;
}
