import { explain } from "../platform/errors.js";
import { button, h } from "../view/dom.js";
import { resultLine } from "../view/fields.js";

/** An export of 200,000 games of 2,000 moves fits. `docs/formats.md` states it. */
const MOST_BYTES = 200_000_000;

/**
 * Windows programs save "Unicode text" as UTF-16.
 * @param {File} file
 */
async function readText(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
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
      await dialogs.choose({ type: "import", text: await source });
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
      const [file] = picker.files ?? [];
      if (file?.size > MOST_BYTES) result.textContent = t("fileTooLarge");
      else if (file) open(readText(file));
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

/**
 * The import goes on if the player closes this.
 * @param {import("../view/dialogs.js").Dialogs} dialogs
 * @param {number | null} percent none at the start
 */
export function showImportProgress(dialogs, percent) {
  const title = dialogs.t("importing");
  if (percent === null)
    dialogs.open(title, h("progress", { class: "import", max: 100, "aria-label": title }));
  else dialogs.find(".import")?.setAttribute("value", `${percent}`);
}
