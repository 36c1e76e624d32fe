// "Where did I go wrong?"
import { openDialog, resultLine, returnToBoard } from "../dialogs/dialog.js";
import { BoardView } from "../view/board.js";
import { button, h } from "../view/dom.js";
import { marker } from "./hint-view.js";
import { reviewChart } from "./review-chart.js";

/** @typedef {import("./coach.js").Coach} Coach */
/**
 * These three mirror the structs of `coach/src/review.rs`.
 * @typedef {import("../types/2048.js").GradedMove & { loss: number, misfortune: number, outlook: number }} Verdict
 * @typedef {{ at: number, luck: boolean, cells: number[] }} TurningPoint
 * @typedef {{ accuracy: number, moves: Verdict[], turningPoints: TurningPoint[], rough: boolean }} Report
 */

/**
 * @param {Coach} coach
 * @param {TurningPoint} point
 * @param {Verdict} verdict
 * @param {{ number: number, retry: () => void }} move
 */
function turningPoint({ t, table }, { luck, cells }, verdict, { number, retry }) {
  const [played, best] = [table.t(verdict.played), table.t(verdict.best)];
  const percent = Math.round(100 * (luck ? verdict.misfortune : verdict.loss));
  const title = t(luck ? "luckAt" : `${verdict.grade}At`, number);
  const board = new BoardView({ role: "table", "aria-label": title }, false);
  board.paint({ size: Math.sqrt(cells.length), cells }, table.t("empty"));
  const markers = h(
    "div",
    { class: "markers", "aria-hidden": "true" },
    marker(verdict.played, "✗", false),
    marker(verdict.best, "✓", true),
  );
  const id = `point-${number}-${luck}`;
  return h(
    "li",
    { class: "point" },
    h("div", { class: "diagram" }, board.element, !luck && markers),
    h(
      "div",
      {},
      h("p", { id }, h("b", {}, title), t(luck ? "unlucky" : "better", played, percent, best)),
      button(t("retry"), retry, { "aria-describedby": id }),
    ),
  );
}

/** @param {Coach} coach */
export async function openReview(coach) {
  const { t, table } = coach;
  table.stopPlayback();
  const { ranked, state, cursor } = table.view;
  const record = table.seat.share("replay");
  const summary = resultLine();
  const progress = h("progress", { value: 0, "aria-label": t("reviewing") });
  const cancel = button(table.t("cancel"), () => dialog.close());
  const body = h("div", { class: "stack" }, progress, cancel);
  const dialog = openDialog(table, table.t("review"), summary, body);
  const closing = new AbortController();
  dialog.addEventListener("close", () => closing.abort());
  summary.textContent = t("reviewing");

  /** @param {number} share */
  const onProgress = (share) => {
    progress.value = share;
  };
  const report = await coach.examine({ signal: closing.signal, onProgress }).catch(() => {
    summary.textContent = t("reviewFailed");
  });
  if (!report) return;
  const { accuracy, moves, turningPoints, rough } = report;
  if (table.frame.focused() === cancel) dialog.querySelector("button")?.focus();
  if (moves.length === 0) {
    summary.textContent = t("noMoves");
    return body.remove();
  }

  const points = turningPoints.map((point) => {
    const retry = () => {
      // From the record, since another tab may have changed the game behind this dialog.
      table.watch(record, ranked);
      table.seat.seek(point.at);
      returnToBoard(table, table.seat.playOn());
    };
    const number = state.moves - cursor + point.at + 1;
    return turningPoint(coach, point, moves[point.at], { number, retry });
  });
  summary.replaceChildren(
    h("b", { class: "accuracy" }, `${accuracy}%`),
    t("accuracy", moves.length),
  );
  body.replaceChildren(
    reviewChart(t, moves),
    points.length > 0 ? h("ul", {}, ...points) : h("p", {}, t("flawless")),
    h("p", { class: "note" }, t(rough ? "rough" : "method")),
  );
}
