// One board's controller: it hands commands to Rust's `Seat`, and what comes back to the views.
import { Game } from "#game";
import { attribute, attributeIs, KEYWORDS } from "./attributes.js";
import { boards, forgetLink } from "./boards.js";
import { fetchCoachScript, loadCoach } from "./coach-loader.js";
import { run } from "./commands.js";
import { explain, gameError } from "./errors.js";
import { listenForSwipes } from "./input/swipe.js";
import { isAuthored, openLink, openSeat } from "./opening.js";
import { Playback } from "./playback.js";
import { setting } from "./settings.js";
import { PatientStorage } from "./storage.js";
import { inheritedLanguage, matchLanguage, translator } from "./strings.js";
import { Announcer } from "./view/announcer.js";
import { Frame } from "./view/frame.js";

/** @typedef {import("./types/2048.js").ElementState} State */
/** @typedef {import("./opening.js").Parked} Parked */

/**
 * @typedef {object} View
 * @property {State} state
 * @property {string} notice the key of something to tell the player, or ""
 * @property {boolean} replaying
 * @property {boolean} ranked whether the game may set a best score
 * @property {boolean} winPrompt
 * @property {number} toBeat a challenge's score, or 0
 * @property {number} cursor how many of the history's moves are played
 * @property {number} length how many moves the history has
 */

let toldOfUnsavedGames = false;

