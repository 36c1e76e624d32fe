// The files for the author's site, as one zip.
import { strToU8, zipSync } from "fflate";
import markup from "#page-markup";

const ownScript = /** @type {HTMLScriptElement} */ (document.currentScript);
const script = (/** @type {string} */ id) =>
  /** @type {HTMLScriptElement} */ (document.getElementById(id));

/**
 * The one-file page is put together again from the build's markup and its own scripts, because the
 * document also holds whatever the host or an extension has added. The checkout's links to its build.
 * @param {(url: string) => string} advice what to say of a file that cannot be fetched
 */
export async function gameFiles(advice) {
  const element = script("game-script");
  if (element.src) {
    const beside = async (/** @type {string} */ name) => {
      const url = new URL(name, element.src);
      const response = await fetch(url).catch(() => undefined);
      if (!response?.ok) throw new Error(advice(url.href));
      return response.text();
    };
    return { "2048.js": await beside("2048.js"), "index.html": await beside("index.html") };
  }
  const parts = [...document.scripts].filter(({ dataset }) => "gamePart" in dataset);
  const all = [script("game-first"), element, script("game-page"), ...parts, ownScript];
  return {
    "2048.js": [element, ...parts].map(({ text }) => text).join(""),
    "index.html": markup.map((piece, at) => piece + (all[at]?.text ?? "")).join(""),
  };
}

/**
 * @param {import("../../port.js").Port} port
 * @param {boolean} hasCoach
 * @param {(url: string) => string} advice
 */
export async function zipOfFiles(port, hasCoach, advice) {
  const files = {
    ...(await gameFiles(advice)),
    ...(await port.languageFiles(LANGUAGES)),
    "2048-coach.js": hasCoach && (await port.coachSource("coach")),
    // It is optional, so this copy may lack it.
    "2048-expert.js": hasCoach && (await port.coachSource("expert").catch(() => "")),
  };
  const entries = Object.entries(files).flatMap(([name, text]) =>
    text ? [[name, strToU8(text)]] : [],
  );
  return /** @type {Uint8Array<ArrayBuffer>} */ (
    zipSync({ 2048: Object.fromEntries(entries) }, { level: 1 })
  );
}
