import { explain } from "../platform/errors.js";
import { button, h } from "../view/dom.js";
import { resultLine } from "../view/fields.js";

/** Many times the largest export. A huge file is not read whole only to be refused. */
const MOST_BYTES_READ = 20_000_000;

/**
 * Windows programs save "Unicode text" as UTF-16.
 * @param {File} file
 */
async function readText(file) {
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]];
  return new TextDecoder(encoding).decode(bytes);
}

/** @param {import("../view/dialogs.js").Dialogs} dialogs */
export function openImport(dialogs) {
  const { t } = dialogs;
  const result = resultLine();

  /** @param {string | Promise<string>} source */
  const open = async (source) => {
    try {
      dialogs.choose({ type: "import", text: await source });
    } catch (error) {
      result.textContent = explain(t, error);
    }
  };
  const placeholder = "2 2 . . / . 4 . . / . . . . / . . . 8";
  const field = h("textarea", { autofocus: true, spellcheck: "false", placeholder });
  const picker = h("input", {
    type: "file",
    hidden: true,
    onchange: () => {
      if (picker.files?.[0]) open(readText(picker.files[0]));
      picker.value = "";
    },
  });
  const actions = h(
    "div",
    { class: "choices" },
    button(t("open"), () => open(field.value), { class: "primary" }),
    button(t("chooseFile"), () => picker.click()),
  );
  const label = h("label", { class: "stack" }, t("importHow"), field);
  dialogs.open(
    t("import"),
    label,
    actions,
    picker,
    result,
    h("p", { class: "note" }, t("importOriginal")),
  );
}
