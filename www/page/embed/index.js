// The entry of Embed's script. `../embed-menu.js` waits for it.
import { openMaker } from "../maker/dialog.js";
import { openEmbed } from "./dialog.js";

document.dispatchEvent(
  new CustomEvent("game-2048-embed", { detail: { embed: openEmbed, maker: openMaker } }),
);
