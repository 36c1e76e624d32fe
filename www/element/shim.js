// The whole loop: an event becomes a command, Rust applies it, and its update is painted.
// No other file calls the controller.
import { Controller } from "#element";
import { toError } from "../platform/errors.js";
import { browserStorage } from "../platform/storage.js";

/** @typedef {import("#element").Update} Update */

export class Shim {
  #controller;
  #screen;

  /**
   * @param {import("#element").Setup} setup
   * @param {import("./screen.js").Screen} screen
   */
  constructor(setup, screen) {
    this.#controller = new Controller(setup, browserStorage(), Date.now());
    this.#screen = screen;
  }

  /**
   * From a swipe, a button, a script or the page. Throws a coded error if Rust refuses it.
   * @param {import("#element").Command} command
   */
  send(command) {
    let update;
    try {
      update = this.#controller.apply(command, Date.now());
    } catch (refusal) {
      throw toError(/** @type {import("#element").Refusal} */ (refusal));
    }
    this.#show(update);
    return update;
  }

  /**
   * Returns whether the key was the game's.
   * @param {import("#element").Key} key
   */
  press(key) {
    const update = this.#controller.press(key, Date.now());
    if (update) this.#show(update);
    return Boolean(update);
  }

  /** @param {Update} update */
  #show(update) {
    const screen = this.#screen;
    screen.paint(update);
    for (const effect of update.effects) screen.perform(effect, update);
    for (const event of update.events) screen.events.add(event, update.view.state);
    // Last of all, because a listener may move again or remove the element.
    screen.events.dispatch();
  }

  record() {
    return this.#controller.record();
  }

  /** @param {number} gamesAgo */
  turns(gamesAgo) {
    return this.#controller.turns(gamesAgo);
  }
}
