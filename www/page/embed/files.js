// The files that Embed offers. The one-file page has each in it or beside it, and the checkout's
// page links to its build.

export const COACH_FILES = ["2048-coach.js", "2048-expert.js"];

const ownScript = /** @type {HTMLScriptElement} */ (document.currentScript);

/**
 * @param {import("../embed-menu.js").Source} source
 * @param {(url: string) => string} advice what to say of a file that cannot be fetched
 * @returns {Record<string, () => Promise<string> | string>}
 */
export function filesToOffer({ port, opening }, advice) {
  const script = /** @type {HTMLScriptElement} */ (document.getElementById("game-script"));
  /** @type {HTMLScriptElement[]} */
  const parts = [...document.scripts].filter(({ dataset }) => "gamePart" in dataset);
  const isOneFile = parts.length > 0;
  const beside = (/** @type {string} */ name) => async () => {
    const url = new URL(name, script.src);
    const response = await fetch(url).catch(() => undefined);
    if (!response?.ok) throw new Error(advice(url.href));
    return response.text();
  };
  const rest = [...parts, ownScript];
  return {
    "2048.js": isOneFile
      ? () => [script, ...parts].map(({ text }) => text).join("")
      : beside("2048.js"),
    "index.html": isOneFile
      ? () => `<!doctype html>\n${opening}${rest.map((node) => node.outerHTML).join("")}`
      : beside("index.html"),
    "2048-coach.js": () => port.coachSource("coach"),
    "2048-expert.js": () => port.coachSource("expert"),
  };
}
