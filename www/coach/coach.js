// One board's coach: lessons, hints, analysis, autoplay and reviews.
import css from "#coach-css";
import { Analysis } from "./analysis.js";
import { Autoplay } from "./autoplay.js";
import { Commentary } from "./commentary.js";
import { Hints } from "./hint.js";
import { openLearn } from "./learn.js";
import { CoachLine } from "./line.js";
import { openPosition } from "./position.js";
import { reviewShownGame } from "./review.js";
import { ReviewDialog } from "./review-dialog.js";
import { coachWords } from "./words.js";

/**
 * @param {import("../port.js").CoachPort} port
 * @param {import("./connection.js").Ask} connection
 * @returns {import("../port.js").Coach}
 */
export function createCoach(port, connection) {
  /** @type {import("./connection.js").Ask} */
  const ask = (question, watch) =>
    connection(question, watch).catch((error) => {
      // The game asks nothing that the coach refuses, so what was not called off is a panic.
      throw watch?.signal?.aborted ? error : port.report("coach-crashed");
    });
  const t = coachWords(port);
  const line = new CoachLine(port);
  const autoplay = new Autoplay(port, line, ask);
  const analysis = new Analysis(port, line);
  const commentary = new Commentary(port, line);
  const hints = new Hints(port, line, commentary);
  const reviewDialog = new ReviewDialog(port, ask, commentary);
  port.addStyles(css);

  /** @param {number} ticket */
  const timing = (ticket) => port.query((game) => game.timing(ticket));

  /**
   * Where the player has moved on, they are told that that is why nothing comes.
   * @param {number} ticket
   */
  function isStillWanted(ticket) {
    if (timing(ticket) === "tooLate") hints.note(() => t("dropped"));
    return timing(ticket) === "inTime";
  }

  /** @param {import("#element").View} view */
  function askForHint({ ticket, state: { cells, goal } }) {
    /** @param {import("#coach").Weights} weights */
    const onWait = (weights) => timing(ticket) === "inTime" && hints.note(() => t.waitFor(weights));
    return ask({ type: "hint", cells, goal }, { onWait });
  }

  /** @param {import("./hint.js").Hint} hint */
  function give(hint) {
    hints.show(hint);
    if (hint.suggestion.best) port.send({ type: "assist" });
    return hint.suggestion;
  }

  return {
    follow({ view, isNewBoard }) {
      autoplay.follow(view);
      if (!analysis.follow({ view, isNewBoard }) && isNewBoard) {
        if (view.motion !== "autoplay") line.hide();
        commentary.follow(view);
      }
      line.follow();
    },

    async answer(task, view) {
      const { ticket } = view;
      if (task === "move") return autoplay.move(ticket, view.state.cells);
      if (task === "learn") return isStillWanted(ticket) && openLearn(port, ask);
      if (task === "review") return isStillWanted(ticket) && reviewDialog.open();
      if (task === "practice") return isStillWanted(ticket) && reviewDialog.openPractice();
      const onChosen = (/** @type {import("#coach").Assessment} */ odds) => {
        analysis.odds = odds;
      };
      if (task === "position") return isStillWanted(ticket) && openPosition(port, ask, onChosen);
      const hint = await askForHint(view);
      if (task === "hint") return isStillWanted(ticket) && give(hint);
      // Rust has asked again for any later board.
      if (timing(ticket) !== "inTime") return;
      if (hint.suggestion.best) port.send({ type: "assist" });
      return analysis.show(hint);
    },

    // A script's is always about the board that is on screen when it resolves.
    async hint() {
      for (;;) {
        port.send({ type: "pause" });
        const view = port.view();
        const hint = await askForHint(view);
        if (timing(view.ticket) === "inTime") return give(hint);
      }
    },

    async review(signal) {
      const { accuracy, moves, turningPoints } = await reviewShownGame(port, ask, { signal });
      return {
        accuracy,
        moves: moves.map(({ played, best, grade }) => ({ played, best, grade })),
        turningPoints: turningPoints.map(({ number }) => number),
      };
    },
  };
}
