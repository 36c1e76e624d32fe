// Holds one board's controller, and drops it after a panic. That may have left it halfway through a
// change, so nothing more is saved.
import { Controller } from "#element";
import { now } from "../platform/clock.js";
import { toError } from "../platform/errors.js";
import { browserStorage } from "../platform/storage.js";

export class Guard {
  /** @type {Controller | undefined} */
  #controller;
  #stopwatch;
  #onCrash;

  /**
   * @param {import("#element").Setup} setup
   * @param {import("../platform/stopwatch.js").Stopwatch} stopwatch
   * @param {() => void} onCrash
   */
  constructor(setup, stopwatch, onCrash) {
    this.#stopwatch = stopwatch;
    this.#onCrash = onCrash;
    this.#controller = this.#run(
      () => new Controller(setup, browserStorage(), now(stopwatch.read())),
    );
  }

  /**
   * Gives nothing once the board has crashed.
   * @template Result
   * @param {(controller: Controller, now: import("#element").Now) => Result} use
   */
  call(use) {
    const controller = this.#controller;
    return controller && this.#run(() => use(controller, now(this.#stopwatch.read())));
  }

  /**
   * Rust throws a plain object to refuse. An `Error` is a panic, which its hook has logged.
   * @template Result
   * @param {() => Result} call
   */
  #run(call) {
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
