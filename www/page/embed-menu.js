// Embed's and the maker's places in the menu. Their dialogs are a script of their own, which comes after the game's wasm.
import strings from "#strings/page";
import { arrival } from "../platform/late-scripts.js";
import { translator } from "../platform/strings.js";

/**
 * What the page gives that script.
 * @typedef {object} Source
 * @property {import("../port.js").PagePort} port
 * @property {() => string} title
 */

/** @param {Source["port"]} port */
export function addEmbedToMenu(port) {
  for (const name of /** @type {const} */ (["maker", "embed"])) {
    const title = () => translator("page", strings, port.language)(name);
    const open = async () => (await arrival("embed"))[name]({ port, title });
    port.addMenuItem({ icon: name, label: title, open });
  }
}
