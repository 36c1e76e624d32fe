// The author's tiles, large enough to read.
import { loneTile } from "../view/board.js";
import { h } from "../view/dom.js";
import { settingField } from "./settings.js";

/**
 * @param {import("../view/dialogs.js").Dialogs} dialogs
 * @param {import("#element").State} state
 */
export function openLadder(dialogs, { cells }) {
  const { t, skin } = dialogs;
  const top = Math.max(...cells);
  const rungs = skin.faces.map((_, at) => {
    const [value, tile] = [2 << at, loneTile(skin, 2 << at)];
    tile.classList.toggle("unreached", value > top);
    const words = value === top ? t("topTileIs", t.tile(value)) : t.tile(value);
    const shown = value === top ? h("b", {}, words) : words;
    return h(
      "li",
      {},
      tile,
      h("span", {}, shown),
      t.tile(value) !== `${value}` && h("span", { class: "note" }, `${value}`),
    );
  });
  const how = h("p", { class: "note" }, t("ladderHow"));
  dialogs.open(
    t("ladder"),
    how,
    settingField(dialogs, "numbers"),
    h("ol", { class: "rungs" }, ...rungs),
  );
}
