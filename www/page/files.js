// The files that Embed offers. The one-file page has each in it or beside it, and the checkout's
// page links to its build.

/** Taken before anything changes the page. The wasm at its end has not arrived yet. */
const opening = document.documentElement.outerHTML.replace(/<\/body>\s*<\/html>$/, "");

/**
 * @param {() => Promise<string>} coachSource
 * @param {(url: string) => string} advice what to say of a file that cannot be fetched
 * @returns {Record<string, () => Promise<string> | string>}
 */
export function filesToOffer(coachSource, advice) {
  const script = /** @type {HTMLScriptElement} */ (document.getElementById("game-script"));
  const wasm = document.getElementById("game-wasm");
  const beside = (/** @type {string} */ name) => async () => {
    const url = new URL(name, script.src);
    const response = await fetch(url).catch(() => undefined);
    if (!response?.ok) throw new Error(advice(url.href));
    return response.text();
  };
  return {
    "2048.js": wasm
      ? () => script.text.replace(/=[^;]*/, `="${wasm.textContent}"`)
      : beside("2048.js"),
    "index.html": wasm
      ? () => `<!doctype html>\n${opening}${wasm.outerHTML}`
      : beside("index.html"),
    "2048-coach.js": coachSource,
  };
}
