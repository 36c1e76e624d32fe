// The element's shadow tree: scores, the board, a few tools and the status line.
import css from "#game-css";
import { Announcer } from "./announcer.js";
import { BoardView } from "./board.js";
import { Captions } from "./captions.js";
import { Clock } from "./clock.js";
import { paletteCss } from "./colors.js";
import { celebrate } from "./confetti.js";
import { Controls } from "./controls.js";
import { Diagram } from "./diagram.js";
import { countDigits, h, paintWords, setAttribute, setIcon, setText } from "./dom.js";
import { Ending, hasLost } from "./ending.js";
import { Ladder } from "./ladder.js";
import { Outcome } from "./outcome.js";
import { Playback } from "./playback.js";
import { overWords, taskWords } from "./situation.js";
import { Skin } from "./skin.js";
import { Status } from "./status.js";
import { Styles } from "./styles.js";
import { Surroundings } from "./surroundings.js";

/**
 * The flags become classes. `slide` is how long a slide takes, in milliseconds.
 * @typedef {{ language: string, theme: "light" | "dark", slide: number, color: string }
 *   & Record<"minimal" | "diagram" | "page" | "fill" | "coachless" | "arrows" | "numbered" | "named", boolean>} Look
 */

export class Frame {
  #ladder;
  #logo = h("div", { class: "logo not-puzzle", "aria-hidden": "true", translate: "no" }, "2048");
  #t;
  #shadow;
  #controls;
  #playback;
  #diagram;
  #ending;
  #outcome;
  #tools;
  #task = h("p", { class: "task puzzle" });
  #movesLeft = h("b");
  #score = h("b", { part: "score", translate: "no" }, "0");
  #best = h("b", { part: "best", translate: "no" }, "0");
  #bestLabel = h("span");
  #progress = h("b");
  #gain = h("i", { "aria-hidden": "true" });
  #streak = h("b", { "aria-hidden": "true" });
  /** What a screen reader says when the board takes the focus. */
  #about = h("p", { id: "about", hidden: true });
  /** @type {import("#element").View | undefined} */
  #view;
  #modeText = "";
  /**
   * The last that was opened.
   * @type {HTMLDialogElement | undefined}
   */
  dialog;

