// One board's coach: hints, autoplay and reviews.
import css from "#coach-css";
import { gameError } from "../platform/errors.js";
import { Autoplay } from "./autoplay.js";
import { Commentary } from "./commentary.js";
import { showHint, showNote } from "./hint.js";
import { CoachLine } from "./line.js";
import { reviewShownGame } from "./review.js";
import { ReviewDialog } from "./review-dialog.js";
import { coachWords } from "./words.js";

/**
 * @param {import("../port.js").Port} port
 * @param {import("./connection.js").Ask} ask
 * @returns {import("../port.js").Coach}
 */
export function createCoach(port, ask) {
  const line = new CoachLine(port);
  const autoplay = new Autoplay(port, line, () => advise("move"));
  const commentary = new Commentary(port, line);
  const reviewDialog = new ReviewDialog(port, ask, commentary);
  /** Counts boards, so that an answer about an earlier one is known to be stale. */
  let boardNumber = 0;
  let cells = "";
  /** Ends the reviews that are running when the element leaves the document. */
  let presence = new AbortController();
  port.addStyles(css);

  /**
   * Advice for the board on screen, or nothing if that changed in the meantime.
   * @template {"move" | "hint"} Type
   * @param {Type} type
   * @returns {Promise<import("./service.js").Answers[Type] | undefined>}
   */
  async function advise(type) {
    const asked = boardNumber;
    const advice = await ask({ type, cells: port.view().state.cells });
    if (asked === boardNumber && port.stage.isConnected) return advice;
  }

  /** @param {import("#coach").Hint} hint */
  function give(hint) {
    if (!autoplay.isRunning) showHint(port, line, hint);
    if (hint.suggestion.best) port.send({ type: "assist" });
    return hint.suggestion;
  }

  function showDropped() {
    const { playing, result } = port.view();
    if (!playing && !result) showNote(port, line, coachWords(port)("dropped"));
  }

  return {
    follow(view) {
      if (!port.stage.isConnected) {
        presence.abort(gameError(port.t, "not-ready"));
        presence = new AbortController();
      }
      const hasChanged = view.state.moved || cells !== `${view.state.cells}`;
      cells = `${view.state.cells}`;
      autoplay.follow(view);
      if (hasChanged) {
        boardNumber++;
        if (!autoplay.isRunning) line.hide();
        commentary.follow(view);
      }
      line.makeRoom();
    },

    // The player gets no hint about a board that they have left.
    showHint: () => advise("hint").then((hint) => (hint ? give(hint) : showDropped())),
    showDropped,

    // A script's is always about the board that is on screen when it resolves.
    async hint() {
      for (;;) {
        port.send({ type: "pause" });
        const hint = await advise("hint");
        if (hint) return give(hint);
      }
    },

    showReview: () => reviewDialog.open(),

    async review() {
      const review = await reviewShownGame(port, ask, { signal: presence.signal });
      return {
        accuracy: review.accuracy,
        moves: review.moves.map(({ played, best, grade }) => ({ played, best, grade })),
        turningPoints: review.turningPoints.map(({ number }) => review.earlierMoves + number),
      };
    },
  };
}
