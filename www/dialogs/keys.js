import { h } from "../view/dom.js";

/** What `src/controller/keys.rs` does, by the key of each action's text. */
const KEYS = /** @type {const} */ ([
  ["keyMove", "←↑↓→, WASD, HJKL"],
  ["undo", "U, Ctrl+Z, ⌘Z"],
  ["redo", "Shift+U, Ctrl+Shift+Z, ⇧⌘Z"],
  ["hint", "I"],
  ["keyPlay", "P"],
  ["keyRow", "1–8"],
  ["keyRead", "B"],
  ["keepGoing", "Enter"],
  ["keyLeave", "Esc"],
  ["keys", "?"],
]);

/** @param {import("./dialog.js").Dialogs} dialogs */
export function openKeys(dialogs) {
  const { t } = dialogs;
  const rows = KEYS.map(([action, keys]) =>
    h("tr", {}, h("th", { scope: "row" }, t(action)), h("td", { translate: "no" }, keys)),
  );
  dialogs.open(t("keys"), h("table", {}, ...rows));
}
