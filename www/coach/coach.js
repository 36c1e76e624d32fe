// One board's coach: hints, autoplay and reviews.
import css from "#coach-css";
import { gameError } from "../platform/errors.js";
import { Autoplay } from "./autoplay.js";
import { HintView } from "./hint-view.js";
import { openReview } from "./review-dialog.js";

/** @typedef {import("../types/coach.js").Suggestion} Suggestion */

/**
 * @param {import("../port.js").Port} port
 * @param {import("./connection.js").Ask} ask
 * @returns {import("../port.js").Coach}
 */
export function createCoach(port, ask) {
  const hintView = new HintView(port);
  const autoplay = new Autoplay(port, advise);
  /** Counts boards, so that an answer about an earlier one is known to be stale. */
  let boardNumber = 0;
  let cells = "";
  /** Ends the reviews that are running when the element leaves the document. */
  let presence = new AbortController();
  port.addStyles(css);

  /**
   * Advice for the board on screen, or nothing if that changed in the meantime.
   * @returns {Promise<Suggestion | undefined>}
   */
  async function advise() {
    const asked = boardNumber;
    const advice = await ask({ cells: port.view().state.cells, level: "normal" });
    if (asked === boardNumber && port.stage.isConnected) return advice;
  }

  /** @param {Suggestion} advice */
  function give(advice) {
    hintView.show(advice);
    if (advice.best) port.send({ type: "assist" });
    return advice;
  }

  /** @param {Parameters<import("./connection.js").Ask>[1]} [options] */
  function examine(options) {
    const question = { size: port.view().state.size, turns: port.turns() };
    return /** @type {Promise<import("./review-chart.js").Report>} */ (ask(question, options));
  }

  return {
    follow(view) {
      if (!port.stage.isConnected) {
        presence.abort(gameError(port.t, "not-ready"));
        presence = new AbortController();
      }
      const hasChanged = view.state.moved || cells !== `${view.state.cells}`;
      cells = `${view.state.cells}`;
      if (hasChanged) boardNumber++;
      if (hasChanged || view.playing) hintView.hide();
      autoplay.follow(view);
    },

    // The player gets no hint about a board that they have left.
    showHint: () => advise().then((advice) => advice && give(advice)),

    // A script's is always about the board that is on screen when it resolves.
    async hint() {
      for (;;) {
        port.send({ type: "pause" });
        const advice = await advise();
        if (advice) return give(advice);
      }
    },

    showReview: () => openReview(port, examine),

    async review() {
      const { accuracy, moves } = await examine({ signal: presence.signal });
      return { accuracy, moves: moves.map(({ played, best, grade }) => ({ played, best, grade })) };
    },
  };
}
