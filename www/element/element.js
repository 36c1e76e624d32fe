// `<game-2048>`: the public interface and the lifecycle. `www/types/2048.d.ts` documents it.
import { listenToPage } from "../input/page.js";
import { listenForPointers } from "../input/pointer.js";
import { ATTRIBUTES } from "../platform/attribute-names.js";
import { askDatabase, syncs } from "../platform/database.js";
import { gameError } from "../platform/errors.js";
import { startWasm, whyWasmFailed } from "../platform/wasm.js";
import { chosenAttributes, isDiagram, readSetup } from "./attributes.js";
import { CoachLoader } from "./coach-loader.js";
import { publicState } from "./events.js";
import { Guard } from "./guard.js";
import { coachPort, pagePort } from "./ports.js";
import { adoptEarlyProperties, reflect } from "./properties.js";
import { boards, Screen } from "./screen.js";
import { Shim } from "./shim.js";

/** On a server there is no `HTMLElement`, and importing must be harmless. */
const Base = /** @type {typeof HTMLElement} */ (globalThis.HTMLElement ?? Object);

/**
 * The boards that are in the document.
 * @type {Set<Element>}
 */
const connected = new Set();

export class Game2048Element extends Base {
  static observedAttributes = ATTRIBUTES;

  /** @type {Screen} */
  #screen = new Screen(
    this,
    {
      send: (command) => this.#open().apply(command).done,
      query: (read) => this.#query(read),
      lookUp: async (ask, read) => {
        const answer = await askDatabase(this.#query(ask));
        return this.#query((game) => read(game, answer));
      },
    },
    {
      act: (command) => this.#open().act(command).done,
      askCoach: (task) => this.#coach.ask(task),
      onPaint: (update) => {
        this.#coach.follow(update);
        if (!update.view.isReady) return;
        this.#screen.events.isHeld = false;
        this.#settle.resolve();
      },
    },
  );
  #coach = new CoachLoader(this, coachPort(this.#screen), this.#screen.frame);
  /** @type {Guard | undefined} */
  #guard;
  /** @type {Shim | undefined} */
  #shim;
  /** @type {AbortController | undefined} */
  #connection;
  /**
   * Ends the listening for keys and swipes.
   * @type {AbortController | undefined}
   */
  #input;
  #isOpen = false;
  /** Attributes have changed since Rust last saw them. */
  #isOutdated = false;
  /** The game could not start, or has crashed. */
  #hasFailed = false;
  /** @type {{ resolve(): void, reject(error: Error): void }} */
  #settle = { resolve() {}, reject() {} };

  /** @type {Promise<void>} */
  ready = new Promise((resolve, reject) => {
    this.#settle = { resolve, reject };
  });

  constructor() {
    super();
    const changes = new MutationObserver((records) => {
      // A style or a class may give the tiles other colours, and nothing more.
      const isRestyling = records.every(({ attributeName }) =>
        /^(style|class)$/.test(`${attributeName}`),
      );
      if (isRestyling) return this.#connection && this.#screen.applyLook();
      this.#screen.frame.captions.collect();
      this.attributeChangedCallback();
    });
    const attributeFilter = ["data-move", "data-tile", "alt", "src", "srcset", "style", "class"];
    changes.observe(this, { childList: true, subtree: true, attributeFilter });
  }

