// What Embed and the maker share: a draft that is kept at each change, Undo, and a line for messages.
import css from "#embed-css";
import strings from "#strings/embed";
import { translator } from "../../platform/strings.js";
import { h, icon, setText } from "../../view/dom.js";
import { resultLine } from "../../view/fields.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("../../platform/strings.js").Translate<keyof typeof import("../../lang/en/embed.json")>} Words */

/** The fields that hold the author's own work. The rest are choices, which are not undone. */
const WORK = ["diagram", "puzzle", "position", "replay", "name", "color", "labels", "pictures"];

/** One line for every opening, so that a download can still report after the dialog was closed. */
const result = resultLine();

/** @param {import("../../port.js").PagePort} port */
export const embedWords = (port) => translator("embed", strings, port.language);

/** What each part of a dialog is given. Its methods may be passed on alone. */
export class Form {
  /** Holds the messages, and any progress. */
  news = h("div", {}, result);
  #store;
  #warning = h("p", { class: "warning", role: "alert" });
  /** @type {HTMLElement} */
  #undo;
  #paintParts = () => {};

  /**
   * @param {import("../../port.js").PagePort} port
   * @param {import("./store.js").DraftStore} store
   * @param {Draft} draft
   */
  constructor(port, store, draft) {
    this.port = port;
    this.draft = draft;
    this.t = embedWords(port);
    this.#store = store;
    const onclick = () => {
      Object.assign(draft, store.undo());
      this.#paint();
    };
    const name = port.t("undo");
    this.#undo = h("button", { "aria-label": name, title: name, onclick }, icon("undo"));
  }

  /** @param {string} text a message that stays in sight */
  tell = (text) => void setText(result, text);

  /**
   * Keeps the draft, and repaints every part.
   * @param {Partial<Draft>} changes
   * @param {string} [kind] of step. Those of one kind in a row are undone together
   */
  change = (changes, kind) => {
    const { draft } = this;
    const names = /** @type {(keyof Draft)[]} */ (Object.keys(changes));
    // With what was chosen then, so that Undo shows what it has changed.
    const undone = /** @type {const} */ ([...names, "kind", "start"]);
    const before = Object.fromEntries(undone.map((name) => [name, draft[name]]));
    const isWork = names.some((name) => WORK.includes(name));
    this.#store.write({ ...changes, seed: draft.seed }, isWork ? { kind, before } : undefined);
    Object.assign(draft, changes);
    this.#paint();
  };

  #paint() {
    this.tell("");
    setText(this.#warning, this.#store.isSafe() ? "" : this.t("notKept"));
    this.#undo.ariaDisabled = `${this.#store.read().steps.length === 0}`;
    this.#paintParts();
  }

  /**
   * @param {string} title
   * @param {import("../../view/form.js").Part} whole
   * @param {HTMLElement[]} actions stay in sight, beside Undo
   */
  open(title, whole, ...actions) {
    this.port.addStyles(css);
    this.news.prepend(this.#warning);
    const footer = h("div", { class: "beside footer" }, this.news, this.#undo, ...actions);
    const dialog = this.port.dialogs.open(title, whole.element, footer);
    dialog.classList.add("embed", "has-board");
    this.#paintParts = whole.paint;
    this.#paint();
    return dialog;
  }
}
