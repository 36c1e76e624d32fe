import { explain } from "../platform/errors.js";
import { button, h } from "../view/dom.js";
import { resultLine } from "../view/fields.js";

/** An export of 200,000 games of 2,000 moves fits. `docs/formats.md` states it. */
const MOST_BYTES = 200_000_000;

/** A byte more than the longest text that is not an export. */
const MOST_IN_LATIN_1 = 2_000_001;

/**
 * Windows programs save "Unicode text" as UTF-16.
 * @param {File} file
 * @returns {Promise<import("#element").Command>}
 */
async function readFile(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]];
  const latin1 = new TextDecoder("latin1").decode(bytes.subarray(0, MOST_IN_LATIN_1));
  return { type: "importFile", text: new TextDecoder(encoding).decode(bytes), latin1 };
}

/** @param {import("../view/dialogs.js").Dialogs} dialogs */
export function openImport(dialogs) {
  const { t } = dialogs;
  const result = resultLine();

  /** @param {import("#element").Command | Promise<import("#element").Command>} source */
  const open = async (source) => {
    try {
      await dialogs.choose(await source);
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
      else if (file) open(readFile(file));
      picker.value = "";
    },
  });
  const actions = h(
    "div",
    { class: "choices" },
    button(t("open"), () => open({ type: "import", text: field.value }), { class: "primary" }),
    button(t("chooseFile"), () => picker.click()),
  );
  const label = h("label", { class: "stack" }, t("importHow"), field);
  dialogs.open(
    t("import"),
    label,
    actions,
    picker,
    result,
    // A phone has no console.
    !matchMedia("(pointer: coarse)").matches && h("p", { class: "note" }, t("importOriginal")),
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
