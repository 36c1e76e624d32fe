// `<game-2048>`: the public interface and the lifecycle. `www/types/2048.d.ts` documents it.
import { Game } from "#game";
import { GAME_ATTRIBUTES, KEYWORDS } from "./attributes.js";
import { boards, identify, isTaken, pageHasLink } from "./boards.js";
import { gameError } from "./errors.js";
import { listenToPage } from "./input/page.js";
import { newGame } from "./opening.js";
import { Table } from "./table.js";
import { startWasm, whyWasmFailed } from "./wasm.js";

const REOPENING = [...GAME_ATTRIBUTES, "save"];

/** On a server there is no `HTMLElement`, and importing must be harmless. */
const Base = /** @type {typeof HTMLElement} */ (globalThis.HTMLElement ?? Object);

export class Game2048Element extends Base {
  static observedAttributes = [...REOPENING, ...Object.keys(KEYWORDS), "lang", "coach"];

  #table = new Table(this);
  /** @type {AbortController | undefined} */
  #connection;
  /** The game's attributes have changed since the board was named. */
  #isOutdated = true;
  /** @type {(outcome?: Promise<void>) => void} */
  #settle = () => {};

  /** @type {Promise<void>} */
  ready = new Promise((resolve) => {
    this.#settle = resolve;
  });

  /** The standalone page's way in. Private. */
  get [Symbol.for("game-2048.table")]() {
    return this.#table;
  }

  connectedCallback() {
    if (!this.isConnected || this.#connection) return;
    const table = this.#table;
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    boards.add(table);
    if (this.#isOutdated) this.#rename();
    // A newcomer took its place while it was away. It keeps its game, under another name.
    else if (isTaken(table, table.address)) Object.assign(table, identify(table));
    table.applyLook();
    const open = () => {
      if (signal.aborted) return;
      if (this.#isOutdated) this.#rename();
      listenToPage(table, signal);
      table.open();
      this.#settle();
    };
    if (table.parked) open();
    else Promise.all([startWasm(), boardsAreKnown()]).then(open, () => this.#fail());
  }

  disconnectedCallback() {
    this.#connection?.abort();
    this.#connection = undefined;
    boards.delete(this.#table);
    this.#table.close();
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(name, before, after) {
    if (before === after) return;
    if (REOPENING.includes(name)) {
      this.#isOutdated = true;
      // Later, so that `size` and `position` can be changed together.
      queueMicrotask(() => this.#current());
    } else if (this.#connection) {
      this.#table.applyLook();
      if (!this.#table.isOpen || !(name in KEYWORDS)) return;
      this.#table.frame.status.tell("");
      this.#table.checkKeywords();
    }
  }

  #rename() {
    Object.assign(this.#table, identify(this.#table), { parked: undefined });
    this.#isOutdated = false;
  }

  #fail() {
    const error = gameError(this.#table.t, whyWasmFailed());
    this.#table.frame.showFallback();
    this.#table.report(error);
    // Handled here, so that a page which never asks gets no unhandled rejection.
    this.ready.catch(() => {});
    this.#settle(Promise.reject(error));
  }

  /** The table, with any changed attributes applied. */
  #current() {
    const table = this.#table;
    if (this.#isOutdated && table.isOpen) {
      table.close();
      this.#rename();
      table.open();
    }
    return table;
  }

  /** @param {(table: Table) => import("./table.js").View} change */
  #apply(change) {
    const table = this.#current();
    table.stopPlayback();
    return table.show(change(table)).state;
  }

  get state() {
    const table = this.#current();
    return table.isOpen || table.parked ? structuredClone(table.restingState()) : null;
  }

  get record() {
    const table = this.#current();
    return table.isOpen ? table.seat.share("replay") : (table.parked?.shown.record ?? null);
  }

  /** @param {string} direction */
  move(direction) {
    return this.#apply(({ seat }) => seat.slide(direction));
  }

  undo() {
    return this.#apply(({ seat }) => seat.undo());
  }

  redo() {
    return this.#apply(({ seat }) => seat.redo());
  }

  /** @param {import("./attributes.js").GameOptions} [options] */
  newGame(options) {
    return this.#apply((table) => newGame(table, options));
  }

  /** @param {string} text */
  load(text) {
    return this.#apply(({ seat, options }) => seat.start(Game.load(text, options), false));
  }

  hint() {
    return this.#current()
      .coach()
      .then((coach) => coach.hint());
  }

  review() {
    return this.#current()
      .coach()
      .then((coach) => coach.review());
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    this.#table.frame.board.element.focus(options);
  }
}

/** A share link may be for a board further down a page that is still being parsed. */
function boardsAreKnown() {
  if (document.readyState !== "loading" || !pageHasLink()) return;
  return new Promise((resolve) => {
    document.addEventListener("DOMContentLoaded", resolve, { once: true });
  });
}
