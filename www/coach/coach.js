// One board's coach: hints, analysis, autoplay and reviews.
import css from "#coach-css";
import { Analysis } from "./analysis.js";
import { Autoplay } from "./autoplay.js";
import { Commentary } from "./commentary.js";
import { showHint, showNote } from "./hint.js";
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
  const reviewDialog = new ReviewDialog(port, ask, commentary);
  port.addStyles(css);

  /** @param {number} ticket */
  const timing = (ticket) => port.query((game) => game.timing(ticket));

  /**
   * Where the player has moved on, they are told that that is why nothing comes.
   * @param {number} ticket
   */
  function isStillWanted(ticket) {
    if (timing(ticket) === "tooLate") showNote(port, line, () => t("dropped"));
    return timing(ticket) === "inTime";
  }

  /** @param {import("#element").View} view */
  function askForHint({ ticket, state: { cells, goal } }) {
    const onWait = () =>
      timing(ticket) === "inTime" && showNote(port, line, () => t("expertLoading"));
    return ask({ type: "hint", cells, goal }, { onWait });
  }

  /** @param {import("#coach").Hint} hint */
  function give(hint) {
    showHint(port, line, hint);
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
      if (task === "review") return isStillWanted(ticket) && reviewDialog.open();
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
        port.send({ type: "consult" });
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