  /**
   * @param {HTMLElement} element
   * @param {import("../platform/strings.js").Translate} t
   * @param {import("./dom.js").Send} send
   * @param {Record<"menu" | "share" | "ladder" | "restyle", () => void>} actions
   */
  constructor(element, t, send, actions) {
    const controls = new Controls(t, send);
    this.#t = t;
    this.skin = new Skin(element, () => {
      if (!this.#view) return;
      this.#paintTiles(this.#view);
      this.status.paintHow(this.#view);
    });
    this.board = new BoardView(
      { part: "board", tabindex: 0, "aria-describedby": "about" },
      this.skin,
    );
    this.#ladder = new Ladder(t, this.skin, actions.ladder);
    this.#controls = controls;
    this.#playback = new Playback(t, controls, send);
    this.#diagram = new Diagram(t, this.board);
    this.#ending = new Ending(t, this.skin);
    this.#outcome = new Outcome(t, controls, actions.share);
    this.clock = new Clock(t, send);
    this.announcer = new Announcer(t);
    this.captions = new Captions(element, this.announcer);
    this.status = new Status(t, {
      controls,
      outcome: this.#outcome.element,
      scrubber: [this.#playback.scrubber, this.#playback.marks],
      announcer: this.announcer,
      skin: this.skin,
      focusBoard: () => this.focusBoard(),
    });
    this.#tools = {
      previous: this.#playback.previous,
      undo: controls.tool("undo", { type: "undo" }, "", "undo"),
      play: this.#playback.toggle,
      redo: controls.tool("stepOn", { type: "redo" }, "replay"),
      next: this.#playback.next,
      speed: this.#playback.speed,
      hint: controls.tool("hint", { type: "hint" }, "coach own"),
      daily: controls.tool("dailyTool", { type: "today" }, "own"),
      newGame: controls.tool(
        "newGame",
        { type: "newGame", options: {} },
        "not-caption",
        "new-game",
      ),
      menu: controls.tool("menu", actions.menu, "full"),
    };
    this.#tools.daily.append(this.#streak);
    const arrows = /** @type {const} */ (["left", "up", "down", "right"]).map((direction) =>
      controls.icon(direction, { type: "push", direction }, direction),
    );
    const word = (/** @type {"score" | "replay" | "movesLeft"} */ key) =>
      controls.label(h("span"), key);
    const overlays = [this.#diagram.arrow, this.#ending.element];
    this.stage = h("div", { class: "stage" }, this.board.element, ...overlays);
    const room = h("div", { class: "room" }, this.stage);
    for (const type of ["focus", "blur"]) {
      this.board.element.addEventListener(type, () => this.#describeBoard());
    }
    this.root = h(
      "div",
      { class: "game is-starting" },
      h(
        "div",
        { class: "head" },
        h("div", { class: "title" }, this.#logo, this.#task),
        this.clock.element,
        h("div", { class: "stat puzzle" }, word("movesLeft"), this.#movesLeft),
        h("div", { class: "stat not-puzzle" }, word("score"), this.#score, this.#gain),
        h("div", { class: "stat aside full own not-puzzle" }, this.#bestLabel, this.#best),
        h("div", { class: "stat aside replay not-puzzle" }, word("replay"), this.#progress),
      ),
      room,
      this.#ladder.element,
      h("div", { class: "bar arrows" }, ...arrows),
      h("div", { class: "bar tools" }, ...Object.values(this.#tools)),
      this.status.element,
      this.announcer.element,
      this.#about,
    );
    // Firefox may tell Orca of the page's first focus too late, and it then starts from the top.
    if (element.hasAttribute("data-fill")) this.root.prepend(room);
    this.root.addEventListener("focusin", () => {
      // Or Orca in Chromium would repeat the last announcement when the dialog closes.
      if (this.focused()?.closest("dialog")) setText(this.announcer.element, "");
    });
    this.#shadow = element.attachShadow({ mode: "open", slotAssignment: "manual" });
    this.surroundings = new Surroundings(actions.restyle);
    const box = h("div", { class: "box" }, this.root);
    this.#shadow.append(
      h("div", { class: "sizer" }),
      box,
      this.captions.element,
      this.surroundings.element,
    );
    this.styles = new Styles(this.#shadow, css);
  }

  /** @param {Look} look */
  applyLook({ language, theme, slide, color, named, ...flags }) {
    if (!this.#view) setText(this.#logo, named ? "" : "2048");
    const isNewLanguage = this.root.lang !== language;
    this.root.lang = language;
    this.root.dataset.theme = theme;
    for (const [name, on] of Object.entries(flags)) this.root.classList.toggle(`is-${name}`, on);
    this.board.duration = slide;
    this.root.style.setProperty("--slide", `${slide}ms`);
    this.board.setPlayable(!flags.diagram);
    // In place of the empty board of the page's HTML, until the wasm has come.
    if (flags.fill && !this.#view) this.board.paint({ size: 4, cells: Array(16).fill(0) }, "");
    // In a toolbar, NVDA and Orca pass the arrow keys on instead of reading with them. A grid alone
    // is not enough for NVDA, and Orca says nothing when the focus leaves an application.
    setAttribute(this.stage, "role", flags.diagram ? null : "toolbar");
    setAttribute(this.stage, "aria-roledescription", flags.diagram ? null : this.#title());
    // The end of the load and another tab's move also lead here, and must not rename the focus.
    if (isNewLanguage) this.#describeBoard();
    setText(this.#bestLabel, this.#t("best"));
    this.#controls.translate();
    // Last, since reading a colour has the board laid out.
    const palette = color && paletteCss(this.surroundings.resolve(color), theme);
    this.styles.setOwn(palette + this.surroundings.inkCss());
  }

  #title() {
    return this.skin.name || "2048";
  }

  /** After a change of look. */
  repaint() {
    if (!this.#view) return;
    const state = { ...this.#view.state, moved: false };
    this.paint({ view: { ...this.#view, state }, merged: [], gain: 0 }, true);
  }

  /**
   * @param {import("#element").View} view
   * @param {number[]} [merged] if the view is of a move that is still to be shown
   */
  #paintTiles({ state, diagram }, merged) {
    this.board.paint(merged ? state : { ...state, moved: false }, this.#t("empty"), merged);
    if (diagram) this.#diagram.paint(state, diagram, this.#title());
    else this.#ladder.paint(state);
  }

  /** @param {Pick<import("#element").Update, "view" | "merged" | "gain">} update */
  paint({ view, merged, gain }, isRestyled = false) {
    this.skin.follow(view.skin, isRestyled, this.root);
    const { state, replay, puzzle } = view;
    const [t, hadFocus, earlier] = [this.#t, this.focused(), isRestyled ? undefined : this.#view];
    const isFirst = !this.#view;
    this.#view = view;
    // The standalone page gives the board the focus before there is a game.
    const isOnBoard = hadFocus === this.board.element;
    if (isFirst || !isOnBoard) this.#describeBoard(isOnBoard);
    this.#paintTiles(view, merged);
    if (state.score !== earlier?.state.score) paintNumber(this.#score, t.number(state.score));
    const best = view.shownBest.score;
    if (best !== earlier?.shownBest.score) paintNumber(this.#best, t.number(best));
    const mode = modeOf(view, this.skin);
    const modeText = JSON.stringify(mode);
    if (!earlier || modeText !== this.#modeText) this.#paintMode(mode);
    this.#modeText = modeText;
    paintWords(this.#task, taskWords(t, view));
    if (puzzle) setText(this.#movesLeft, puzzle.left);
    this.captions.paint(view);
    this.#playback.paint(view);
    if (replay) paintNumber(this.#progress, `${replay.cursor}/${replay.length}`);
    this.clock.paint(view);
    this.#ending.paint(view);
    if (state.over) this.board.mark("is-top", topCells(state));
    this.#outcome.paint(view);
    this.status.paint(view);
    if (gain > 0 && this.board.duration) {
      requestAnimationFrame(() => {
        setText(this.#gain, `+${t.number(gain)}`);
        this.#gain.animate({ opacity: [1, 1] }, 600);
      });
    }
    const isControl = hadFocus && !isOnBoard;
    if (isControl && !hadFocus.getClientRects().length) this.focusBoard();
  }

  /** @param {ReturnType<typeof modeOf>} mode */
  #paintMode({ classes, streak, ...mode }) {
    const [t, tools] = [this.#t, this.#tools];
    for (const [name, on] of Object.entries(classes)) this.root.classList.toggle(name, on);
    if (paintWords(this.#logo, mode.title) && !this.is("diagram"))
      this.stage.ariaRoleDescription = mode.title;
    setText(this.#bestLabel, t(mode.bestLabel));
    // Not `disabled`, which would drop the focus when the last move is undone.
    setAttribute(tools.undo, "aria-disabled", !mode.canUndo);
    setAttribute(tools.hint, "aria-disabled", !mode.canHint || null);
    setAttribute(tools.redo, "aria-disabled", !mode.canRedo);
    setText(/** @type {HTMLElement} */ (tools.undo.lastChild), t(mode.undoLabel));
    setText(this.#streak, streak.hasToday ? `✓${streak.days}` : streak.days || "");
    this.#streak.classList.toggle("is-done", streak.hasToday);
    const standing = t.join(
      t("streakIs", streak.days),
      t(streak.hasToday ? "todayDone" : "todayDue"),
    );
    setAttribute(tools.daily, "title", streak.days ? standing : "");
    tools.daily.hidden = !mode.hasDaily;
    if (setText(/** @type {HTMLElement} */ (tools.newGame.lastChild), t(mode.newGameLabel)))
      setIcon(tools.newGame, mode.newGameLabel);
  }

  /**
   * Not during play, when it would be read with every move. The state is in the name, since Orca
   * in Firefox reads a description twice if it has changed.
   * @param {boolean} isLate the focus came first, when Orca reads a new description but no new name
   */
  #describeBoard(isLate = false) {
    const [t, view] = [this.#t, this.#view];
    let name = t("board");
    if (this.is("diagram")) return void setText(this.#about, "");
    if (view) {
      const { state, puzzle } = view;
      const status =
        overWords(t, view) || (state.won || puzzle ? "" : t("how", t.tile(state.goal)));
      const facts = `${taskWords(t, view) || t("scoreIs", state.score)} ${status} `;
      if (!isLate) name = t("boardIs", facts);
      setText(this.#about, (isLate ? facts : "") + t("howToHear", state.size));
    }
    setAttribute(this.board.element, "aria-label", name);
  }

  postponeBoardDescription() {
    const announce = this.announcer.postpone(this.#about.textContent);
    this.#about.textContent = "";
    return announce;
  }

  /** @param {import("#element").View} view */
  celebrate({ state, milestone, win }) {
    const pieces = milestone ? 16 : win?.isFirst ? 120 : 48;
    if (this.board.duration) celebrate(this.stage, state, pieces);
  }

  /** The focused element, if it is ours. */
  focused() {
    return this.#shadow.activeElement;
  }

  focusBoard() {
    const isFromControl = this.focused()?.localName === "button";
    this.board.element.focus({ preventScroll: true });
    // What the control did is announced, and says all that the longer name would.
    if (isFromControl) this.board.element.ariaLabel = this.#t("board");
  }

  blur() {
    /** @type {HTMLElement | null} */ (this.focused())?.blur();
  }

  /** @param {"page" | "fill" | "diagram" | "over" | "replaying"} flag */
  is(flag) {
    return this.root.classList.contains(`is-${flag}`);
  }

  /** Whether this is the standalone page, where there is nothing else to scroll or type in. */
  ownsPage() {
    return this.is("fill") && this.is("page");
  }

  showsGame() {
    return Boolean(this.#view);
  }

  showsFallback() {
    return !this.#shadow.contains(this.root);
  }

  /** For a game that cannot start, or has crashed: the message, and the author's fallback content. */
  showFallback() {
    this.status.message.role = "alert";
    this.#shadow.replaceChildren(this.status.message, this.captions.fallback);
    this.captions.collect();
  }
}

/**
 * What most moves leave as it is, and so is painted only when it changes.
 * @param {import("#element").View} view
 * @param {Skin} skin
 */
function modeOf(view, skin) {
  const { state, replay, puzzle } = view;
  const isAuthorsPuzzle = Boolean(puzzle) && view.authored;
  return /** @type {const} */ ({
    title: skin.name || "2048",
    bestLabel: view.shownBest.assisted ? "bestAssisted" : "best",
    undoLabel: replay && !puzzle ? "stepBack" : "undo",
    newGameLabel: isAuthorsPuzzle ? "restart" : "newGame",
    canUndo: state.canUndo,
    canRedo: state.canRedo,
    canHint: !view.isLocked && !view.result,
    streak: view.streak,
    hasDaily: !isAuthorsPuzzle || Boolean(view.daily || puzzle?.level),
    classes: {
      "is-starting": false,
      "is-replaying": Boolean(replay),
      "is-puzzle": Boolean(puzzle),
      "is-coachless": !view.hasCoach,
      "has-name": skin.name !== "",
      "has-ladder": skin.faces.length > 0 && !view.diagram,
      "has-clock": Boolean(view.clock),
      "has-captions": Boolean(view.captions),
      "has-lost": hasLost(view),
      "is-over": state.over && !replay,
    },
  });
}

/** @param {import("#element").State} state */
function topCells({ cells }) {
  return [...cells.keys()].filter((at) => cells[at] === Math.max(...cells));
}

/**
 * @param {HTMLElement} node
 * @param {string} number
 */
function paintNumber(node, number) {
  if (setText(node, number)) countDigits(node, number);
}
