// The loop: a key goes to Rust, and the update that comes back is painted.
import { KeyOwner } from "../input/keys.js";
import { askDatabase } from "../platform/database.js";
import { toError } from "../platform/errors.js";

export class Shim {
  #game;
  #screen;

  /**
   * @param {import("./guard.js").Guard} game calls Rust's `Controller`
   * @param {import("./screen.js").Screen} screen
   */
  constructor(game, screen) {
    this.#game = game;
    this.#screen = screen;
  }

  /**
   * Listens on the window as keys come down, which is before the host's own shortcuts.
   * @param {AbortSignal} signal
   */
  listenForKeys(signal) {
    const owner = new KeyOwner(this.#screen.frame, signal);
    /** @param {KeyboardEvent} event */
    const forward = (event) => {
      const key = owner.keyForGame(event);
      const reply = key && this.#game.call((controller, now) => controller.press(key, now));
      if (!reply) return;
      owner.keepFromPage(event);
      this.#show(reply);
    };
    owner.window?.addEventListener("keydown", forward, { signal, capture: true });
  }

  /**
   * A swipe or a button. Like a key, it waits for a game that is on its way to the board.
   * @param {import("#element").Command} command
   */
  act(command) {
    return this.#show(this.#game.call((controller, now) => controller.act(command, now)));
  }

  /** @param {import("#element").Command} command is carried out at once */
  apply(command) {
    return this.#show(this.#game.call((controller, now) => controller.apply(command, now)));
  }

  /**
   * Throws if Rust has refused. `done` settles once the database has done its part.
   * @param {import("#element").Reply | undefined} reply there is none after a crash
   */
  #show(reply) {
    const { updates = [], requests = [], refusal } = reply ?? {};
    for (const update of updates) this.#screen.paint(update);
    const awaited = requests.map((request) => {
      const answered = this.#answer(request);
      return request.isBackground || answered;
    });
    // Last of all, because a listener may move again or remove the element.
    this.#screen.events.dispatch();
    if (refusal) throw toError(refusal);
    return { view: updates.at(0)?.view, done: Promise.all(awaited) };
  }

  /**
   * @param {import("#element").Request} request
   * @returns {Promise<unknown>}
   */
  async #answer({ id, question }) {
    const answer = await askDatabase(question);
    return this.#show(this.#game.call((controller, now) => controller.answer(id, answer, now)))
      .done;
  }
}