export class Table {
  name = "";
  address = "";
  slot = "";
  language = "en";
  t = translator(() => this.language);
  /** @type {import("./attributes.js").GameOptions} */
  options = {};
  storage = new PatientStorage(true);
  /** Takes its place under `save="off"`. */
  scratch = new PatientStorage(false);
  /** Counts the times that the player has stepped in, which calls off what the coach was asked. */
  interruptions = 0;
  /** @type {{ own: Parked, shown: Parked, replaying: boolean } | undefined} */
  parked;
  showsLink = false;
  /** Set by `open`. */
  view = /** @type {View} */ ({});
  /** @type {{ label: () => string, run: () => void }[]} */
  extraMenuItems = [];
  /** @type {import("#game").Seat | undefined} */
  #seat;
  /** @type {import("./coach/coach.js").Coach | undefined} */
  #coach;
  /** @type {[string, unknown][]} */
  #events = [];

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.announcer = new Announcer(this.t);
    this.playback = new Playback(this);
    this.frame = new Frame(this);
    listenForSwipes(this);
  }

  get isOpen() {
    return Boolean(this.#seat);
  }

  get seat() {
    if (!this.#seat) throw gameError(this.t, "not-ready");
    return this.#seat;
  }

  open() {
    const { parked } = this;
    this.parked = undefined;
    this.applyLook();
    this.frame.status.tell("");
    const { seat, view } = openSeat(this, parked?.own);
    this.#seat = seat;
    if (!parked) this.checkKeywords();
    const inFront = parked
      ? parked.replaying && this.watch(parked.shown.record, parked.shown.ranked)
      : openLink(this);
    this.show(inFront ? { ...inFront, notice: view.notice || inFront.notice } : view, {
      isOpening: true,
    });
  }

  /** Frees the wasm memory, and keeps as text what `open` needs to go on. */
  close() {
    const seat = this.#seat;
    if (!seat) return;
    this.stopPlayback();
    this.frame.root.querySelector("dialog")?.close();
    const { ranked, replaying } = this.view;
    const shown = { record: seat.share("replay"), ranked };
    const own = { ranked: seat.stopWatching().ranked, record: seat.share("replay") };
    this.parked = { own, shown, replaying };
    this.#seat = undefined;
    seat.free();
  }

  /** Applies the theme, the language and the rest that the author and the player have chosen. */
  applyLook() {
    const { element } = this;
    const language =
      matchLanguage(setting("language")) ?? matchLanguage(inheritedLanguage(element));
    this.language = language ?? "en";
    const theme = setting("theme");
    this.frame.applyLook({
      theme: theme === "auto" ? attribute(element, "theme").toLowerCase() : theme,
      minimal: attributeIs(element, "controls", "minimal"),
      page: attributeIs(element, "keyboard", "page"),
      fill: element.hasAttribute("data-fill"),
      coachless: attributeIs(element, "coach", "off"),
      authored: isAuthored(this),
      arrows: setting("arrows") === "on",
    });
    if (this.isOpen) this.frame.paint({ ...this.view, state: this.restingState() });
  }

  /**
   * Puts a replay in front of the player's game.
   * @param {string} record
   * @param {boolean} ranked
   * @returns {View}
   */
  watch(record, ranked) {
    return this.seat.watch(Game.load(record, {}), ranked);
  }

  /** @returns {State} */
  restingState() {
    return { ...this.view.state, moved: false, paths: [], spawn: null };
  }

  /**
   * Paints what Rust returned, announces it and tells the page.
   * @param {View} view
   * @param {{ isOpening?: boolean, quiet?: boolean }} [how]
   */
  show(view, { isOpening = false, quiet = false } = {}) {
    const before = isOpening ? view : this.view;
    const { state } = view;
    const slid = Boolean(state.spawn) && !view.replaying;
    const won = slid && view.winPrompt && !before.winPrompt;
    const gain = state.spawn ? state.score - before.state.score : 0;
    // A copy, so that nothing which the page does to a state reaches us.
    this.view = { ...view, state: { ...state, cells: [...state.cells] } };

    if (state.moved || isOpening) this.#coach?.boardChanged();
    if (state.moved && !isOpening) this.frame.status.boardChanged();
    if (this.showsLink && !view.replaying) {
      this.showsLink = false;
      forgetLink();
    }
    this.frame.paint(view, gain);
    if (state.moved && !isOpening && (!quiet || won || state.over))
      this.announcer.change(view, gain, won);
    this.#passOnNotice(view.notice);

    if (slid) this.#events.push(["game-move", state]);
    if (isOpening || state.moved || state.assisted !== before.state.assisted) {
      this.#events.push(["game-change", state]);
    }
    if (won) this.#events.push(["game-won", state]);
    if (slid && state.over) this.#events.push(["game-over", state]);
    // `storage` events do not reach the page that wrote.
    for (const other of boards) {
      if (other !== this && other.slot === this.slot) queueMicrotask(() => other.follow());
    }
    this.#dispatchEvents();
    return view;
  }

  /** Last of all, and in order, because a listener may move again or remove the element. */
  #dispatchEvents() {
    for (let next = this.#events.shift(); next; next = this.#events.shift()) {
      const init = { detail: next[1], bubbles: true, composed: true };
      this.element.dispatchEvent(new CustomEvent(next[0], init));
    }
  }

  /** @param {string} notice */
  #passOnNotice(notice) {
    if (notice) this.frame.status.tell(this.t(notice), { offerExport: notice === "evicted" });
    else if (this.storage.waiting.size > 0 && !toldOfUnsavedGames) {
      toldOfUnsavedGames = true;
      this.frame.status.tell(this.t("unsaved"));
    }
  }

  /** Catches up with what another tab has saved. */
  follow() {
    /** @type {View | undefined} */
    const view = this.#seat?.follow();
    if (
      view &&
      JSON.stringify(view) !== JSON.stringify({ ...this.view, state: this.restingState() })
    ) {
      if (view.state.moved) this.stopPlayback();
      this.show(view, { quiet: true });
    }
  }

  /**
   * @param {unknown} error
   * @param {(reason: string) => string} [word] puts the reason in its context
   */
  report(error, word = (reason) => reason) {
    const message = word(explain(this.t, error));
    this.frame.status.tell(message);
    const { code } = /** @type {import("./errors.js").GameError} */ (error);
    this.#events.push(["game-error", { code, message }]);
    queueMicrotask(() => this.#dispatchEvents());
  }

  /**
   * @param {string} name of the attribute
   * @param {unknown} error
   */
  complain(name, error) {
    this.report(error, (reason) => this.t("badAttribute", name, reason));
  }

  checkKeywords() {
    for (const [name, keywords] of Object.entries(KEYWORDS)) {
      const value = attribute(this.element, name);
      if (value && !keywords.includes(value.toLowerCase())) {
        this.complain(name, gameError(this.t, "bad-keyword", value, keywords.join(", ")));
      }
    }
  }

  /**
   * Carries out what the player asked for by key, swipe or button.
   * @param {string} command
   */
  run(command) {
    if (this.isOpen) run(this, command);
  }

  /** Stops whatever moves by itself: a replay or autoplay. */
  stopPlayback() {
    this.interruptions++;
    this.playback.pause();
    this.#coach?.stopAutoplay();
  }

  /** For the Embed dialog, which offers the file. */
  fetchCoachScript() {
    return fetchCoachScript(this);
  }

  /** Loads the coach on first use. Throws at once before the game is ready, like any method. */
  coach() {
    void this.seat;
    if (this.#coach && !attributeIs(this.element, "coach", "off"))
      return Promise.resolve(this.#coach);
    return loadCoach(this).then((create) => {
      this.#coach ??= create(this);
      return this.#coach;
    });
  }
}
