// One turning point: the board, and what each move or the new tile made of it.
import { button, h, icon } from "../view/dom.js";
import { diagram } from "./diagram.js";
import { cellsAtIssue, explain, figureWords, guideLink, tipFor } from "./reasons.js";
import { coachWords } from "./words.js";

/** @typedef {import("#coach").Choice} Choice */

/**
 * An exercise keeps its answer until the player asks.
 * @param {import("../port.js").CoachPort} port
 * @param {import("./review.js").Review} review
 * @param {import("#coach").TurningPoint} point
 * @param {{ practise(): void, watch(): void, browse(): void, retry(): void }} actions
 */
export function reviewCard(port, review, point, { practise, watch, browse, retry }) {
  const t = coachWords(port);
  const { number, played, best, choices, measure, luck, isExercise } = point;
  const [own, better] = /** @type {Choice[]} */ ([choices[played], choices[best]]);
  /**
   * @param {string} caption
   * @param {number[]} cells
   * @param {number[]} [ringed]
   * @param {import("#coach").Way} [direction]
   */
  const figure = (caption, cells, ringed, direction) =>
    h(
      "div",
      { class: "figure" },
      diagram(port, caption, cells, ringed),
      h("span", { "aria-hidden": "true" }, direction && icon(direction), caption),
    );

  /** @param {import("#coach").BadLuck} luck */
  const badLuck = ({ cells, index, percent, endsGame }) => {
    const size = Math.sqrt(cells.length);
    const place = [Math.floor(index / size) + 1, (index % size) + 1];
    const tile = t(endsGame ? "fatalTile" : "unluckyTile", t.tile(cells[index]), ...place);
    return {
      why: h("p", {}, t.join(t("notYourFault", t.way(played)), tile, t("luckOdds", percent))),
      last: figure(t("newTile"), cells, [index]),
    };
  };
  const slip = () => {
    const words = t.join(explain(t, played, own.why), tipFor(t, best, better));
    return {
      why: h("p", { tabindex: -1 }, words, " ", guideLink(port, t, own)),
      last: figure(t("betterWay", t.way(best)), better.cells, [], best),
    };
  };
  const { why, last } = luck ? badLuck(luck) : slip();
  const playedCaption = t("playedWay", t.way(played));
  const answer = [why, figure(playedCaption, own.cells, cellsAtIssue(played, own), played), last];
  for (const part of answer) part.hidden = isExercise;

  const id = `point-${number}`;
  const described = { "aria-describedby": id };
  const reveal = () => {
    for (const part of answer) part.hidden = false;
    why.focus({ preventScroll: true });
    revealButton.remove();
  };
  const revealButton = button(t("showWhy"), reveal, described);
  const next = review.outlook[point.cursor + 1];
  const fall = figureWords(t, measure, better.figure, luck ? next : own.figure);
  return h(
    "li",
    {
      class: "point",
      onclick: ({ target }) => /** @type {Element} */ (target).closest("button,a") || browse(),
    },
    h(
      "h3",
      { id },
      h(
        "span",
        { class: luck ? "pin luck" : "pin", "aria-hidden": "true" },
        `${review.turningPoints.indexOf(point) + 1}`,
      ),
      t("pointTitle", number, t(luck ? "badLuck" : own.grade)),
    ),
    h(
      "div",
      { class: "story" },
      h("p", {}, t.join(!luck && t("wasPlayed", t.way(played)), fall)),
      why,
    ),
    figure(t("before"), point.cells),
    ...answer.slice(1),
    h(
      "div",
      { class: "row" },
      isExercise && button(t("practise"), practise, described),
      isExercise && revealButton,
      luck?.canRetry && button(port.t("playOn"), retry, described),
      button(t("watch"), watch, described),
    ),
  );
}
