// The dialogs that the element opens. The others are reached from these.
export { openKeys } from "./keys.js";
export { openMenu } from "./menu.js";
export { openPastGames } from "./past-games.js";
export { openShare } from "./share.js";
export { openExport } from "./text-out.js";
