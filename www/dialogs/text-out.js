// Hands the player a text to copy or to save, since no one way works in every browser.
import { button, download, h } from "../view/dom.js";
import { copy, resultLine } from "../view/fields.js";

/** In characters. A longer text would take the browser seconds to lay out. */
const LONGEST_SHOWN = 500_000;

/**
 * Its box is hidden until `show`.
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
  const box = h("div", { class: "stack", hidden: true }, field, actions);
  /** @param {string} text */
  const show = (text) => {
    field.hidden = text.length > LONGEST_SHOWN;
    field.value = text;
    box.hidden = false;
  };
  return { box, save, result, show, copyText, saveText };
}
