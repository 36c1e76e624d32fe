import { h } from "../view/dom.js";

/**
 * Lists what `crates/app/src/keys.rs` does, as far as it holds on this board.
 * @param {import("../view/dialogs.js").Dialogs} dialogs
 * @param {import("#element").View} view
 * @param {boolean} canLeave whether there is a page to give the keys back to
 */
export function openKeys(dialogs, { state, replay, hasCoach, hasTools }, canLeave) {
  const { t } = dialogs;
  /**
   * @param {Parameters<typeof t>[0]} action
   * @param {string} keys
   */
  const row = (action, keys) =>
    h("tr", {}, h("th", { scope: "row" }, t(action), " "), h("td", { translate: "no" }, keys));
  const table = h(
    "table",
    {},
    row(replay ? "keyStep" : "keyMove", "←↑↓→, WASD, HJKL"),
    hasTools && row("undo", "U, Backspace, Ctrl+Z, ⌘Z"),
    hasTools && row("redo", t("keyRedo")),
    hasTools && hasCoach && row("hint", "I"),
    replay ? row("keyPlay", "P") : hasTools && hasCoach && row("autoplay", "P"),
    row("newGame", "R"),
    row("keyRow", `1–${state.size}`),
    row("keyRead", "B"),
    !replay && row("keyEnter", "Enter"),
    canLeave && row("keyLeave", "Esc"),
    row("keys", "?"),
  );
  dialogs.open(t("keys"), table);
}
