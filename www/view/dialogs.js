// Native modal dialogs, one at a time. On a wide screen most stand beside the board.
import { h, icon } from "./dom.js";

/** In milliseconds: long enough for Orca to name the dialog before the focus goes to its field. */
const FIELD_DELAY = 500;

export class Dialogs {
  #frame;
  #onToggle;

  /**
   * @param {import("./frame.js").Frame} frame
   * @param {import("../platform/strings.js").Translate} t
   * @param {import("../platform/game.js").Game} game
   * @param {object} board
   * @param {() => string} board.language
   * @param {() => Promise<unknown>} board.languageArrival once the chosen one is here, or is not coming
   * @param {() => void} board.onToggle one has opened or closed
   * @param {() => Promise<{ file: File, url: string, alt: string }>} board.picture
   * @param {(key: KeyboardEvent) => import("#element").Direction | null} board.directionOf the way that it slides
   */
  constructor(frame, t, game, { language, languageArrival, onToggle, picture, directionOf }) {
    this.#frame = frame;
    this.#onToggle = onToggle;
    this.t = t;
    this.game = game;
    this.skin = frame.skin;
    this.language = language;
    this.languageArrival = languageArrival;
    this.picture = picture;
    this.directionOf = directionOf;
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
          // What opened it may have gone meanwhile.
          if (!this.isOpen() && !this.#frame.focused() && this.#frame.ownsPage())
            this.#frame.focusBoard();
          this.#onToggle();
        },
        onpointerdown: (event) => {
          pressed = event.target;
        },
        onkey: (event) => this.#passToBoard(/** @type {CustomEvent} */ (event).detail),
        // The content covers the dialog, so only the backdrop is the dialog itself.
        onclick: () => pressed === dialog && dialog.close(),
      },
      h("div", { class: "sheet" }, heading, ...content),
    );
    /** @type {HTMLElement | null} */
    const field = dialog.querySelector("[autofocus]");
    // Or the caret would go there at once, and Orca in Firefox would follow it without a word.
    field?.removeAttribute("autofocus");
    this.#frame.dialog = this.#frame.root.appendChild(dialog);
    dialog.showModal();
    this.#onToggle();
    // If the focus starts on a control, Orca says nothing, or names that and not the dialog.
    dialog.focus({ focusVisible: false });
    setTimeout(() => dialog.matches(":focus") && field?.focus(), FIELD_DELAY);
    return dialog;
  }

  /** Whether the open one leaves the board in view. */
  isBesideBoard() {
    const { dialog, stage } = this.#frame;
    return Number(dialog?.getBoundingClientRect().left) >= stage.getBoundingClientRect().right;
  }

  /**
   * A board that is in view answers its keys: a replay steps, and a move puts the dialog away.
   * @param {KeyboardEvent} event
   */
  #passToBoard(event) {
    const { dialog } = this.#frame;
    const direction = this.directionOf(event);
    const scrolls =
      /Arrow(Up|Down)/.test(event.key) &&
      Number(dialog?.scrollHeight) > Number(dialog?.clientHeight);
    const isInField = this.#frame.focused()?.matches("input,select,textarea");
    if (!direction || event.altKey || scrolls || isInField || !this.isBesideBoard()) return;
    const push = /** @type {const} */ ({ type: "push", direction });
    if (this.#frame.is("replaying") || this.#frame.is("over")) this.game.send(push);
    else this.choose(push);
  }

  /** @param {string} selector of something in the dialog that is open */
  find(selector) {
    return this.#frame.dialog?.querySelector(selector);
  }

  isOpen() {
    return Boolean(this.#frame.dialog?.open);
  }

  close() {
    this.#frame.dialog?.close();
    this.#frame.dialog?.remove();
    this.#onToggle();
  }

  /**
   * Sends what was chosen and, unless that is refused or opens another dialog, returns to the board.
   * @param {import("#element").Command[]} commands
   */
  async choose(...commands) {
    const chosenIn = this.#frame.dialog;
    for (const command of commands) await this.game.send(command);
    if (this.#frame.dialog !== chosenIn) return;
    this.close();
    this.#frame.focusBoard();
  }

  /**
   * Likewise, for what is only to be looked at: a dialog that is beside the board stays.
   * @param {import("#element").Command} command
   */
  async show(command) {
    await (this.isBesideBoard() ? this.game.send(command) : this.choose(command));
  }
}
