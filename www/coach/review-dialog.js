// "Where did I go wrong?"
import { resultLine } from "../dialogs/dialog.js";
import { BoardView } from "../view/board.js";
import { button, h } from "../view/dom.js";
import { marker } from "./hint-view.js";
import { reviewChart } from "./review-chart.js";
import { coachWords } from "./words.js";

/** @typedef {import("../port.js").Port} Port */

/**
 * @param {Port} port
 * @param {import("./review-chart.js").TurningPoint} point
 * @param {import("./review-chart.js").Verdict} verdict
 * @param {{ number: number, retry: () => void }} move
 */
function turningPoint(port, { luck, cells }, verdict, { number, retry }) {
  const t = coachWords(port);
  const grade = /** @type {"inaccuracy" | "mistake" | "blunder"} */ (verdict.grade);
  const [played, best] = [port.t(verdict.played), port.t(verdict.best)];
  const percent = Math.round(100 * (luck ? verdict.misfortune : verdict.loss));
  const title = t(luck ? "luckAt" : `${grade}At`, number);
  const board = new BoardView({ role: "table", "aria-label": title }, false);
  board.paint({ size: Math.sqrt(cells.length), cells }, port.t("empty"));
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

/**
 * @param {Port} port
 * @param {(options: Parameters<import("./connection.js").Ask>[1]) => Promise<import("./review-chart.js").Report>} examine
 */
export async function openReview(port, examine) {
  const t = coachWords(port);
  const { state, replay } = port.view();
  const summary = resultLine();
  const progress = h("progress", { value: 0, "aria-label": t("reviewing") });
  const cancel = button(port.t("cancel"), () => dialog.close());
  const body = h("div", { class: "stack" }, progress, cancel);
  const dialog = port.dialogs.open(port.t("review"), summary, body);
  const closing = new AbortController();
  dialog.addEventListener("close", () => closing.abort());
  summary.textContent = t("reviewing");

  /** @param {number} share */
  const onProgress = (share) => {
    progress.value = share;
  };
  const report = await examine({ signal: closing.signal, onProgress }).catch(() => {
    summary.textContent = t("reviewFailed");
  });
  if (!report) return;
  const { accuracy, moves, turningPoints, rough } = report;
  if (cancel.matches(":focus")) dialog.querySelector("button")?.focus();
  if (moves.length === 0) {
    summary.textContent = t("noMoves");
    return body.remove();
  }

  const points = turningPoints.map((point) => {
    const retry = () =>
      port.dialogs.choose({ type: "revisit", cursor: point.at }, { type: "playOn" });
    const number = state.moves - (replay?.cursor ?? moves.length) + point.at + 1;
    return turningPoint(port, point, moves[point.at], { number, retry });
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
