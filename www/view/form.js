// What the parts of a dialog are made from, where they follow a draft.

import { h } from "./dom.js";
import { choice, toggle } from "./fields.js";

/** @typedef {{ element: HTMLElement, paint(): void }} Part */

/**
 * @param {HTMLElement} element
 * @param {Part[]} parts
 * @returns {Part}
 */
export function group(element, ...parts) {
  element.append(...parts.map((part) => part.element));
  return {
    element,
    paint() {
      for (const part of parts) part.paint();
    },
  };
}

/**
 * @param {() => unknown} isWanted
 * @param {Part} part
 * @returns {Part}
 */
export function when(isWanted, { element, paint }) {
  return {
    element,
    paint() {
      element.hidden = !isWanted();
      if (!element.hidden) paint();
    },
  };
}

/**
 * @param {HTMLElement} element
 * @returns {Part}
 */
export function fixed(element) {
  return { element, paint() {} };
}

/**
 * A labelled list to pick from. Its options may depend on the draft.
 * @param {string} label
 * @param {() => [value: string, text: string][]} options
 * @param {() => string} chosen
 * @param {(value: string) => void} choose
 * @returns {Part}
 */
export function picker(label, options, chosen, choose) {
  const element = choice(label, [], "", choose);
  const select = /** @type {HTMLSelectElement} */ (element.lastChild);
  return {
    element,
    paint() {
      if (options().length !== select.length) {
        select.replaceChildren(...options().map(([value, text]) => new Option(text, value)));
      }
      select.value = chosen();
    },
  };
}

/**
 * A labelled switch.
 * @param {string} label
 * @param {() => boolean} isOn
 * @param {(isOn: boolean) => void} change
 * @returns {Part}
 */
export function switcher(label, isOn, change) {
  const element = toggle(label, false, change);
  return { element, paint: () => Object.assign(element.lastChild ?? {}, { checked: isOn() }) };
}

/**
 * @template {string} Value
 * @typedef {{ value: Value, label: string, face?: Node | string, look?: string }} Chip
 */

/**
 * Radio buttons that look like keys: every choice is in sight, and all are one stop for Tab.
 * @template {string} Value
 * @param {string} name
 * @param {() => { legend: string, chips: Chip<Value>[], chosen: string }} read
 * @param {(value: Value) => void} choose
 * @returns {Part}
 */
export function chips(name, read, choose) {
  const element = h("fieldset", { class: `chips ${name}` });
  /** @param {Chip<Value>} chip */
  const radio = ({ value, label, face = label, look }) =>
    h(
      "label",
      { class: look },
      h("input", {
        type: "radio",
        name,
        value,
        "aria-label": label,
        onchange: () => choose(value),
      }),
      h("span", { "aria-hidden": "true" }, face),
    );
  let drawn = "";
  return {
    element,
    paint() {
      const { legend, chips, chosen } = read();
      const values = chips.map(({ value }) => value).join();
      if (values !== drawn) element.replaceChildren(h("legend", {}, legend), ...chips.map(radio));
      drawn = values;
      for (const input of element.querySelectorAll("input")) input.checked = input.value === chosen;
    },
  };
}

/**
 * Leaves an equal value alone, which keeps the caret where it is.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} value
 */
export function setValue(field, value) {
  if (field.value !== value) field.value = value;
}

/**
 * @param {number} least
 * @param {number} most
 * @returns {number[]} the first, doubled again and again up to the second
 */
export function doublings(least, most) {
  return least > most ? [] : [least, ...doublings(2 * least, most)];
}
