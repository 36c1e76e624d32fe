// Gets one board its coach on first use, and shows the wait.
import { gameError } from "../platform/errors.js";
import { cancelCoachScript, coachAddress, fetchCoachScript, trusted } from "./coach-script.js";

/** @typedef {import("../port.js").Coach} Coach */
/** @typedef {import("../platform/errors.js").GameError} GameError */

export class CoachLoader {
  #element;
  #port;
  #status;
  #report;
  /** @type {Coach | undefined} */
  #coach;
  /** @type {string | undefined} */
  #lastFailure;

  /**
   * @param {Element} element
   * @param {import("../port.js").Port} port
   * @param {import("../view/status.js").Status} status
   * @param {(error: GameError) => void} report
   */
  constructor(element, port, status, report) {
    this.#element = element;
    this.#port = port;
    this.#status = status;
    this.#report = report;
  }

  /** @param {import("#element").Update} update */
  follow(update) {
    this.#coach?.follow(update);
  }

  /**
   * Puts Rust's question to the coach. A failure has been reported, and the game goes on.
   * @param {import("#element").Question} question
   */
  async ask(question) {
    const port = this.#port;
    const view = port.view();
    try {
      await (await this.load()).answer(question, view);
    } catch (error) {
      if (!Object.hasOwn(/** @type {GameError} */ (error), "code")) throw error;
      if (question === "move" && port.view().motion === "autoplay") port.send({ type: "pause" });
    }
  }

  async load() {
    const { t } = this.#port;
    if (!this.#port.view().hasCoach) throw gameError(t, "coach-off");
    if (this.#coach) return this.#coach;
    const url = coachAddress(this.#element);
    if (this.#status.message.textContent === this.#lastFailure) this.#status.tell("");
    /** @type {Promise<(port: import("../port.js").Port) => Coach>} */
    const connected = new Promise((resolve, reject) => {
      const meter = this.#status.showProgress(t("coachLoading"), () => {
        cancelCoachScript();
        reject(gameError(t, "cancelled"));
      });
      this.#script(meter)
        .then((script) =>
          script.connect(url, trusted).catch(({ message }) => {
            // A panic, and not a module that the browser cannot compile.
            throw gameError(
              t,
              message.startsWith("RuntimeError") ? "coach-crashed" : "old-browser",
            );
          }),
        )
        .then(resolve, reject);
    });
    try {
      const create = await connected;
      this.#coach ??= create(this.#port);
      this.#coach.follow({ view: this.#port.view(), isNewBoard: false });
      return this.#coach;
    } catch (thrown) {
      const error = /** @type {GameError} */ (thrown);
      this.#lastFailure = error.message;
      if (error.code !== "cancelled") this.#report(error);
      throw error;
    } finally {
      this.#status.hideProgress();
    }
  }

  /** @param {HTMLProgressElement} meter */
  async source(meter) {
    return (await this.#script(meter)).source();
  }

  /** @param {HTMLProgressElement} meter */
  #script(meter) {
    const url = coachAddress(this.#element);
    return fetchCoachScript(url, meter).catch(
      (/** @type {"coach-missing" | "coach-mismatch" | "cancelled"} */ code) => {
        throw gameError(this.#port.t, code, url);
      },
    );
  }
}
