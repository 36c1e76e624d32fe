// The element's shadow tree: scores, the board, a few buttons and the status line.
import css from "#game-css";
import { Announcer } from "./announcer.js";
import { BoardView } from "./board.js";
import { Controls } from "./controls.js";
import { adoptStyles, countDigits, h, setAttribute, setText } from "./dom.js";
import { Playback } from "./playback.js";
import { Status } from "./status.js";

/**
 * The flags become classes.
 * @typedef {{ language: string, theme: string, animation: string }
 *   & Record<"minimal" | "page" | "fill" | "coachless" | "arrows", boolean>} Look
 */

/** @type {Record<string, number>} */
const SLIDE_MILLISECONDS = { slow: 200, normal: 100, fast: 55, off: 0 };

export const PREFERS_STILL = "(prefers-reduced-motion: reduce)";

export class Frame {
  board = new BoardView({ part: "board", tabindex: 0, "aria-describedby": "how" });
  #t;
  #shadow;
  #controls;
  #playback;
  #score = h("b", { part: "score", translate: "no" }, "0");
  #best = h("b", { part: "best", translate: "no" }, "0");
  #progress = h("b");
  #bestLabel = h("span");
  #gain = h("i", { "aria-hidden": "true" });

  /**
   * @param {HTMLElement} element
   * @param {import("../platform/strings.js").Translate} t
   * @param {{ send: import("./dom.js").Send, openMenu: () => void, openSizes: () => void }} actions
   */
  constructor(element, t, { send, openMenu, openSizes }) {
    const controls = new Controls(t, send);
    this.#t = t;
    this.#controls = controls;
    this.#playback = new Playback(t, send);
    this.announcer = new Announcer(t);
    this.status = new Status(t, {
      send,
      controls,
      scrubber: this.#playback.scrubber,
      announcer: this.announcer,
      focusBoard: () => this.focusBoard(),
    });
    this.undo = controls.button("undo", { type: "undo" }, { icon: "undo", part: "undo" });
    this.redo = controls.button("redo", { type: "redo" }, { icon: "redo" });
    this.size = h("button", { class: "size own", onclick: openSizes });
    // The role makes a screen reader pass the arrow keys on, instead of reading with them.
    this.stage = h(
      "div",
      { class: "stage", role: "application", "aria-label": "2048" },
      this.board.element,
    );
    const arrows = /** @type {const} */ (["left", "up", "down", "right"]).map((direction) =>
      controls.button(direction, { type: "push", direction }, { icon: direction }),
    );
    this.root = h(
      "div",
      { class: "game" },
      h(
        "div",
        { class: "head" },
        h("div", { class: "logo", "aria-hidden": "true", translate: "no" }, "2048"),
        h("div", { class: "stat" }, controls.label(h("span"), "score"), this.#score, this.#gain),
        h("div", { class: "stat full own" }, this.#bestLabel, this.#best),
        h(
          "div",
          { class: "replay" },
          h("div", { class: "stat" }, controls.label(h("span"), "replay"), this.#progress),
        ),
        controls.button(
          "newGame",
          { type: "newGame", options: {} },
          { part: "new-game", class: "primary" },
        ),
      ),
      this.stage,
      h("div", { class: "bar arrows" }, ...arrows),
      h(
        "div",
        { class: "bar tools" },
        this.undo,
        h("span", { class: "replay" }, this.#playback.toggle),
        this.redo,
        h("span", { class: "replay" }, this.#playback.speed),
        controls.button("hint", { type: "hint" }, { icon: "hint", class: "coach own" }),
        this.size,
        controls.button("menu", openMenu, { icon: "menu", class: "full" }),
      ),
      this.status.element,
      this.announcer.element,
    );
    this.#shadow = element.attachShadow({ mode: "open" });
    this.#shadow.append(this.root);
  }

  /** @param {Look} look */
  applyLook({ language, theme, animation, ...flags }) {
    adoptStyles(this.root, css);
    this.root.lang = language;
    this.root.dataset.theme = theme;
    for (const [name, on] of Object.entries(flags)) this.root.classList.toggle(`is-${name}`, on);
    const prefersStill = matchMedia(PREFERS_STILL).matches;
    this.board.duration = SLIDE_MILLISECONDS[animation] ?? (prefersStill ? 0 : 100);
    this.board.element.ariaLabel = this.#t("board");
    setText(this.#bestLabel, this.#t("best"));
    this.#controls.translate();
  }

  /** @param {Pick<import("#element").Update, "view" | "merged" | "gain">} update */
  paint({ view, merged, gain }) {
    const t = this.#t;
    const { state, replay } = view;
    const hadFocus = this.focused();
    this.board.paint(state, t("empty"), merged);
    paintNumber(this.#score, state.score);
    paintNumber(this.#best, state.best);
    setText(this.#bestLabel, t(state.assisted ? "bestAssisted" : "best"));
    setText(this.size, `${state.size}×${state.size}`);
    setAttribute(this.size, "aria-label", `${t("sizes")} ${this.size.textContent}`);
    // Not `disabled`, which would drop the focus when the last move is undone.
    setAttribute(this.undo, "aria-disabled", !state.canUndo);
    setAttribute(this.redo, "aria-disabled", !state.canRedo);
    this.root.classList.toggle("is-authored", view.authored);
    this.root.classList.toggle("is-replaying", Boolean(replay));
    this.root.classList.toggle("is-over", state.over);
    this.#playback.paint(view);
    if (replay) paintNumber(this.#progress, `${replay.cursor}/${replay.length}`);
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

  takesPageKeys() {
    return this.root.matches(".is-page");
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
