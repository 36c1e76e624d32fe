// Everything that the calm first screen leaves out: playing first, and the rest second.
import { button, h, icon } from "../view/dom.js";
import { openImport } from "./import.js";
import { openSettings } from "./settings.js";

/** @typedef {import("../view/dialogs.js").Dialogs} Dialogs */
/** @typedef {import("#element").View} View */
/** @typedef {() => HTMLElement} MenuItem */

const SIZES = [3, 4, 5, 6, 7, 8];

/**
 * @param {Dialogs} dialogs
 * @param {View} view
 * @param {import("#element").Address} address
 * @param {MenuItem[]} extras
 */
export function openMenu(dialogs, { state, replay, authored }, address, extras) {
  const { t } = dialogs;
  /** @param {import("#element").Command} command */
  const sends = (command) => () => dialogs.choose(command);
  /**
   * @param {import("../view/dom.js").IconName} name
   * @param {string} label
   * @param {() => unknown} onclick
   */
  const first = (name, label, onclick) =>
    h("button", { onclick, class: name === "review" && "coach" }, icon(name), label);
  /**
   * @param {string} label
   * @param {() => unknown} choose
   */
  const second = (label, choose, classes = "") =>
    button(label, choose, { class: `quiet ${classes}` });
  const size = `${t("sizes")} ${state.size}×${state.size}`;
  dialogs.open(
    t("menu"),
    h(
      "div",
      { class: "choices menu" },
      first("dailyTool", t("daily"), sends({ type: "daily" })),
      first("pastGames", t("pastGames"), sends({ type: "pastGames" })),
      first("review", t("review"), sends({ type: "review" })),
      first("share", t("share"), sends({ type: "share", address })),
      !authored && !replay && first("sizes", size, () => openSizes(dialogs, state.size)),
      first("settings", t("settings"), () => openSettings(dialogs)),
    ),
    h(
      "div",
      { class: "row" },
      second(t("import"), () => openImport(dialogs)),
      second(t("export"), sends({ type: "export" })),
      ...extras.map((create) => create()),
      second(t("keys"), sends({ type: "listKeys" })),
      !replay && second(t("autoplay"), sends({ type: "play" }), "coach"),
    ),
    h("p", { class: "note" }, t("credit")),
  );
}

/**
 * @param {Dialogs} dialogs
 * @param {number} current
 */
function openSizes(dialogs, current) {
  const sizes = SIZES.map((size) =>
    button(`${size}×${size}`, () => dialogs.choose({ type: "resize", size }), {
      class: size === current && "primary",
      "aria-pressed": `${size === current}`,
    }),
  );
  const note = h("p", { class: "note" }, dialogs.t("sizeNote"));
  dialogs.open(dialogs.t("sizes"), h("div", { class: "choices" }, ...sizes), note);
}
