// What is under the tools: the one line that speaks, a result's buttons, notices and progress.
import { loneTile } from "./board.js";
import { h, setAttribute, setText } from "./dom.js";
import { situation, wayBackWords } from "./situation.js";

/** A notice outlasts this many moves, so that fast play does not hide it, and then makes room. */
const NOTICE_MOVES = 20;
/** Under the board, the instruction goes after this many. */
const FIRST_MOVES = 5;

/** @param {Node[]} children */
const line = (...children) => h("div", { class: "line", hidden: true }, ...children);

/**
 * Leaves the attribute alone when it is right, which spares a restyle on every key.
 * @param {HTMLElement} node
 * @param {unknown} isShown
 */
function show(node, isShown) {
  if (node.hidden === Boolean(isShown)) node.hidden = !isShown;
}

export class Status {
  /** The coach's own line. */
  panel = line();
  message = h("p", { part: "message" });
  #t;
  #announcer;
  #focusBoard;
  #parts;
  #skin;
  /** @type {unknown[]} */
  #howShown = [];
  #notice = "";
  /** @type {(() => void) | undefined} */
  #accept;
  #movesShown = 0;
  /** Several wrong attributes are reported in one go, and each must be seen. */
  #isCollecting = false;
  /** "Not saving" shows whenever no notice does, until it is untrue or the player closes it. */
  #unsaved = /** @type {"no" | "shown" | "closed"} */ ("no");

