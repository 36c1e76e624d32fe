// Everything that the calm first screen leaves out.
import { newGame } from "../opening.js";
import { button, h } from "../view/dom.js";
import { closeDialog, openDialog, returnToBoard } from "./dialog.js";
import { openImport } from "./import.js";
import { openPastGames } from "./past-games.js";
import { openSettings } from "./settings.js";

/** @typedef {import("../table.js").Table} Table */

const SIZES = [3, 4, 5, 6, 7, 8];

/** @param {Table} table */
export function openMenu(table) {
  const { t, view } = table;
  /**
   * @param {string} key
   * @param {string} command
   * @param {import("../view/dom.js").Attributes} [attributes]
   */
  const item = (key, command, attributes) => {
    const choose = () => {
      closeDialog(table);
      table.run(command);
    };
    return button(t(key), choose, attributes);
  };
  const items = h(
    "div",
    { class: "choices" },
    button(t("daily"), () => returnToBoard(table, table.seat.startDaily())),
    button(t("pastGames"), () => openPastGames(table)),
    item("share", "share"),
    button(t("import"), () => openImport(table)),
    !view.replaying && item("autoplay", "play", { class: "coach" }),
    item("review", "review", { class: "coach" }),
    button(t("settings"), () => openSettings(table)),
    item("keys", "keys"),
    ...table.extraMenuItems.map(({ label, run }) => button(label(), run)),
  );
  openDialog(table, t("menu"), items, h("p", { class: "note" }, t("credit")));
}

/** @param {Table} table */
export function openSizes(table) {
  const sizes = SIZES.map((size) =>
    button(`${size}×${size}`, () => returnToBoard(table, newGame(table, { size })), {
      class: size === table.view.state.size && "primary",
    }),
  );
  const note = h("p", { class: "note" }, table.t("sizeNote"));
  openDialog(table, table.t("sizes"), h("div", { class: "choices" }, ...sizes), note);
}
