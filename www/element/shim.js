// The whole loop: an event becomes a command, Rust applies it, and its update is painted.
// No other file gives the controller a command.
import { Controller } from "#element";
import { gameError, toError } from "../platform/errors.js";
import { browserStorage } from "../platform/storage.js";
import { publicState } from "./events.js";

/** @typedef {import("#element").Update} Update */

export class Shim {
  /**
   * Absent after a panic, which may have left it halfway through a change. So nothing more is saved.
   * @type {Controller | undefined}
   */
  #controller;
  #screen;
  #onCrash;

  /**
   * @param {import("#element").Setup} setup
   * @param {import("./screen.js").Screen} screen
   * @param {() => void} onCrash
   */
  constructor(setup, screen, onCrash) {
    this.#screen = screen;
    this.#onCrash = onCrash;
    this.#controller = this.#guard(() => new Controller(setup, browserStorage(), Date.now()));
  }

  /**
   * From a swipe, a button, a script or the page. Throws a coded error if Rust refuses it.
   * @param {import("#element").Command} command
   */
  send(command) {
    const update = this.#guard(() => this.#controller?.apply(command, Date.now()));
    if (update) this.#show(update);
    return update;
  }

  /**
   * Returns whether the key was the game's.
   * @param {import("#element").Key} key
   */
  press(key) {
    const update = this.#guard(() => this.#controller?.press(key, Date.now()));
    if (update) this.#show(update);
    return Boolean(update);
  }

  /** @type {import("../port.js").Port["query"]} */
  query(question) {
    const answer = this.#guard(() => this.#controller && question(this.#controller));
    if (answer === undefined) throw gameError(this.#screen.t, "crashed");
    return answer;
  }

  /** @param {Update} update */
  #show(update) {
    const screen = this.#screen;
    screen.paint(update);
    for (const effect of update.effects) screen.perform(effect, update);
    for (const event of update.events) screen.events.add(event, publicState(update.view));
    // Last of all, because a listener may move again or remove the element.
    screen.events.dispatch();
  }

  /**
   * Rust throws a plain object to refuse something. An `Error` is a panic, which its hook has logged.
   * @template Result
   * @param {() => Result} call
   */
  #guard(call) {
    try {
      return call();
    } catch (thrown) {
      if (!(thrown instanceof Error))
        throw toError(/** @type {import("#element").Refusal} */ (thrown));
      this.#controller = undefined;
      this.#onCrash();
    }
  }
}
