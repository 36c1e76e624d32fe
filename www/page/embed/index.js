// The entry of the script that `../embed-menu.js` waits for.
export { openMaker as maker } from "../maker/dialog.js";
export { openEmbed as embed } from "./dialog.js";
