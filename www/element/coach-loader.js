// Gets one board its coach on first use, and shows the wait.
import { gameError } from "../platform/errors.js";
import { coachAddress, fetchCoach, fetchScript, trusted } from "./fetch-script.js";

/** @typedef {import("../platform/errors.js").GameError} GameError */

export class CoachLoader {
  #element;
  #port;
  #frame;
  /** @type {import("../port.js").Coach | undefined} */
  #coach;
  /** @type {string | undefined} */
  #lastFailure;

  /**
   * @param {Element} element
   * @param {import("../port.js").CoachPort} port
   * @param {import("../view/frame.js").Frame} frame
   */
  constructor(element, port, frame) {
    this.#element = element;
    this.#port = port;
    this.#frame = frame;
  }

  /** @param {Pick<import("#element").Update, "view" | "isNewBoard">} update */
  follow(update) {
    this.#coach?.follow(update);
  }

  /**
   * Puts Rust's question to the coach. A failure has been reported, and the game goes on.
   * @param {import("#element").CoachTask} task
   */
  async ask(task) {
    const port = this.#port;
    const view = port.view();
    try {
      await (await this.#load()).answer(task, view);
    } catch (error) {
      if (!Object.hasOwn(/** @type {GameError} */ (error), "code")) throw error;
      if (task === "analysis" && port.view().keepsHint) port.send({ type: "stopAnalysis" });
      if (task === "move" && port.view().motion === "autoplay") port.send({ type: "pause" });
    }
  }

  /** For a script's question about the game on the board. */
  async consult() {
    const { view, t } = this.#port;
    if (!view().hasCoach) throw gameError(t, "coach-off");
    if (view().isLocked) throw gameError(t, "strict-play");
    return this.#load();
  }

  async #load() {
    const [port, element, { status }] = [this.#port, this.#element, this.#frame];
    if (this.#coach) return this.#coach;
    if (status.message.textContent === this.#lastFailure) status.tell("");
    status.showWait(port.t("coachLoading"));
    try {
      const script = await fetchCoach(element);
      const host = {
        url: coachAddress(element),
        trusted,
        fetchWeights: (/** @type {import("#coach").Weights} */ name) => fetchScript(element, name),
      };
      const create = await script.connect(host).catch(({ message }) => {
        // A panic, and not a module that the browser cannot compile.
        throw message.startsWith("RuntimeError") ? "coach-crashed" : "old-browser";
      });
      this.#coach ??= create(port);
    } catch (code) {
      const error = port.report(/** @type {Parameters<typeof port.report>[0]} */ (code));
      this.#lastFailure = error.message;
      throw error;
    } finally {
      status.showWait("");
    }
    this.#coach.follow({ view: port.view(), isNewBoard: false });
    return this.#coach;
  }
}