  /**
   * @param {import("../platform/strings.js").Translate} t
   * @param {object} parts
   * @param {import("./controls.js").Controls} parts.controls
   * @param {HTMLElement} parts.outcome
   * @param {HTMLElement[]} parts.scrubber with its marks
   * @param {import("./announcer.js").Announcer} parts.announcer
   * @param {import("./skin.js").Skin} parts.skin
   * @param {() => void} parts.focusBoard
   */
  constructor(t, { controls, outcome, scrubber, announcer, skin, focusBoard }) {
    this.#skin = skin;
    this.#t = t;
    this.#announcer = announcer;
    this.#focusBoard = focusBoard;
    const closeNotice = () => {
      if (!this.#notice) this.#unsaved = "closed";
      this.tell("");
      focusBoard();
    };
    const link = { class: "link", hidden: true };
    const parts = {
      waitingFor: h("p"),
      meter: h("progress"),
      stop: controls.button("stop", { type: "pause" }, { class: "primary", hidden: true }),
      how: h("span", { class: "how" }),
      situation: h("span", { class: "how" }),
      export: controls.button("export", { type: "export" }),
      offer: h("button", { hidden: true, onclick: () => this.#accept?.() }),
      playOn: controls.button("playOn", { type: "playOn" }),
      closeReplay: controls.icon("closeReplay", { type: "closeReplay" }, "close"),
      retry: controls.button("retry", { type: "retry" }, { class: "primary", hidden: true }),
      solution: controls.button("showSolution", { type: "showSolution" }, link),
      wayBack: controls.button("goBack", { type: "goBack" }, { class: "way-back", hidden: true }),
      today: controls.button("playToday", { type: "today" }, link),
      redo: controls.button("redo", { type: "redo" }, link),
    };
    const lines = {
      progress: line(h("div", {}, parts.waitingFor, parts.meter), parts.stop),
      replay: line(...scrubber, parts.playOn, parts.closeReplay),
      notice: line(
        this.message,
        parts.export,
        parts.offer,
        controls.icon("close", closeNotice, "close"),
      ),
    };
    lines.progress.classList.add("wait");
    lines.replay.classList.add("scrubber");
    lines.notice.classList.add("notice");
    const invite = controls.label(h("span", { class: "invite" }), "invite");
    const idle = h(
      "div",
      { class: "idle" },
      h("p", {}, parts.how, " ", parts.situation, " ", invite),
      ...[parts.retry, parts.solution, parts.today, parts.redo],
    );
    this.#parts = { ...parts, ...lines, idle };
    this.element = h(
      "div",
      { class: "status" },
      outcome,
      ...Object.values(lines),
      this.panel,
      idle,
      parts.wayBack,
    );
  }

  /** @param {import("#element").View} view */
  paint(view) {
    const { state, replay, wayBack, daily, puzzle } = view;
    const [t, parts] = [this.#t, this.#parts];
    if (state.moved && ++this.#movesShown === NOTICE_MOVES) this.tell("");
    if (view.unsaved !== (this.#unsaved !== "no")) {
      this.#unsaved = view.unsaved ? "shown" : "no";
      if (view.unsaved) this.#announcer.say("", t("unsaved"));
    }
    this.#paintNotice();

    const facts = situation(t, view);
    const strict = view.isLocked && t(view.canBeStrict ? "strictLine" : "strictNext");
    setText(parts.situation, t.join(facts, strict));
    const isNews =
      wayBack || view.challenge || daily?.isToday === false || puzzle?.attempts.isSolved;
    parts.idle.classList.toggle("is-news", Boolean(isNews || puzzle?.solution));
    parts.idle.classList.toggle("is-milestone", view.milestone);
    show(parts.retry, puzzle?.solution);
    show(parts.solution, puzzle && !replay);
    this.paintHow(view);
    parts.how.classList.toggle("is-learned", state.moves >= FIRST_MOVES);
    setText(parts.wayBack, wayBackWords(t, view));
    show(parts.wayBack, wayBack && view.actions.length === 0);
    show(parts.today, daily && !daily.isToday);
    show(parts.redo, state.canRedo && !replay && !puzzle);
    show(parts.stop, view.motion === "autoplay");
    show(parts.replay, replay && !puzzle);
    if (replay) setAttribute(parts.playOn, "aria-disabled", !replay.canPlayOn || null);
    show(parts.closeReplay, replay?.canClose);
  }

  /**
   * The instruction, which gives way to anything else that there is to say.
   * @param {import("#element").View} view
   */
  paintHow(view) {
    const goal = situation(this.#t, view) ? 0 : view.state.goal;
    const face = this.#skin.faceOf(goal);
    const words = goal ? this.#t("how", "\n") : "";
    const shown = [words, goal, face];
    if (shown.every((part, at) => part === this.#howShown[at])) return;
    this.#howShown = shown;
    const [before, after] = words.split("\n");
    const name = this.#t.tile(goal);
    // A picture with no words is shown, since its number is nowhere on the board.
    const tile =
      face && !face.label
        ? [loneTile(this.#skin, goal), h("span", { class: "unseen" }, name)]
        : [name];
    this.#parts.how.replaceChildren(...(goal ? [before, ...tile, after] : []));
  }

  #paintNotice() {
    const text = this.#notice || (this.#unsaved === "shown" ? this.#t("unsaved") : "");
    setText(this.message, text);
    show(this.#parts.notice, text);
    show(this.#parts.export, text && !this.#notice);
  }

  /**
   * Shows an error or a notice; "" takes it away.
   * @param {string} message
   * @param {{ label: string, accept: () => void }} [offer] a button beside it
   */
  tell(message, offer) {
    const joins = message && this.#isCollecting && !this.#notice.includes(message);
    this.#notice = joins ? `${this.#notice} ${message}` : message;
    this.#accept = () => {
      this.tell("");
      this.#focusBoard();
      offer?.accept();
    };
    setText(this.#parts.offer, offer?.label ?? "");
    show(this.#parts.offer, offer);
    this.#paintNotice();
    this.#movesShown = 0;
    this.#isCollecting = Boolean(message);
    queueMicrotask(() => {
      this.#isCollecting = false;
    });
    if (message) this.#announcer.say("", message);
  }

  /** @param {string} text "" ends the wait */
  showWait(text) {
    const { progress, waitingFor, meter } = this.#parts;
    setText(waitingFor, text);
    meter.ariaLabel = text;
    show(progress, text);
    if (text) this.#announcer.say(text);
  }
}
