// One turning point: the board, and what each move or the new tile made of it.
import { button, h, icon } from "../view/dom.js";
import { cellsAtIssue, diagram } from "./diagram.js";
import { why } from "./reasons.js";
import { coachWords } from "./words.js";

/** @typedef {import("#coach").Choice} Choice */

/**
 * @param {import("../port.js").Port} port
 * @param {import("./review.js").Review} review
 * @param {import("#coach").TurningPoint} point
 * @param {{ practise(): void, watch(): void, retry(): void }} actions
 */
export function reviewCard(port, review, point, { practise, watch, retry }) {
  const t = coachWords(port);
  const { number, lastNumber, played, best, choices, luck } = point;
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
  const playedCaption = t("playedWay", t.way(played));
  const playedFigure = figure(playedCaption, own.cells, cellsAtIssue(own), played);

  /** @param {import("#coach").BadLuck} luck */
  const badLuck = ({ cells, index, endsGame }) => {
    const size = Math.sqrt(cells.length);
    const place = [Math.floor(index / size) + 1, (index % size) + 1];
    const tile = t(endsGame ? "fatalTile" : "unluckyTile", cells[index], ...place);
    return {
      sentences: [t.join(t("notYourFault", t.way(played)), tile)],
      last: figure(t("newTile"), cells, [index]),
    };
  };
  const slip = () => {
    // Where no rule tells the two apart, "no simple reason" is said once.
    const merit = better.reason.kind !== "noSimpleReason" && why(t, better);
    return {
      sentences: [
        t.join(t("wasPlayed", t.way(played)), why(t, own)),
        t.join(t("wasBetter", t.way(best)), merit),
        lastNumber > number && t("slipsUntil", t.number(lastNumber)),
      ],
      last: figure(t("betterWay", t.way(best)), better.cells, [], best),
    };
  };
  const { sentences, last } = luck ? badLuck(luck) : slip();

  const id = `point-${number}`;
  const described = { "aria-describedby": id };
  const place = `${review.turningPoints.indexOf(point) + 1}`;
  return h(
    "li",
    { class: "point" },
    h(
      "h3",
      { id },
      h("span", { class: luck ? "pin luck" : "pin", "aria-hidden": "true" }, place),
      t("pointTitle", t.number(number), t(luck ? "badLuck" : own.grade)),
    ),
    h("div", { class: "story" }, ...sentences.map((text) => text && h("p", {}, text))),
    figure(t("before"), point.cells),
    playedFigure,
    last,
    h(
      "div",
      { class: "row" },
      !luck && button(t("practise"), practise, described),
      luck?.canRetry && button(t("retry"), retry, described),
      button(t("watch"), watch, described),
    ),
  );
}
