import { h } from "../view/dom.js";
import { openDialog } from "./dialog.js";

/** What `src/web/keys.rs` does, by the key of each action's text. */
const KEYS = {
  keyMove: "←↑↓→, WASD, HJKL",
  undo: "U, Ctrl+Z, ⌘Z",
  redo: "Shift+U, Ctrl+Shift+Z, ⇧⌘Z",
  hint: "I",
  keyPlay: "P",
  keyRow: "1–8",
  keyRead: "B",
  keepGoing: "Enter",
  keyLeave: "Esc",
  keys: "?",
};

/** @param {import("../table.js").Table} table */
export function openKeys(table) {
  const rows = Object.entries(KEYS).map(([action, keys]) =>
    h("tr", {}, h("th", { scope: "row" }, table.t(action)), h("td", { translate: "no" }, keys)),
  );
  openDialog(table, table.t("keys"), h("table", {}, ...rows));
}
