// Embed's place in the menu. The dialog is a script of its own, which comes after the game's wasm.
import strings from "#strings/page";
import { translator } from "../platform/strings.js";
import { button } from "../view/dom.js";

/**
 * What the page gives that script.
 * @typedef {object} Source
 * @property {import("../port.js").Port} port
 * @property {() => string} title
 */

/** @param {Source["port"]} port */
export function addEmbedToMenu(port) {
  const title = () => translator(strings, port.language)("embed");
  /** @type {Promise<(source: Source) => void>} */
  const opener = new Promise((resolve) =>
    document.addEventListener("game-2048-embed", (event) =>
      resolve(/** @type {CustomEvent} */ (event).detail),
    ),
  );
  const open = async () => (await opener)({ port, title });
  port.addMenuItem(() => button(title(), open, { class: "quiet" }));
}
