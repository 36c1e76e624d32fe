import { exportGames } from "../platform/export.js";
import { h } from "../view/dom.js";
import { textOut } from "./text-out.js";

/** @param {import("../view/dialogs.js").Dialogs} dialogs */
export async function openExport(dialogs) {
  const { t } = dialogs;
  const { box, result, show, saveText } = textOut(t, t("export"), "2048-games.txt");
  const meter = h("progress", { max: 100, "aria-label": t("export") });
  const how = h("p", { hidden: true }, t("exportHow"));
  const dialog = dialogs.open(t("export"), meter, how, box, result);
  const { text, isPartial } = await exportGames(dialogs.game, (percent) => {
    meter.value = percent;
  });
  if (!dialog.open) return;
  meter.remove();
  how.hidden = false;
  show(text);
  if (isPartial) result.textContent = t("partial");
  saveText();
}
