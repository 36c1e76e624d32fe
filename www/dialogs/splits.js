import { h } from "../view/dom.js";

/**
 * @param {import("../view/dialogs.js").Dialogs} dialogs
 * @param {number} size
 * @param {import("#element").Split[]} splits
 */
export function openSplits(dialogs, size, splits) {
  const { t } = dialogs;
  const cell = (/** @type {number | null} */ time) =>
    h("td", {}, time === null ? "–" : t.duration(time, 1));
  const heads = [t("splitTile"), t("thisGame"), t("bestSplit", size)].map((text) =>
    h("th", { scope: "col" }, text),
  );
  const rows = splits.map(({ tile, time, best }) =>
    h("tr", {}, h("th", { scope: "row" }, t.tile(tile)), cell(time), cell(best)),
  );
  dialogs.open(
    t("splits"),
    h("table", {}, h("tr", {}, ...heads), ...rows),
    h("p", { class: "note" }, t("splitsNote")),
  );
}
