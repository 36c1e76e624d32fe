// `<game-2048>`: the public interface and the lifecycle. `www/types/2048.d.ts` documents it.
import { listenForKeys } from "../input/keys.js";
import { listenToPage } from "../input/page.js";
import { listenForPointers } from "../input/pointer.js";
import { ATTRIBUTES } from "../platform/attribute-names.js";
import { filings } from "../platform/database.js";
import { gameError } from "../platform/errors.js";
import { receivePart } from "../platform/parts.js";
import { startWasm, whyWasmFailed } from "../platform/wasm.js";
import { chosenAttributes, isDiagram, readSetup } from "./attributes.js";
import { publicState } from "./events.js";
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
  /** The way in for the rest of `2048.js`. Private. */
  static get [Symbol.for("game-2048.receive")]() {
    return receivePart;
  }

  #screen = new Screen(
    this,
    {
      send: (command) => this.#open().send(command),
      query: (question) => this.#open().query(question),
      lookUp: (question) => this.#open().lookUp(question),
    },
    // Not before `ready`, whose own questions would wait behind a count of every game.
    (command) =>
      this.ready.then(
        () => this.#shim?.send(command),
        () => {},
      ),
  );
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
    return this.#screen.port;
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
      const [wasm] = await Promise.allSettled([startWasm(), boardsAreKnown()]);
      while (screen.languageWait) await screen.languageWait;
      if (wasm.status === "rejected") return this.#fail(whyWasmFailed());
      if (signal.aborted) return;
      this.#shim = new Shim(readSetup(this, screen.firstSeed), screen, () => this.#fail("crashed"));
      // Every board that is waiting takes its name before one of them takes the page's link.
      await undefined;
      if (signal.aborted) return;
    }
    /** @param {import("#element").Command} command */
    const send = (command) => screen.view && !isDiagram(this) && this.#open().send(command);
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
        if (document.hidden) send({ type: "rest" });
      },
      follow: () => send({ type: "follow" }),
      recover: () => send({ type: "recover" }),
      navigate: () => send({ type: "navigate", link: this.#link() }),
      blur: () => screen.frame.blur(),
    });
    filings.addEventListener("filed", () => screen.view?.unsaved && send({ type: "follow" }), {
      signal,
    });
    this.#isOpen = this.#isOutdated = true;
    await this.#catchUp();
    if (screen.view) this.#settle.resolve();
  }

  disconnectedCallback() {
    this.#connection?.abort(gameError(this.#screen.t, "not-ready"));
    this.#input?.abort();
    this.#connection = this.#input = undefined;
    connected.delete(this);
    this.#isOpen = false;
    this.#screen.dialogs.close();
    this.#shim?.send({ type: "park" });
  }

  attributeChangedCallback() {
    if (this.#connection) this.#screen.applyLook();
    this.#isOutdated = true;
    // Later, so that `size` and `position` can be changed together.
    queueMicrotask(() => this.#catchUp());
  }

  /** It takes effect at once, unless there is a link to look up. */
  async #catchUp() {
    if (!this.#isOpen || !this.#isOutdated) return;
    this.#isOutdated = false;
    this.#listenForInput();
    const element = this;
    await this.#shim?.send({
      type: "open",
      // Read anew after each wait for the database, in which the attributes may have changed.
      get setup() {
        return readSetup(element);
      },
      link: this.#link(),
    });
    if (this.#isOpen && !isDiagram(this)) await this.#shim?.send({ type: "recover" });
  }

  /** A diagram has no listeners at all: one for touches would delay scrolling. */
  #listenForInput() {
    this.#input?.abort();
    if (isDiagram(this) || this.#hasFailed) return;
    this.#input = new AbortController();
    const { signal } = this.#input;
    const { frame, port } = this.#screen;
    listenForKeys(frame, (key) => Boolean(this.#screen.view) && this.#open().press(key), signal);
    listenForPointers(
      frame,
      (direction) => this.#screen.view && port.send({ type: "push", direction }),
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
    this.#screen.report(error);
    this.#screen.frame.showFallback();
    // Handled here, so that a page which never asks gets no unhandled rejection.
    this.ready.catch(() => {});
    this.#settle.reject(error);
  }

  /** @param {import("#element").Command} command one that never needs the database */
  #apply(command) {
    const update = /** @type {import("#element").Update | undefined} */ (
      this.#open().send(command)
    );
    if (!update) throw gameError(this.#screen.t, "crashed");
    return publicState(update.view);
  }

  get state() {
    this.#catchUp();
    const { view } = this.#screen;
    return view && !this.#hasFailed ? structuredClone(publicState(view)) : null;
  }

  get record() {
    this.#catchUp();
    return this.#screen.view && !this.#hasFailed
      ? (this.#shim?.query((game) => game.record()) ?? null)
      : null;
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
    return this.#coach().then((coach) => coach.hint());
  }

  review() {
    return this.#coach().then((coach) => coach.review(this.#connection?.signal));
  }

  #coach() {
    this.#open();
    if (this.#hasFailed) throw gameError(this.#screen.t, "crashed");
    return this.#screen.coach.load();
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    this.#screen.frame.board.element.focus(options);
  }
}

reflect(Game2048Element.prototype);

/** A share link may be for a board further down a page that is still being parsed. */
function boardsAreKnown() {
  if (document.readyState !== "loading" || !location.hash) return;
  return new Promise((resolve) => {
    document.addEventListener("DOMContentLoaded", resolve, { once: true });
  });
}
