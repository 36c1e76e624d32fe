// The files for the author's site, as one zip.
import { strToU8, zipSync } from "fflate";
import markup from "#page-markup";
import { textOf } from "../../platform/late-scripts.js";
import { written } from "./snippets.js";

/** @typedef {import("../../port.js").PagePort} Port */

/**
 * The one-file page is put together again from the build's markup and its own scripts, because the
 * document also holds whatever the host or an extension has added. The checkout's links to its build.
 * @param {(url: string) => string} advice what to say of a file that cannot be fetched
 */
export async function gameFiles(advice) {
  const scripts = [...document.scripts].filter(({ dataset }) => dataset.gamePart);
  const [, element, wasm] = scripts;
  if (element.src) {
    const beside = async (/** @type {string} */ name) => {
      const url = new URL(name, element.src);
      const response = await fetch(url).catch(() => undefined);
      if (!response?.ok) throw new Error(advice(url.href));
      return response.text();
    };
    return { "2048.js": await beside("2048.js"), "index.html": await beside("index.html") };
  }
  return {
    "2048.js": element.text + wasm.text,
    "index.html": markup.map((piece, at) => piece + (scripts[at]?.text ?? "")).join(""),
  };
}

/**
 * The one-file page with more on its element.
 * @param {string} page
 * @param {Record<string, string>} attributes
 * @param {string} children as HTML
 */
export function withGame(page, attributes, children = "") {
  return page.replace("data-fill>", () => `data-fill${written(attributes)}>${children}`);
}

/** @param {Port} port */
export async function coachFile(port) {
  await port.fetchCoach();
  return textOf("coach-wasm", "coach");
}

/**
 * Empty if this copy lacks it.
 * @param {Port} port
 * @param {import("#coach").Weights | `lang-${string}`} name
 */
async function optionalFile(port, name) {
  return (await port.fetchScript(name)) ? textOf(name) : "";
}

/**
 * Empty for one that needs none.
 * @param {Port} port
 * @param {string} tag
 */
export function languageFile(port, tag) {
  return BUILT_IN_LANGUAGES.includes(tag) ? "" : optionalFile(port, `lang-${tag}`);
}

/**
 * @param {Port} port
 * @param {boolean} hasCoach
 * @param {(url: string) => string} advice
 */
export async function zipOfFiles(port, hasCoach, advice) {
  const languages = LANGUAGES.map(async (tag) => [
    `2048-lang-${tag}.js`,
    await languageFile(port, tag),
  ]);
  const game = await gameFiles(advice);
  /** @type {Record<string, string | false>} */
  const files = {
    ...game,
    "index.html": withGame(game["index.html"], hasCoach ? {} : { coach: "off" }),
    ...Object.fromEntries(await Promise.all(languages)),
    "2048-coach.js": hasCoach && (await coachFile(port)),
    "2048-coach-3x3.js": hasCoach && (await optionalFile(port, "coach-3x3")),
    "2048-expert.js": hasCoach && (await optionalFile(port, "expert")),
  };
  const entries = Object.entries(files).flatMap(([name, text]) =>
    text ? [[name, strToU8(text)]] : [],
  );
  return /** @type {Uint8Array<ArrayBuffer>} */ (
    zipSync({ 2048: Object.fromEntries(entries) }, { level: 1 })
  );
}
