// Gets one board its coach on first use, and shows the wait.
import { gameError } from "../platform/errors.js";
import { keyword } from "./attributes.js";
import { coachAddress, fetchCoachScript, trusted } from "./coach-script.js";

/** @typedef {import("../port.js").Coach} Coach */
/** @typedef {import("../platform/errors.js").GameError} GameError */

export class CoachLoader {
  #element;
  #port;
  #status;
  #report;
  /** @type {Coach | undefined} */
  #coach;
  #wasPlaying = false;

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

  /** @param {import("#element").View} view */
  follow(view) {
    const isPlaying = view.playing && !view.replay;
    if (this.#coach) this.#coach.follow(view);
    else if (isPlaying && !this.#wasPlaying) {
      this.load().catch(() => this.#wasPlaying && this.#port.send({ type: "pause" }));
    }
    this.#wasPlaying = isPlaying;
  }

  /**
   * Runs something on the coach, unless the player moves on while it loads. A failure to load it
   * has been reported, and the game goes on.
   * @param {(coach: Coach) => void} use
   */
  use(use) {
    const { interruptions } = this.#port.view();
    this.load().then(
      (coach) => interruptions === this.#port.view().interruptions && use(coach),
      () => {},
    );
  }

  async load() {
    const { t } = this.#port;
    if (keyword(this.#element, "coach") === "off") throw gameError(t, "coach-off");
    if (this.#coach) return this.#coach;
    /** @type {Promise<never>} */
    const cancelled = new Promise((_, reject) => {
      this.#status.showProgress(t("coachLoading"), () => reject(gameError(t, "cancelled")));
    });
    const connected = this.#script().then((script) =>
      script.connect(coachAddress(this.#element), trusted).catch(() => {
        throw gameError(t, "old-browser");
      }),
    );
    try {
      const create = await Promise.race([connected, cancelled]);
      this.#coach ??= create(this.#port);
      this.#coach.follow(this.#port.view());
      return this.#coach;
    } catch (thrown) {
      const error = /** @type {GameError} */ (thrown);
      if (error.code !== "cancelled") this.#report(error);
      throw error;
    } finally {
      this.#status.hideProgress();
    }
  }

  async source() {
    return (await this.#script()).source();
  }

  #script() {
    const url = coachAddress(this.#element);
    return fetchCoachScript(url).catch((/** @type {"coach-missing" | "coach-mismatch"} */ code) => {
      throw gameError(this.#port.t, code, url);
    });
  }
}
