// The board before each mistake, to try again. It sends the game no command.

import { button, h } from "../view/dom.js";
import { resultLine } from "../view/fields.js";
import { diagram } from "./diagram.js";
import { markers } from "./markers.js";
import { arrowButtons, listenForMoves } from "./practice-input.js";
import { cellsAtIssue, explain, tipFor } from "./reasons.js";
import { coachWords } from "./words.js";

/** @typedef {import("#coach").Way} Way */

/** In milliseconds. A second press of Next within it was meant for the last exercise. */
const DOUBLE_TAP = 600;

/**
 * @param {import("../port.js").CoachPort} port
 * @param {import("#coach").TurningPoint[]} points
 * @param {number} at the one to begin with
 * @param {() => void} backToReview
 */
export function openPractice(port, points, at, backToReview) {
  const t = coachWords(port);
  const where = h("p", { class: "note", id: "exercise" });
  const feedback = resultLine();
  feedback.id = "feedback";
  const board = h("div", {
    class: "exercise",
    role: "group",
    tabindex: 0,
    autofocus: true,
    "aria-labelledby": "exercise",
    "aria-describedby": "feedback",
  });
  const again = button(t("tryAgain"), () => {
    pose();
    board.focus();
  });
  const reveal = button(t("showMe"), () => attempt(points[at].best, true));
  let leftLastAt = -Infinity;
  const next = button("", () => {
    if (performance.now() - leftLastAt < DOUBLE_TAP) return;
    leftLastAt = performance.now();
    if (++at === points.length) return backToReview();
    pose();
    board.focus();
  });

  /**
   * @param {"open" | "right" | "wrong"} outcome
   * @param {string} verdict
   * @param {string} detail
   */
  function tell(outcome, verdict, detail) {
    feedback.dataset.outcome = outcome;
    feedback.replaceChildren(h("b", {}, verdict), " ", detail);
    again.classList.toggle("primary", outcome === "wrong");
    next.classList.toggle("primary", outcome === "right");
  }

  /** Shows the board before the move. */
  function pose() {
    const { number, cells, played } = points[at];
    where.textContent = t("exercise", at + 1, points.length, number);
    next.textContent = t(at + 1 < points.length ? "next" : "backToReview");
    board.replaceChildren(diagram(port, t("before"), cells));
    again.ariaDisabled = "true";
    tell("open", t("findBetter", t.way(played)), t("practiceHow"));
  }

  /**
   * Every attempt is from the board before the move, whatever is shown.
   * @param {Way} direction
   */
  function attempt(direction, isRevealed = false) {
    const [choice, name] = [points[at].choices[direction], t.way(direction)];
    if (!choice) {
      pose();
      return tell("open", port.t("blocked", name), t("tryAnother"));
    }
    const { cells, label, grade, isGood } = choice;
    const marker = { direction, kind: label, text: t(`${label}Label`) };
    board.replaceChildren(
      diagram(port, t("after", name), cells, cellsAtIssue(direction, choice)),
      markers(Math.sqrt(cells.length), [marker]),
    );
    again.ariaDisabled = "false";
    const praise = grade !== "good" ? "rightBest" : label === "loses" ? "rightAsAny" : "rightGood";
    const blame = direction === points[at].played ? "wrongAgain" : "wrong";
    const verdict = isRevealed ? "hintIs" : isGood ? praise : blame;
    const detail = t.join(explain(t, direction, choice.why, !isGood), tipFor(t, direction, choice));
    tell(isGood ? "right" : "wrong", t(verdict, name), detail);
  }

  pose();
  const actions = h("div", { class: "row" }, again, reveal, next);
  const content = [where, board, feedback, arrowButtons(t, attempt), actions];
  const dialog = port.dialogs.open(t("practice"), ...content);
  dialog.classList.add("practice", "has-board");
  listenForMoves(port, dialog, board, attempt);
}
