// Hands each part of an update to the view or dialog that shows it.
import { forgetLink } from "../platform/address.js";
import { nextMidnight } from "../platform/clock.js";
import { explain, gameError } from "../platform/errors.js";
import { parts } from "../platform/parts.js";
import * as settings from "../platform/settings.js";
import { translator } from "../platform/strings.js";
import { loneTile } from "../view/board.js";
import { Dialogs } from "../view/dialogs.js";
import { feelMerge } from "../view/feel.js";
import { Frame } from "../view/frame.js";
import { reveal } from "../view/reveal.js";
import { rankWords, resultWords, situation } from "../view/situation.js";
import { addressOf, readLook } from "./attributes.js";
import { CoachLoader } from "./coach-loader.js";
import { Events } from "./events.js";
import { exportGames } from "./export.js";
import { hasLanguage, languageFiles, strings, waitForLanguage } from "./words.js";

/** @typedef {import("#element").Update} Update */

/** Says `change` when a board has written to a slot that another shares, and on a new day. */
export const boards = new EventTarget();
const wakeBoards = () => boards.dispatchEvent(new Event("change"));
let nextDay = 0;

export class Screen {
  language = "en";
  /** @type {import("../platform/strings.js").Translate} */
  t = translator(
    "game",
    strings,
    () => this.language,
    (value) => this.frame.skin.nameOf(value),
  );
  /**
   * The last one painted, at rest.
   * @type {import("#element").View | undefined}
   */
  view;
  /** @type {string | undefined} */
  firstSeed;
  /**
   * While the language is on its way.
   * @type {Promise<unknown> | undefined}
   */
  languageWait;
  #element;
  #followUp;
  /** @type {import("../port.js").MenuItem[]} */
  #menuItems = [];
  /** @type {Parameters<import("../port.js").Port["onLook"]>[0] | undefined} */
  #onLook;

  /**
   * @param {HTMLElement} element
   * @param {Pick<import("../port.js").Port, "send" | "query" | "lookUp">} game
   * @param {(command: import("#element").Command) => unknown} followUp sends it later, even outside the document
   */
  constructor(element, { send, query, lookUp }, followUp) {
    const { t } = this;
    const view = () => /** @type {import("#element").View} */ (this.view);
    const language = () => this.language;
    /**
     * A button does nothing before the game is open, and says why if Rust refuses it.
     * @param {import("#element").Command} command
     */
    const sendFromButton = async (command) => {
      try {
        if (this.view) await send(command);
      } catch (refusal) {
        this.frame.status.tell(explain(t, refusal));
      }
    };
    const menu = () => {
      sendFromButton({ type: "pause" });
      this.#withDialogs(({ openMenu }) =>
        openMenu(dialogs, view(), addressOf(element), this.#menuItems),
      );
    };
    const share = () => sendFromButton({ type: "share", address: addressOf(element) });
    const ladder = () => this.#withDialogs(({ openLadder }) => openLadder(dialogs, view().state));
    const picture = async () => (await parts.dialogs.arrival).drawPicture(frame, t, view());
    /** @type {Frame} */
    const frame = new Frame(element, t, sendFromButton, {
      menu,
      share,
      ladder,
      restyle: () => this.applyLook(),
    });
    const focusBoard = () => frame.focusBoard();
    const dialogs = new Dialogs({
      root: frame.root,
      t,
      language,
      send,
      lookUp,
      exportGames: (onProgress) => exportGames(lookUp, onProgress),
      focusBoard,
      settings,
      languageArrival: async () => this.languageWait,
      onToggle: () => this.followAttention(),
      skin: frame.skin,
      loneTile: (value) => loneTile(frame.skin, value),
      picture,
    });
    /** @type {import("../port.js").Port} */
    this.port = {
      build: BUILD,
      view,
      send,
      query,
      lookUp,
      report: (code) => this.report(gameError(t, code)),
      t,
      language,
      say: (text) => frame.announcer.say(text),
      offer: (text, label, accept) => frame.status.tell(text, { label, accept }),
      dialogs,
      skin: frame.skin,
      picture,
      stage: frame.stage,
      panel: frame.status.panel,
      focusBoard,
      dealFirst: (seed) => {
        this.firstSeed = seed;
      },
      showHeadStart: (state) => frame.paintBoard(state),
      putBoardFirst: () => frame.root.prepend(frame.stage),
      takeBoardDescription: () => frame.takeBoardDescription(),
      look: () => readLook(element, frame.surroundings),
      addStyles: (css) => frame.styles.add(css),
      onLook: (listener) => {
        this.#onLook = listener;
        listener({ ...this.port.look(), language: this.language });
      },
      addMenuItem: (item) => this.#menuItems.push(item),
      coachSource: (which) => this.coach.source(which),
      languageFiles: (tags) => languageFiles(element, tags),
    };
    this.#element = element;
    this.#followUp = followUp;
    this.frame = frame;
    this.dialogs = dialogs;
    this.events = new Events(element);
    this.coach = new CoachLoader(element, this.port, frame);
  }

