// What dialogs are made from.
import { h } from "./dom.js";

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
 * @param {string} label
 * @param {boolean} isOn
 * @param {(isOn: boolean) => void} change
 */
export function toggle(label, isOn, change) {
  /** @type {HTMLInputElement} */
  const input = h("input", {
    type: "checkbox",
    role: "switch",
    checked: isOn,
    onchange: () => change(input.checked),
  });
  return h("label", { class: "field" }, h("span", {}, label), input);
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
    field.hidden = false;
    field.focus();
    field.select();
    return "copyByHand";
  }
}
