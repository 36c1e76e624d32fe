// Hands each part of an update to the view or dialog that shows it.
import { openDaily } from "../dialogs/daily.js";
import { openExport } from "../dialogs/export.js";
import { showImportProgress } from "../dialogs/import.js";
import { openKeys } from "../dialogs/keys.js";
import { openLadder } from "../dialogs/ladder.js";
import { openMenu } from "../dialogs/menu.js";
import { openPastGames, tellOfImport } from "../dialogs/past-games.js";
import { drawPicture } from "../dialogs/picture.js";
import { openShare } from "../dialogs/share.js";
import { openSplits } from "../dialogs/splits.js";
import { openStatistics } from "../dialogs/statistics.js";
import { toKey } from "../input/keys.js";
import { forgetLink } from "../platform/address.js";
import { nextMidnight } from "../platform/clock.js";
import { syncSoon } from "../platform/database.js";
import { explain } from "../platform/errors.js";
import { translator } from "../platform/strings.js";
import { Dialogs } from "../view/dialogs.js";
import { feelMerge } from "../view/feel.js";
import { Frame } from "../view/frame.js";
import { reveal } from "../view/reveal.js";
import { rankWords, resultWords, situation } from "../view/situation.js";
import { addressOf, readLook } from "./attributes.js";
import { Events, publicState } from "./events.js";
import { hasLanguage, strings, waitForLanguage } from "./words.js";

/** @typedef {import("#element").Update} Update */
/** @typedef {import("../view/frame.js").Look} Look */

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
  /**
   * While the language is on its way.
   * @type {Promise<unknown> | undefined}
   */
  languageWait;
  /**
   * What the standalone page has added.
   * @type {import("../port.js").MenuItem[]}
   */
  menuItems = [];
  #element;
  #hooks;
  /** @type {Look | undefined} */
  #look;
  /** @type {((look: Look) => void) | undefined} */
  #onLook;

  /**
   * @param {HTMLElement} element
   * @param {import("../platform/game.js").Game} game
   * @param {object} hooks
   * @param {import("../view/dom.js").Send} hooks.act for the board's own buttons
   * @param {(update: Pick<Update, "view" | "isNewBoard">) => void} hooks.onPaint
   * @param {(task: import("#element").CoachTask) => void} hooks.askCoach
   */
  constructor(element, game, hooks) {
    this.#element = element;
    this.#hooks = hooks;
    this.events = new Events(element);
    /** @type {Frame} */
    this.frame = new Frame(element, this.t, (command) => this.#act(command), {
      menu: () => {
        this.#act({ type: "pause" });
        if (this.view) openMenu(this.dialogs, this.view, addressOf(element), this.menuItems);
      },
      share: () => this.#act({ type: "share", address: addressOf(element) }),
      ladder: () => this.view && openLadder(this.dialogs, this.view.state),
      restyle: () => this.applyLook(),
    });
    /** @type {Dialogs} */
    this.dialogs = new Dialogs(this.frame, this.t, game, {
      language: () => this.language,
      languageArrival: async () => this.languageWait,
      onToggle: () => this.followAttention(),
      directionOf: (key) => game.query((controller) => controller.directionOf(toKey(key))),
      picture: () => drawPicture(this.frame, this.t, /** @type {Update["view"]} */ (this.view)),
    });
  }

  /**
   * A button does nothing before there is a game, and says why if Rust refuses it.
   * @param {import("#element").Command} command
   */
  async #act(command) {
    try {
      if (this.view) await this.#hooks.act(command);
    } catch (refusal) {
      this.frame.status.tell(explain(this.t, refusal));
    }
  }

  /** Applies the theme, the language and the rest that the author and the player have chosen. */
  applyLook() {
    this.frame.styles.adopt();
    const look = readLook(this.#element, this.frame.surroundings);
    this.languageWait = waitForLanguage(this.#element, look.language)?.then(() => this.applyLook());
    if (!this.languageWait) this.language = hasLanguage(look.language) ? look.language : "en";
    else if (!this.view) this.language = look.language;
    // The first labels stay blank until their language has come, so that no English flashes by.
    this.frame.applyLook({ ...look, language: hasLanguage(this.language) ? this.language : "" });
    this.#look = { ...look, language: this.language };
    this.#onLook?.(this.#look);
    if (!this.view) return;
    this.frame.repaint();
    this.#hooks.onPaint({ view: this.view, isNewBoard: false });
  }

  /** @param {(look: Look) => void} listener */
  followLook(listener) {
    this.#onLook = listener;
    if (this.#look) listener(this.#look);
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
    const resting = { ...state, moved: false, paths: [], spawn: null };
    this.view = { ...update.view, state: resting };
    this.frame.paint(update);
    this.#hooks.onPaint(update);
    if (update.merged.length > 0 && !update.view.replay && update.view.motion === "still") {
      const isTriumph =
        update.events.includes("won") || update.effects.some(({ type }) => type === "milestone");
      feelMerge(Math.max(...update.merged.map((cell) => state.cells[cell])), isTriumph);
    }
    if (Date.now() >= nextDay) {
      nextDay = nextMidnight();
      setTimeout(wakeBoards, nextDay - Date.now() + 1000);
    }
    for (const effect of update.effects) this.#perform(effect, update);
    for (const event of update.events) this.events.add(event, publicState(update.view));
    if (update.view.needsSync) syncSoon();
  }

  /**
   * @param {import("#element").Effect} effect
   * @param {Update} update
   * @returns {unknown}
   */
  #perform(effect, update) {
    const { t, frame, dialogs } = this;
    const { state } = update.view;
    switch (effect.type) {
      case "announce":
        if (effect.won) frame.celebrate(update.view);
        return frame.announcer.change(update, effect);
      case "announceRank":
        return frame.announcer.say("", rankWords(t, update.view));
      case "milestone":
        frame.celebrate(update.view);
        return frame.announcer.say("", situation(t, update.view));
      case "keptGoing":
        return frame.announcer.say(t("nextTile", t.tile(2 * Math.max(...state.cells))));
      case "blocked":
        frame.board.nudge(effect.direction);
        return frame.announcer.say(
          resultWords(t, update.view) || t("blocked", t(effect.direction)),
        );
      case "noFurther":
        return frame.announcer.say(resultWords(t, update.view) || t("noChange"));
      case "locked":
        return frame.status.tell(t("strict-play"));
      case "showSplits":
        return openSplits(dialogs, state.size, effect.splits);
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
        return this.#hooks.askCoach(effect.task);
      case "showKeys":
        return openKeys(dialogs, update.view, !frame.ownsPage());
      case "showShare":
        return openShare(dialogs, update.view, effect);
      case "showPastGames":
        return openPastGames(dialogs, effect);
      case "showStatistics":
        return openStatistics(dialogs, effect);
      case "showToday":
        return openDaily(dialogs, effect.today);
      case "importing":
        return showImportProgress(dialogs, effect.percent);
      case "imported":
        return tellOfImport(dialogs, effect.report);
      case "showExport":
        return openExport(dialogs);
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
