// The element's shadow tree: scores, the board, a few buttons and the status line.
import css from "#game-css";
import { setting } from "../settings.js";
import { BoardView } from "./board.js";
import { adoptStyles, countDigits, h, icon, setText } from "./dom.js";
import { Status } from "./status.js";

/** @typedef {import("../table.js").Table} Table */
/** @typedef {import("../table.js").View} View */

/** @type {Record<string, number>} */
const SLIDE_MILLISECONDS = { slow: 200, normal: 100, fast: 55, off: 0 };

export const PREFERS_STILL = "(prefers-reduced-motion: reduce)";

export class Frame {
  board = new BoardView({ part: "board", tabindex: 0, "aria-describedby": "how" });
  #table;
  #shadow;
  /** @type {(() => void)[]} */
  #relabel = [];
  #score = h("b", { part: "score", translate: "no" }, "0");
  #best = h("b", { part: "best", translate: "no" }, "0");
  #progress = h("b");
  #bestLabel = h("span");
  #gain = h("i", { "aria-hidden": "true" });

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.status = new Status(table, this);
    this.undo = this.control("undo", { icon: "undo", part: "undo" });
    this.redo = this.control("redo", { icon: "redo" });
    this.size = h("button", { class: "size own", onclick: () => table.run("sizes") });
    // The role makes a screen reader pass the arrow keys on, instead of reading with them.
    this.stage = h(
      "div",
      { class: "stage", role: "application", "aria-label": "2048" },
      this.board.element,
    );
    const arrows = ["left", "up", "down", "right"].map((name) =>
      this.control(name, { icon: name }),
    );
    this.root = h(
      "div",
      { class: "game" },
      h(
        "div",
        { class: "head" },
        h("div", { class: "logo", "aria-hidden": "true", translate: "no" }, "2048"),
        h("div", { class: "stat" }, this.label(h("span"), "score"), this.#score, this.#gain),
        h("div", { class: "stat full own" }, this.#bestLabel, this.#best),
        h(
          "div",
          { class: "replay" },
          h("div", { class: "stat" }, this.label(h("span"), "replay"), this.#progress),
        ),
        this.control("newGame", { part: "new-game", class: "primary" }),
      ),
      this.stage,
      h("div", { class: "bar arrows" }, ...arrows),
      h(
        "div",
        { class: "bar tools" },
        this.undo,
        h("span", { class: "replay" }, table.playback.buttons[0]),
        this.redo,
        h("span", { class: "replay" }, table.playback.buttons[1]),
        this.control("hint", { icon: "hint", class: "coach own" }),
        this.size,
        this.control("menu", { icon: "menu", class: "full" }),
      ),
      this.status.element,
      table.announcer.element,
    );
    this.#shadow = table.element.attachShadow({ mode: "open" });
    this.#shadow.append(this.root);
  }

  /**
   * Keeps a node's text in the current language.
   * @template {HTMLElement} T
   * @param {T} node
   * @param {string} key
   */
  label(node, key) {
    this.#relabel.push(() => setText(node, this.#table.t(key)));
    return node;
  }

  /**
   * A button that runs a command and is named after it.
   * @param {string} command
   * @param {Record<string, string>} [options] an `icon` in place of the text, and attributes
   */
  control(command, { icon: name, ...attributes } = {}) {
    const control = h("button", { onclick: () => this.#table.run(command), ...attributes });
    if (!name) return this.label(control, command);
    control.append(icon(name));
    this.#relabel.push(() => {
      control.ariaLabel = control.title = this.#table.t(command);
    });
    return control;
  }

  /** @param {{ theme: string } & Record<string, string | boolean>} look flags become classes */
  applyLook({ theme, ...flags }) {
    const { t, language } = this.#table;
    adoptStyles(this.root, css);
    this.root.lang = language;
    this.root.dataset.theme = theme;
    for (const [name, on] of Object.entries(flags)) this.root.classList.toggle(`is-${name}`, !!on);
    const prefersStill = matchMedia(PREFERS_STILL).matches;
    this.board.duration = SLIDE_MILLISECONDS[setting("animation")] ?? (prefersStill ? 0 : 100);
    this.board.element.ariaLabel = t("board");
    setText(this.#bestLabel, t("best"));
    for (const relabel of this.#relabel) relabel();
  }

  /**
   * @param {View} view
   * @param {number} gain the points that the move scored
   */
  paint(view, gain = 0) {
    const { t, playback } = this.#table;
    const { state } = view;
    const hadFocus = this.focused();
    this.board.paint(state, t("empty"));
    paintNumber(this.#score, state.score);
    paintNumber(this.#best, state.best);
    setText(this.#bestLabel, t(state.assisted ? "bestAssisted" : "best"));
    setText(this.size, `${state.size}×${state.size}`);
    this.size.ariaLabel = `${t("sizes")} ${this.size.textContent}`;
    // Not `disabled`, which would drop the focus when the last move is undone.
    this.undo.ariaDisabled = `${!state.canUndo}`;
    this.redo.ariaDisabled = `${!state.canRedo}`;
    this.root.classList.toggle("is-replaying", view.replaying);
    this.root.classList.toggle("is-over", state.over);
    if (view.replaying) {
      playback.paint(view);
      paintNumber(this.#progress, `${view.cursor}/${view.length}`);
    }
    this.status.paint(view);
    if (gain > 0 && this.board.duration) {
      this.#gain.textContent = `+${gain}`;
      const rise = { opacity: [1, 1, 0], translate: ["0 .3em", "0 -.3em"] };
      requestAnimationFrame(() => this.#gain.animate(rise, 700));
    }
    if (hadFocus?.matches("button,input") && !hadFocus.getClientRects().length) this.focusBoard();
  }

  /** The focused element, if it is ours. */
  focused() {
    return this.#shadow.activeElement;
  }

  focusBoard() {
    this.board.element.focus({ preventScroll: true });
  }

  blur() {
    /** @type {HTMLElement | null} */ (this.focused())?.blur();
  }

  /** Whether this is the standalone page, where there is nothing else to scroll or type in. */
  ownsPage() {
    return this.root.matches(".is-fill.is-page");
  }

  /** For a game that cannot start: the author's fallback content, and the message. */
  showFallback() {
    this.root.classList.add("is-failed");
    this.#shadow.prepend(h("slot"));
  }
}

/**
 * @param {HTMLElement} node
 * @param {number | string} number
 */
function paintNumber(node, number) {
  setText(node, number);
  countDigits(node, number);
}