  /** The standalone page's way in. Private. */
  get [Symbol.for("game-2048.port")]() {
    return pagePort(this, this.#screen);
  }

  connectedCallback() {
    if (!this.isConnected || this.#connection) return;
    adoptEarlyProperties(this);
    this.#connection = new AbortController();
    connected.add(this);
    this.#screen.frame.captions.collect();
    this.#screen.applyLook();
    this.#start(this.#connection.signal);
  }

  /** @param {AbortSignal} signal */
  async #start(signal) {
    const screen = this.#screen;
    if (!this.#shim) {
      const [wasm] = await Promise.allSettled([startWasm(), boardsAreKnown(this)]);
      while (screen.languageWait) await screen.languageWait;
      if (wasm.status === "rejected") return this.#fail(whyWasmFailed());
      if (signal.aborted) return;
      this.#guard = new Guard(readSetup(this), screen.frame.clock.stopwatch, () =>
        this.#fail("crashed"),
      );
      this.#shim = new Shim(this.#guard, screen);
      // Every board that is waiting takes its name before one of them takes the page's link.
      await undefined;
      if (signal.aborted) return;
    }
    /** @param {import("#element").Command} command */
    const send = (command) => screen.view && !isDiagram(this) && this.#open().apply(command);
    let chosen = `${chosenAttributes(this)}`;
    screen.followAttention();
    listenToPage(this, signal, {
      boards,
      restyle: () => {
        const earlier = chosen;
        chosen = `${chosenAttributes(this)}`;
        if (chosen === earlier) screen.applyLook();
        else this.attributeChangedCallback();
      },
      attend: () => {
        screen.followAttention();
        if (document.hidden) send({ type: "hide" });
      },
      follow: () => send({ type: "readSlot" }),
      recover: () => send({ type: "recover" }),
      navigate: () => send({ type: "navigate", link: this.#link() }),
      blur: () => screen.frame.blur(),
    });
    syncs.addEventListener("synced", () => screen.view?.unsaved && send({ type: "readSlot" }), {
      signal,
    });
    this.#isOpen = this.#isOutdated = true;
    this.#catchUp();
  }

  disconnectedCallback() {
    this.#connection?.abort(gameError(this.#screen.t, "not-ready"));
    this.#input?.abort();
    this.#connection = this.#input = undefined;
    connected.delete(this);
    this.#isOpen = false;
    this.#screen.dialogs.close();
    this.#shim?.apply({ type: "disconnect" });
  }

  attributeChangedCallback() {
    if (this.#connection) this.#screen.applyLook();
    this.#isOutdated = true;
    // Later, so that `size` and `position` can be changed together.
    queueMicrotask(() => this.#catchUp());
  }

  #catchUp() {
    if (!this.#isOpen || !this.#isOutdated) return;
    this.#isOutdated = false;
    this.#listenForInput();
    this.#shim?.apply({ type: "open", setup: readSetup(this), link: this.#link() });
  }

  /** A diagram has no listeners at all: one for touches would delay scrolling. */
  #listenForInput() {
    this.#input?.abort();
    if (isDiagram(this) || this.#hasFailed) return;
    this.#input = new AbortController();
    const { signal } = this.#input;
    this.#shim?.listenForKeys(signal);
    listenForPointers(
      this.#screen.frame,
      (direction) => this.#screen.view && this.#open().act({ type: "push", direction }),
      signal,
    );
  }

  /** The shim, with any changed attributes applied. */
  #open() {
    this.#catchUp();
    if (!this.#isOpen || !this.#shim || !this.#screen.view)
      throw gameError(this.#screen.t, "not-ready");
    return this.#shim;
  }

  /** @returns {import("#element").Link} */
  #link() {
    // Browsers order different trees by chance, so a board in a shadow tree comes after the page's.
    const precedes = (/** @type {Element} */ other) =>
      !isDiagram(other) &&
      (document.contains(other) === document.contains(this)
        ? other.compareDocumentPosition(this) & Node.DOCUMENT_POSITION_FOLLOWING
        : document.contains(other));
    return { fragment: location.hash, isFirstBoard: ![...connected].some(precedes) };
  }

  /** @param {ReturnType<typeof whyWasmFailed> | "crashed"} code */
  #fail(code) {
    const error = gameError(this.#screen.t, code);
    this.#hasFailed = true;
    this.#input?.abort();
    this.#screen.dialogs.close();
    this.#screen.events.isHeld = false;
    this.#screen.report(error);
    this.#screen.frame.showFallback();
    // Handled here, so that a page which never asks gets no unhandled rejection.
    this.ready.catch(() => {});
    this.#settle.reject(error);
  }

  /** @type {import("../platform/game.js").Game["query"]} */
  #query(read) {
    this.#open();
    const result = this.#guard?.call(read);
    if (result === undefined) throw gameError(this.#screen.t, "crashed");
    return result;
  }

  /** Throws unless a script may use the game. */
  #checkReady() {
    this.#open();
    if (this.#hasFailed) throw gameError(this.#screen.t, "crashed");
    if (!this.#screen.view?.isReady) throw gameError(this.#screen.t, "not-ready");
  }

  /** @param {import("#element").Command} command */
  #apply(command) {
    this.#checkReady();
    const { view } = this.#open().apply(command);
    if (!view) throw gameError(this.#screen.t, "crashed");
    return publicState(view);
  }

  get state() {
    this.#catchUp();
    const { view } = this.#screen;
    return view?.isReady && !this.#hasFailed ? structuredClone(publicState(view)) : null;
  }

  get record() {
    this.#catchUp();
    return (this.#screen.view?.isReady && this.#guard?.call((game) => game.record())) || null;
  }

  /** @param {import("#element").Direction} direction */
  move(direction) {
    return this.#apply({ type: "slide", direction });
  }

  undo() {
    return this.#apply({ type: "undo" });
  }

  redo() {
    return this.#apply({ type: "redo" });
  }

  /** @param {import("#element").GameOptions} [options] */
  newGame(options = {}) {
    return this.#apply({ type: "newGame", options });
  }

  /** @param {string} text */
  load(text) {
    return this.#apply({ type: "load", text });
  }

  /** @param {number} move */
  seek(move) {
    return this.#apply({ type: "goTo", text: String(move) });
  }

  hint() {
    return this.#loadCoach().then((coach) => coach.hint());
  }

  review() {
    return this.#loadCoach().then((coach) => coach.review(this.#connection?.signal));
  }

  #loadCoach() {
    this.#checkReady();
    return this.#coach.consult();
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    this.#screen.frame.board.element.focus(options);
  }
}

reflect(Game2048Element.prototype);

/**
 * A share link may be for a board further down a post that is still being parsed.
 * @param {Element} element
 */
function boardsAreKnown(element) {
  if (document.readyState !== "loading" || !location.hash || element.hasAttribute("data-fill"))
    return;
  return new Promise((resolve) => {
    document.addEventListener("DOMContentLoaded", resolve, { once: true });
  });
}
