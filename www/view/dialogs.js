// Native modal dialogs, one at a time.
import { h, icon } from "./dom.js";

/** In milliseconds: long enough for Orca to name the dialog before the focus goes to its field. */
const FIELD_DELAY = 500;

export class Dialogs {
  #root;
  #focusBoard;
  #onToggle;
  /** @type {HTMLDialogElement | undefined} */
  #open;

  /**
   * @param {object} board
   * @param {HTMLElement} board.root
   * @param {import("../platform/strings.js").Translate} board.t
   * @param {() => string} board.language
   * @param {import("./dom.js").Send} board.send
   * @param {<Answer>(question: (game: Pick<import("#element").Controller, "boardsOf">) => Answer) => Promise<Answer>} board.lookUp
   * @param {(onProgress: (percent: number) => void) => Promise<{ text: string, isPartial: boolean }>} board.exportGames
   * @param {() => void} board.focusBoard
   * @param {typeof import("../platform/settings.js")} board.settings
   * @param {() => Promise<unknown>} board.languageArrival once the chosen one is here, or is not coming
   * @param {() => void} board.onToggle one has opened or closed
   * @param {import("./skin.js").Skin} board.skin
   * @param {(value: number) => HTMLElement} board.loneTile
   * @param {() => Promise<{ file: File, url: string, alt: string }>} board.picture
   */
  constructor({
    root,
    t,
    language,
    send,
    lookUp,
    exportGames,
    focusBoard,
    settings,
    languageArrival,
    onToggle,
    skin,
    loneTile,
    picture,
  }) {
    this.#root = root;
    this.#focusBoard = focusBoard;
    this.t = t;
    this.language = language;
    this.send = send;
    this.lookUp = lookUp;
    this.exportGames = exportGames;
    this.settings = settings;
    this.languageArrival = languageArrival;
    this.#onToggle = onToggle;
    this.skin = skin;
    this.loneTile = loneTile;
    this.picture = picture;
  }

  /**
   * Opens a dialog in place of any that is open. Closing it gives the focus back.
   * @param {string} title
   * @param {import("./dom.js").Child[]} content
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
        onclose: () => {
          dialog.remove();
          this.#onToggle();
        },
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
    this.#onToggle();
    // If the focus starts on a control, Orca says nothing, or names that and not the dialog.
    dialog.focus({ focusVisible: false });
    setTimeout(() => dialog.matches(":focus") && field?.focus(), FIELD_DELAY);
    return dialog;
  }

  /** @param {string} selector of something in the dialog that is open */
  find(selector) {
    return this.#open?.querySelector(selector);
  }

  isOpen() {
    return Boolean(this.#open?.open);
  }

  close() {
    this.#open?.close();
    this.#open?.remove();
    this.#onToggle();
  }

  /**
   * Sends what was chosen and, unless that is refused or opens another dialog, returns to the board.
   * @param {import("#element").Command[]} commands
   */
  async choose(...commands) {
    const chosenIn = this.#open;
    for (const command of commands) await this.send(command);
    if (this.#open !== chosenIn) return;
    this.close();
    this.#focusBoard();
  }
}
