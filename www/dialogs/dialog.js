// Native modal dialogs, one at a time.
import { h, icon } from "../view/dom.js";

/** In milliseconds: long enough for Orca to name the dialog before the focus goes to its field. */
const FIELD_DELAY = 500;

export class Dialogs {
  #root;
  #focusBoard;
  /** @type {HTMLDialogElement | undefined} */
  #open;

  /**
   * @param {object} board
   * @param {HTMLElement} board.root
   * @param {import("../platform/strings.js").Translate} board.t
   * @param {() => string} board.language
   * @param {import("../view/dom.js").Send} board.send
   * @param {() => void} board.focusBoard
   */
  constructor({ root, t, language, send, focusBoard }) {
    this.#root = root;
    this.#focusBoard = focusBoard;
    this.t = t;
    this.language = language;
    this.send = send;
  }

  /**
   * Opens a dialog in place of any that is open. Closing it gives the focus back.
   * @param {string} title
   * @param {import("../view/dom.js").Child[]} content
   */
  open(title, ...content) {
    this.close();
    const close = h(
      "button",
      { class: "quiet", "aria-label": this.t("close"), onclick: () => dialog.close() },
      icon("close"),
    );
    const heading = h("div", { class: "heading" }, h("h2", {}, title), close);
    /** @type {EventTarget | null} */
    let pressed;
    /** @type {HTMLDialogElement} */
    const dialog = h(
      "dialog",
      {
        "aria-label": title,
        tabindex: -1,
        onclose: () => dialog.remove(),
        onpointerdown: (event) => {
          pressed = event.target;
        },
        // The content covers the dialog, so only the backdrop is the dialog itself.
        onclick: () => pressed === dialog && dialog.close(),
      },
      h("div", { class: "sheet" }, heading, ...content),
    );
    /** @type {HTMLElement | null} */
    const field = dialog.querySelector("[autofocus]");
    // Or the caret would go there at once, and Orca in Firefox would follow it without a word.
    field?.removeAttribute("autofocus");
    this.#open = this.#root.appendChild(dialog);
    dialog.showModal();
    // If the focus starts on a control, Orca says nothing, or names that and not the dialog.
    dialog.focus({ focusVisible: false });
    setTimeout(() => dialog.matches(":focus") && field?.focus(), FIELD_DELAY);
    return dialog;
  }

  close() {
    this.#open?.close();
    this.#open?.remove();
  }

  /**
   * Sends what was chosen and, unless that throws or opens another dialog, returns to the board.
   * @param {import("#element").Command[]} commands
   */
  choose(...commands) {
    const chosenIn = this.#open;
    for (const command of commands) this.send(command);
    if (this.#open !== chosenIn) return;
    this.close();
    this.#focusBoard();
  }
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
