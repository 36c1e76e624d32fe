// Hands the player a text to copy or to save, since no one way works in every browser.
import { button, download, h } from "../view/dom.js";
import { copy, resultLine } from "../view/fields.js";

/**
 * @param {import("../platform/strings.js").Translate} t
 * @param {string} label
 * @param {string} fileName
 */
export function textOut(t, label, fileName) {
  const field = h("textarea", { readonly: true, "aria-label": label });
  const result = resultLine();
  const copyText = async () => {
    // Emptied first, or a screen reader would not repeat itself.
    result.textContent = "";
    result.textContent = t(await copy(field));
  };
  const saveText = () => download(fileName, field.value);
  const save = button(t("saveFile"), saveText);
  const actions = h("div", { class: "row" }, button(t("copy"), copyText), save);
  const box = h("div", { class: "stack" }, field, actions);
  return { box, field, save, result, copyText, saveText };
}

/**
 * @param {import("../view/dialogs.js").Dialogs} dialogs
 * @param {string} text
 */
export function openExport(dialogs, text) {
  const { t } = dialogs;
  const { box, field, result, saveText } = textOut(t, t("export"), "2048-games.txt");
  field.value = text;
  dialogs.open(t("export"), h("p", {}, t("exportHow")), box, result);
  saveText();
}
