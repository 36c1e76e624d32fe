// The dialogs that the element opens. The others are reached from these.

export { openExport } from "./export.js";
export { showImportProgress } from "./import.js";
export { openKeys } from "./keys.js";
export { openMenu } from "./menu.js";
export { openPastGames, tellOfImport } from "./past-games.js";
export { openShare } from "./share.js";
