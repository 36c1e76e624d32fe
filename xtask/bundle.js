// Bundles one entry of `www`. `www/build.d.ts` declares what is supplied here.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as esbuild from "esbuild";
import { FLOOR } from "./floor/browsers.js";
import { ROOT } from "./shell.js";

const TARGET = Object.entries(FLOOR).map(([browser, version]) => browser + version);

export const LANGUAGES = readdirSync(join(ROOT, "www/lang")).sort();

/**
 * @param {string} name of a file that each language has
 * @param {string[]} tags
 */
export function strings(name, tags = LANGUAGES) {
  const read = (/** @type {string} */ tag) =>
    JSON.parse(readFileSync(join(ROOT, "www/lang", tag, `${name}.json`), "utf8"));
  return Object.fromEntries(tags.map((tag) => [tag, read(tag)]));
}

/** A hash of everything that the scripts are made from. */
function buildName() {
  const hash = createHash("sha256");
  for (const folder of ["src", "coach", "www"]) {
    const files = readdirSync(join(ROOT, folder), { recursive: true, withFileTypes: true });
    const paths = files
      .filter((file) => file.isFile())
      .map((file) => join(file.parentPath, file.name));
    for (const path of paths.sort()) hash.update(readFileSync(path));
  }
  return hash.digest("hex").slice(0, 8);
}

export const BUILD = buildName();

export const EXPERT_WEIGHTS = readFileSync(join(ROOT, "coach/weights.bin"));
export const EXPERT = createHash("sha256").update(EXPERT_WEIGHTS).digest("hex").slice(0, 8);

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
 * @param {Record<string, string>} [options.files] imports that stand for a file
 * @param {Record<string, unknown>} [options.values] imports whose default export is given here
 */
export function bundleScript(entry, { format, files = {}, values = {} }) {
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
    Object.entries({ BUILD, EXPERT, LANGUAGES }).map(([name, value]) => [
      name,
      JSON.stringify(value),
    ]),
  );
  return build({ entryPoints: [entry], format, define, plugins: [supply] });
}
