// Everything that the calm first screen leaves out: five entries at most, and under them what is for authors.
import { button, h, icon } from "../view/dom.js";
import { openSettings } from "./settings.js";

/** @typedef {import("../view/dialogs.js").Dialogs} Dialogs */
/** @typedef {import("#element").View} View */

const SIZES = [3, 4, 5, 6, 7, 8];

/**
 * @param {Dialogs} dialogs
 * @param {View} view
 * @param {import("#element").Address} address
 * @param {import("../port.js").MenuItem[]} extras
 */
export function openMenu(dialogs, view, address, extras) {
  const { t } = dialogs;
  const { state, replay, authored, hasLessons } = view;
  /**
   * @param {import("../view/dom.js").IconName} name
   * @param {string} label
   * @param {() => unknown} onclick
   */
  const entry = (name, label, onclick) => h("button", { onclick }, icon(name), label);
  const forAuthors = extras.map((item) =>
    h("button", { class: "quiet", onclick: item.open }, icon(item.icon), item.label()),
  );
  const size = t("sizeEntry", state.size);
  dialogs.open(
    t("menu"),
    h(
      "div",
      { class: "choices menu" },
      hasLessons && entry("learn", t("learn"), () => dialogs.choose({ type: "learn" })),
      entry("pastGames", t("pastGames"), () => dialogs.choose({ type: "pastGames" })),
      entry("share", t("share"), () => dialogs.choose({ type: "share", address })),
      !authored && !replay && entry("sizes", size, () => openSizes(dialogs, state.size)),
      entry("settings", t("settings"), () => openSettings(dialogs)),
    ),
    forAuthors.length > 0 && h("div", { class: "for-authors" }, ...forAuthors),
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
