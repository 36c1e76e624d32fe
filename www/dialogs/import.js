import { explain } from "../platform/errors.js";
import { button, h } from "../view/dom.js";
import { resultLine } from "../view/fields.js";

/** An export of 200,000 games of 2,000 moves fits. `docs/formats.md` states it. */
const MOST_BYTES = 200_000_000;

/** In bytes. It leaves room for a letter in front of an export. */
const START = 16_000;

/**
 * A byte order mark wins over `encoding`.
 * @param {Blob} file
 * @param {string} [encoding]
 * @returns {Promise<string>}
 */
function readText(file, encoding) {
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, encoding);
  });
}

/**
 * Rejects at once for a file that is no game.
 * @param {import("../platform/game.js").Game} game
 * @param {File} file
 */
async function readFile({ query }, file) {
  const start = await readText(file.slice(0, START));
  return readText(
    file,
    query((game) => game.fileEncoding(start, file.size)),
  );
}

/** @param {import("../view/dialogs.js").Dialogs} dialogs */
export function openImport(dialogs) {
  const { t } = dialogs;
  const result = resultLine();

  /** @param {string | Promise<string>} text */
  const open = async (text) => {
    try {
      await dialogs.choose({ type: "import", text: await text });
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
      else if (file) open(readFile(dialogs.game, file));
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