  /** Applies the theme, the language and the rest that the author and the player have chosen. */
  applyLook() {
    this.frame.styles.adopt();
    const look = this.port.look();
    this.languageWait = waitForLanguage(this.#element, look.language)?.then(() => this.applyLook());
    if (!this.languageWait) this.language = hasLanguage(look.language) ? look.language : "en";
    else if (!this.view) this.language = look.language;
    // The first labels stay blank until their language has come, so that no English flashes by.
    this.frame.applyLook({ ...look, language: hasLanguage(this.language) ? this.language : "" });
    this.#onLook?.({ ...look, language: this.language });
    if (!this.view) return;
    this.frame.repaint();
    this.coach.follow({ view: this.view, isNewBoard: false });
  }

  /**
   * On the one-file page the dialogs may still be on their way, and the player may not wait.
   * @param {(dialogs: Parts["dialogs"]) => unknown} open
   */
  #withDialogs(open) {
    const ticket = this.view?.ticket;
    parts.dialogs.use((dialogs) => {
      if (this.view && this.view.ticket === ticket && this.frame.root.isConnected) open(dialogs);
    });
  }

  /** The clock runs only while the player can see the board. */
  followAttention() {
    this.frame.clock.setRunning(
      this.#element.isConnected && !document.hidden && !this.dialogs.isOpen(),
    );
  }

  /** @param {Update} update */
  paint(update) {
    const { state } = update.view;
    // A copy, so that nothing which the page does to a state reaches us.
    const resting = { ...state, cells: [...state.cells], moved: false, paths: [], spawn: null };
    this.view = { ...update.view, state: resting };
    this.frame.paint(update);
    this.coach.follow(update);
    if (update.merged.length > 0 && !update.view.replay && update.view.motion === "still") {
      const isTriumph =
        update.events.includes("won") || update.effects.some(({ type }) => type === "milestone");
      feelMerge(Math.max(...update.merged.map((cell) => state.cells[cell])), isTriumph);
    }
    if (nextDay !== nextMidnight()) {
      nextDay = nextMidnight();
      setTimeout(wakeBoards, nextDay - Date.now() + 1000);
    }
  }

  /**
   * @param {import("#element").Effect} effect
   * @param {Update} update
   * @returns {unknown}
   */
  perform(effect, update) {
    const { t, frame, dialogs } = this;
    const { state } = update.view;
    switch (effect.type) {
      case "announce":
        if (effect.won) frame.celebrate(state);
        return frame.announcer.change(update, effect);
      case "announceRank":
        return frame.announcer.say("", rankWords(t, update.view));
      case "milestone":
        frame.celebrate(state, true);
        return frame.announcer.say("", situation(t, update.view));
      case "keptGoing":
        return frame.announcer.say(t("nextTile", t.tile(2 * Math.max(...state.cells))));
      case "blocked":
        frame.board.nudge(effect.direction);
        return frame.announcer.say(
          resultWords(t, update.view) || t("blocked", t(effect.direction)),
        );
      case "noFurther":
        if (update.view.result) frame.outcome.explain(t("noMoveLeft"));
        return frame.announcer.say(resultWords(t, update.view) || t("noChange"));
      case "locked":
        return frame.status.tell(t("strict-play"));
      case "showSplits":
        return this.#withDialogs(({ openSplits }) =>
          openSplits(dialogs, state.size, effect.splits),
        );
      case "readRow":
        return frame.announcer.readRow(state, effect.row);
      case "readBoard":
        return frame.announcer.readBoard(state);
      case "clearMessage":
        return frame.status.tell("");
      case "tell":
        return frame.status.tell(t(effect.notice));
      case "badAttribute":
        return this.report(effect.error, (reason) => t("badAttribute", effect.attribute, reason));
      case "badLink":
        return this.report(effect.error, (reason) => t("badLink", reason));
      case "askCoach":
        return this.coach.ask(effect.question);
      case "showKeys":
        return this.#withDialogs(({ openKeys }) =>
          openKeys(dialogs, update.view, !frame.ownsPage()),
        );
      case "showShare":
        return this.#withDialogs(({ openShare }) => openShare(dialogs, update.view, effect));
      case "showPastGames":
        return this.#withDialogs(({ openPastGames }) => openPastGames(dialogs, effect));
      case "showToday":
        return this.#withDialogs(({ openToday }) => openToday(dialogs, effect.today));
      case "importing":
        this.#withDialogs(({ showImportProgress }) => showImportProgress(dialogs, effect.percent));
        return this.#followUp({ type: "importMore" });
      case "imported":
        return this.#withDialogs(({ tellOfImport }) => tellOfImport(dialogs, effect.report));
      case "showExport":
        return this.#withDialogs(({ openExport }) => openExport(dialogs));
      case "recover":
      case "rank":
        return this.#followUp({ type: effect.type });
      case "reveal":
        return frame.is("fill") || reveal(frame.root);
      case "focusBoard":
        return frame.focusBoard();
      case "blur":
        return frame.ownsPage() || frame.blur();
      case "forgetLink":
        return forgetLink();
      case "wakeOthers":
        return queueMicrotask(wakeBoards);
      default:
        return /** @satisfies {never} */ (effect);
    }
  }

  /**
   * Tells both the player and the page.
   * @template {{ code: string }} Reported
   * @param {Reported} error
   * @param {(reason: string) => string} [word] puts the reason in its context
   */
  report(error, word = (reason) => reason) {
    const message = word(explain(this.t, error));
    // The reason why there is no board stays.
    if (!this.frame.showsFallback()) this.frame.status.tell(message);
    this.events.add("error", { code: error.code, message });
    queueMicrotask(() => this.events.dispatch());
    return error;
  }
}
