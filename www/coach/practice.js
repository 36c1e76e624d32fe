// Boards on which to find a good move, one after another: a lesson's, or the player's mistakes.
import { button, h } from "../view/dom.js";
import { resultLine } from "../view/fields.js";
import { diagram } from "./diagram.js";
import { markers } from "./markers.js";
import { arrowButtons, listenForMoves } from "./practice-input.js";
import { cellsAtIssue, explain, meritWords, tipFor } from "./reasons.js";
import { coachWords } from "./words.js";

/** @typedef {import("#coach").Way} Way */

/** In milliseconds. A second press of Next within it was meant for the last exercise. */
const DOUBLE_TAP = 600;

/**
 * @param {import("../port.js").CoachPort} port
 * @param {object} set
 * @param {string} set.title
 * @param {import("#coach").Exercise[]} set.exercises
 * @param {(at: number) => string} set.about what stands above each board
 * @param {number} [set.at] the one to begin with
 * @param {(at: number) => unknown} [set.onSolved]
 * @param {() => unknown} set.onDone
 */
export function openPractice(port, { title, exercises, about, at = 0, onSolved, onDone }) {
  const t = coachWords(port);
  const preface = h("p", { class: "preface", id: "exercise" });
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
  const reveal = button(t("showMe"), () => attempt(exercises[at].best, true));
  let leftLastAt = -Infinity;
  const next = button("", () => {
    if (performance.now() - leftLastAt < DOUBLE_TAP) return;
    leftLastAt = performance.now();
    if (++at === exercises.length) return onDone();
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
    preface.textContent = about(at);
    next.textContent = t(at + 1 < exercises.length ? "next" : "done");
    board.replaceChildren(diagram(port, t("before"), exercises[at].cells));
    again.ariaDisabled = "true";
    tell("open", t("exercise", at + 1, exercises.length), t("practiceHow"));
  }

  /**
   * Every attempt is from the board before the move, whatever is shown.
   * @param {Way} direction
   */
  function attempt(direction, isRevealed = false) {
    const [{ choices, right }, name] = [exercises[at], t.way(direction)];
    const choice = choices[direction];
    if (!choice) {
      pose();
      return tell("open", port.t("blocked", name), t("tryAnother"));
    }
    const merit = right.includes(direction) ? choice.merit : null;
    const ringed = cellsAtIssue(direction, { ...choice, merit });
    board.replaceChildren(
      diagram(port, t("after", name), choice.cells, ringed),
      markers(Math.sqrt(choice.cells.length), [
        { direction, kind: merit ? "best" : "risky", text: "" },
      ]),
    );
    again.ariaDisabled = "false";
    if (!merit) return tell("wrong", t("wrong", name), explain(t, direction, choice.why, true));
    const detail = t.join(...meritWords(t, direction, merit), tipFor(t, direction, choice));
    tell("right", isRevealed ? t("bestMove", name) : t("right"), detail);
    if (!isRevealed) onSolved?.(at);
  }

  pose();
  const actions = h("div", { class: "row" }, again, reveal, next);
  const dialog = port.dialogs.open(
    title,
    preface,
    board,
    feedback,
    arrowButtons(t, attempt),
    actions,
  );
  dialog.classList.add("practice", "has-board");
  listenForMoves(port, dialog, board, attempt);
}
