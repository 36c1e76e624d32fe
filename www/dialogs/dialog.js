// Native modal dialogs, one at a time.
import { h, iconButton } from "../view/dom.js";

/**
 * Opens a dialog in place of any that is open. Closing it gives the focus back.
 * @param {import("../table.js").Table} table
 * @param {string} title
 * @param {import("../view/dom.js").Child[]} content
 */
export function openDialog(table, title, ...content) {
  const { frame, t } = table;
  closeDialog(table);
  const close = iconButton("close", { "aria-label": t("close"), onclick: () => dialog.close() });
  const heading = h("div", { class: "heading" }, h("h2", {}, title), close);
  /** @type {EventTarget | null} */
  let pressed;
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    {
      "aria-label": title,
      onclose: () => dialog.remove(),
      onpointerdown: (event) => {
        pressed = event.target;
      },
      // The content covers the dialog, so only the backdrop is the dialog itself.
      onclick: () => pressed === dialog && dialog.close(),
    },
    h("div", { class: "sheet" }, heading, ...content),
  );
  frame.root.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {import("../table.js").Table} table */
export function closeDialog(table) {
  const dialog = table.frame.root.querySelector("dialog");
  dialog?.close();
  dialog?.remove();
}

/**
 * Closes the dialog and shows the game that was chosen in it, ready for the keys.
 * @param {import("../table.js").Table} table
 * @param {import("../table.js").View} view
 */
export function returnToBoard(table, view) {
  closeDialog(table);
  table.frame.focusBoard();
  table.show(view);
}

/** A line for a dialog's own results: a modal dialog silences the board's live region. */
export function resultLine() {
  return h("p", { class: "result", role: "status" });
}

/**
 * @param {string} label
 * @param {[value: string, text: string][]} options
 * @param {string} chosen
 * @param {(value: string) => void} change
 */
export function choice(label, options, chosen, change) {
  /** @type {HTMLSelectElement} */
  const select = h(
    "select",
    { onchange: () => change(select.value) },
    ...options.map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
  );
  return h("label", { class: "field" }, h("span", {}, label), select);
}

/**
 * Puts a field's text on the clipboard, or else selects it. Returns the key of what to say.
 * @param {HTMLTextAreaElement} field
 */
export async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return "copied";
  } catch {
    field.focus();
    field.select();
    return "copyByHand";
  }
}
