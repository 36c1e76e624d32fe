// One turning point: the board, and what each move or the new tile made of it.
import { button, h, icon } from "../view/dom.js";
import { diagram } from "./diagram.js";
import { cellsAtIssue, explain, figureWords, tipFor } from "./reasons.js";
import { coachWords } from "./words.js";

/** @typedef {import("#coach").Choice} Choice */

/**
 * @param {import("../port.js").CoachPort} port
 * @param {import("./review.js").Review} review
 * @param {import("#coach").TurningPoint} point
 * @param {{ watch(): void, browse(): void, retry(): void }} actions
 */
export function reviewCard(port, review, point, { watch, browse, retry }) {
  const t = coachWords(port);
  const { number, measure, luck } = point;
  const { cells, slip: played, best, choices } = point.board;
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
      why: t.join(t("notYourFault", t.way(played)), tile, t("luckOdds", percent)),
      last: figure(t("newTile"), cells, [index]),
    };
  };
  const slip = () => ({
    why: t.join(
      explain(t, played, own.why),
      better.tip?.kind === "givesUpCorner" && tipFor(t, best, better),
    ),
    last: figure(t("betterWay", t.way(best)), better.cells, cellsAtIssue(best, better), best),
  });
  const { why, last } = luck ? badLuck(luck) : slip();

  const id = `point-${number}`;
  const described = { "aria-describedby": id };
  const next = luck ? review.outlook[point.cursor + 1] : own.figure;
  const place = `${review.turningPoints.indexOf(point) + 1}`;
  return h(
    "li",
    {
      class: "point",
      onclick: ({ target }) => /** @type {Element} */ (target).closest("button") || browse(),
    },
    h(
      "h3",
      { id },
      h("span", { class: luck ? "pin luck" : "pin", "aria-hidden": "true" }, place),
      t("pointTitle", number, t(luck ? "badLuck" : own.grade)),
    ),
    h(
      "div",
      { class: "story" },
      h("p", {}, why),
      measure && h("p", { class: "note" }, figureWords(t, measure, better.figure, next)),
    ),
    figure(t("before"), cells),
    figure(t("playedWay", t.way(played)), own.cells, luck ? [] : cellsAtIssue(played, own), played),
    last,
    h(
      "div",
      { class: "row" },
      luck?.canRetry && button(t("playFromThere"), retry, described),
      button(t("watch"), watch, described),
    ),
  );
}
