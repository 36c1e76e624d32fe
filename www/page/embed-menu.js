// Embed's and the maker's places in the menu. Their dialogs are a script of their own, which comes after the game's wasm.
import strings from "#strings/page";
import { translator } from "../platform/strings.js";

/**
 * What the page gives that script.
 * @typedef {object} Source
 * @property {import("../port.js").Port} port
 * @property {() => string} title
 */

/** @param {Source["port"]} port */
export function addEmbedToMenu(port) {
  /** @type {Promise<Record<"maker" | "embed", (source: Source) => void>>} */
  const openers = new Promise((resolve) =>
    document.addEventListener("game-2048-embed", (event) =>
      resolve(/** @type {CustomEvent} */ (event).detail),
    ),
  );
  for (const name of /** @type {const} */ (["maker", "embed"])) {
    const title = () => translator("page", strings, port.language)(name);
    const open = async () => (await openers)[name]({ port, title });
    port.addMenuItem({ icon: name, label: title, open });
  }
}
