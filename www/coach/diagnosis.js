// What a lost game's review begins with: one cause, its board, and one thing to do.
import { button, h } from "../view/dom.js";
import { diagram } from "./diagram.js";
import { markers } from "./markers.js";
import { explain } from "./reasons.js";
import { coachWords } from "./words.js";

/**
 * @param {import("../port.js").CoachPort} port
 * @param {import("#coach").Diagnosis} diagnosis
 * @param {{ browse(): void, retry(): void, learn(habit: import("#coach").Habit): void }} actions
 */
export function diagnosisCard(port, { habit, point }, { browse, retry, learn }) {
  const t = coachWords(port);
  const { cells, slip, best, choices } = point.board;
  const why = choices[slip]?.why ?? null;
  const cause =
    habit === "corner" && why?.reason.kind === "keepsCorner" ? "lost" : (habit ?? "other");
  const moves = markers(Math.sqrt(cells.length), [
    { direction: slip, kind: "risky", text: "" },
    { direction: best, kind: "best", text: "" },
  ]);
  const board = diagram(port, t("before"), cells, choices[best]?.merit?.sources);
  return h(
    "div",
    { class: "diagnosis" },
    h("h3", {}, t(`${cause}Diagnosis`, point.number)),
    h("div", { class: "moment", onclick: browse }, board, moves),
    h("p", {}, t.join(t("wasPlayed", t.way(slip)), explain(t, slip, why))),
    h(
      "div",
      { class: "row" },
      button(t("playFromThere"), retry, { class: "primary" }),
      habit && button(t("toLesson", t(`${habit}Lesson`)), () => learn(habit)),
    ),
  );
}
