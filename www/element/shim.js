// The whole loop: an event becomes a command, Rust applies it, and its update is painted.
// No other file gives the controller a command.
import { Controller } from "#element";
import { now } from "../platform/clock.js";
import { answer, fileSoon } from "../platform/database.js";
import { gameError, toError } from "../platform/errors.js";
import { browserStorage } from "../platform/storage.js";
import { publicState } from "./events.js";

/** @typedef {import("#element").Update} Update */
/** @typedef {import("#element").Need} Need */

/** @type {import("#element").Command["type"][]} */
const TAKES_THE_BOARD = ["daily", "navigate", "import", "importFile", "playOn", "resume", "watch"];

export class Shim {
  /**
   * Absent after a panic, which may have left it halfway through a change. So nothing more is saved.
   * @type {Controller | undefined}
   */
  #controller;
  #screen;
  #onCrash;
  #isParked = false;
  /**
   * While another game is being looked up to take the board. A move meanwhile is meant for that.
   * @type {Promise<unknown> | undefined}
   */
  #arrival;

  /**
   * @param {import("#element").Setup} setup
   * @param {import("./screen.js").Screen} screen
   * @param {() => void} onCrash
   */
  constructor(setup, screen, onCrash) {
    this.#screen = screen;
    this.#onCrash = onCrash;
    this.#controller = this.#guard(() => new Controller(setup, browserStorage(), this.#now()));
  }

  /** @type {import("../port.js").Port["send"]} */
  send(command) {
    if (this.#arrival && command.type === "push")
      return this.#arrival.then(() => this.send(command));
    if (command.type === "open" || command.type === "park")
      this.#isParked = command.type === "park";
    const sent = this.#withDatabase(() => {
      // The element has left while its link was being looked up.
      if (command.type === "open" && this.#isParked) return;
      const update = this.#guard(() => this.#controller?.apply(command, this.#now()));
      if (update) this.#show(update);
      return update;
    });
    if (sent instanceof Promise && TAKES_THE_BOARD.includes(command.type)) {
      this.#arrival = sent
        .catch(() => {})
        .then(() => {
          this.#arrival = undefined;
        });
    }
    return sent;
  }

  /**
   * Returns whether the key was the game's.
   * @param {import("#element").Key} key
   */
  press(key) {
    if (this.#arrival && !key.inField && this.query((game) => game.directionOf(key))) {
      this.#arrival.then(() => this.press(key));
      return true;
    }
    const update = this.#guard(() => this.#controller?.press(key, this.#now()));
    if (update) this.#show(update);
    return Boolean(update);
  }

  /** @type {import("../port.js").Port["query"]} */
  query(question) {
    const reply = this.#guard(() => this.#controller && question(this.#controller));
    if (reply === undefined) throw gameError(this.#screen.t, "crashed");
    return reply;
  }

  /** @type {import("../port.js").Port["lookUp"]} */
  async lookUp(question) {
    return this.#withDatabase(() => this.query(question));
  }

  #now() {
    return now(this.#screen.frame.clock.stopwatch.read());
  }

  /** @param {Update} update */
  #show(update) {
    const screen = this.#screen;
    screen.paint(update);
    for (const effect of update.effects) screen.perform(effect, update);
    if (update.view.needsFiling) fileSoon();
    for (const event of update.events) screen.events.add(event, publicState(update.view));
    // Last of all, because a listener may move again or remove the element.
    screen.events.dispatch();
  }

  /**
   * Makes the call again whenever Rust needs the database, with the answers so far.
   * @template Result
   * @param {() => Result} call
   * @param {import("#element").Answer[]} answers
   * @returns {Result | Promise<Result>}
   */
  #withDatabase(call, answers = []) {
    this.#guard(() => this.#controller?.supply(answers));
    try {
      return call();
    } catch (thrown) {
      if (thrown instanceof Error) throw thrown;
      const found = answer(/** @type {Need} */ (thrown));
      return found.then((latest) => this.#withDatabase(call, [...answers, latest]));
    }
  }

  /**
   * Rust throws a plain object to refuse or to need something. An `Error` is a panic, which its
   * hook has logged.
   * @template Result
   * @param {() => Result} call
   */
  #guard(call) {
    try {
      return call();
    } catch (error) {
      const thrown = /** @type {Error | Need | import("#element").Refusal} */ (error);
      if (!(thrown instanceof Error)) throw "query" in thrown ? thrown : toError(thrown);
      this.#controller = undefined;
      this.#onCrash();
    }
  }
}
