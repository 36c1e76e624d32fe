// Everything that the calm first screen leaves out.
import { pageAddress } from "../platform/address.js";
import { button, h } from "../view/dom.js";
import { openImport } from "./import.js";
import { openKeys } from "./keys.js";
import { openSettings } from "./settings.js";

/** @typedef {import("./dialog.js").Dialogs} Dialogs */
/** @typedef {import("#element").View} View */
/** @typedef {{ label: () => string, choose: () => void }} MenuItem */

const SIZES = [3, 4, 5, 6, 7, 8];

/**
 * @param {Dialogs} dialogs
 * @param {View} view
 * @param {MenuItem[]} extras
 */
export function openMenu(dialogs, view, extras) {
  const { t } = dialogs;
  /**
   * @param {Parameters<typeof t>[0]} key
   * @param {import("#element").Command} command
   * @param {import("../view/dom.js").Attributes} [attributes]
   */
  const item = (key, command, attributes) =>
    button(t(key), () => dialogs.choose(command), attributes);
  const items = h(
    "div",
    { class: "choices" },
    item("daily", { type: "daily" }),
    item("pastGames", { type: "pastGames" }),
    item("share", { type: "share", address: pageAddress() }),
    button(t("import"), () => openImport(dialogs)),
    !view.replay && item("autoplay", { type: "play" }, { class: "coach" }),
    item("review", { type: "review" }, { class: "coach" }),
    button(t("settings"), () => openSettings(dialogs)),
    button(t("keys"), () => openKeys(dialogs)),
    ...extras.map(({ label, choose }) => button(label(), choose)),
  );
  dialogs.open(t("menu"), items, h("p", { class: "note" }, t("credit")));
}

/**
 * @param {Dialogs} dialogs
 * @param {View} view
 */
export function openSizes(dialogs, view) {
  const sizes = SIZES.map((size) =>
    button(`${size}×${size}`, () => dialogs.choose({ type: "newGame", options: { size } }), {
      class: size === view.state.size && "primary",
    }),
  );
  const note = h("p", { class: "note" }, dialogs.t("sizeNote"));
  dialogs.open(dialogs.t("sizes"), h("div", { class: "choices" }, ...sizes), note);
}
