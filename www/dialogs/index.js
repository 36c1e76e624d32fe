// The dialogs that the element opens. The others are reached from these.

export { openExport } from "./export.js";
export { showImportProgress } from "./import.js";
export { openKeys } from "./keys.js";
export { openLadder } from "./ladder.js";
export { openMenu } from "./menu.js";
export { openPastGames, tellOfImport } from "./past-games.js";
export { drawPicture } from "./picture.js";
export { openShare } from "./share.js";
export { openSplits } from "./splits.js";
export { openToday } from "./today.js";
