// A hint: the best move and why, and a label on each move that says why when it is pressed.
import { h } from "../view/dom.js";
import { explain, figureWords, guideLink, tipFor } from "./reasons.js";
import { coachWords } from "./words.js";

/** @typedef {import("#coach").Way} Way */

/** @type {Way[]} */
const DIRECTIONS = ["up", "right", "down", "left"];
const VERDICTS = /** @type {const} */ ({
  best: "hintIs",
  fine: "fineMove",
  risky: "riskyMove",
  loses: "losesMove",
});

/**
 * What there is to say of each move of a hint.
 * @param {import("./words.js").Words} t
 * @param {import("#coach").Hint} hint
 */
export function hintWords(t, { suggestion: { best }, measure, choices, equal }) {
  const legal = DIRECTIONS.filter((direction) => choices[direction]);
  const choiceOf = (/** @type {Way} */ way) =>
    /** @type {import("#coach").Choice} */ (choices[way]);
  /** @param {Way} way */
  const verdictOn = (way) => {
    const { label, why } = choiceOf(way);
    const hasFault = label === "fine" && why?.reason.kind !== "asGood";
    return t(hasFault ? "nearly" : VERDICTS[label], t.way(way));
  };
  /** @param {Way} way */
  const reasonFor = (way) => {
    const choice = choiceOf(way);
    const isByFigure = ["chance", "points"].includes(`${choice.why?.reason.kind}`);
    const more = tipFor(t, way, choice) || (!isByFigure && figureWords(t, measure, choice.figure));
    const isNews = way === best && choice.why?.reason.kind !== "asGood";
    const tie = isNews && equal && t("equal", t.way(equal), t.way(best));
    return t.join(explain(t, way, choice.why), tie, more);
  };
  return { legal, choiceOf, verdictOn, reasonFor };
}

/**
 * @param {import("../port.js").CoachPort} port
 * @param {import("./line.js").CoachLine} line
 * @param {import("#coach").Hint} hint
 */
export function showHint(port, line, hint) {
  const [t, { best }] = [coachWords(port), hint.suggestion];
  // At the end of the player's own game, the result says so already.
  if (!best) return port.view().result || showNote(port, line, () => port.t("over"));
  const { legal, choiceOf, verdictOn, reasonFor } = hintWords(t, hint);
  let asked = best;
  /** @param {Way} direction */
  const marker = (direction) => {
    const kind = choiceOf(direction).label;
    const onclick = () => {
      asked = direction;
      line.reword();
      port.say(t.join(verdictOn(asked), reasonFor(asked)));
    };
    const text = t(`${kind}Label`);
    return {
      direction,
      kind,
      text,
      press: { onclick, name: t("whyLabel", t.way(direction), text) },
    };
  };
  line.show(
    () => {
      const link = guideLink(port, t, choiceOf(asked));
      return [h("p", {}, h("b", {}, verdictOn(asked)), " ", reasonFor(asked), link && " ", link)];
    },
    () => legal.map(marker),
  );
  const others = legal.filter((way) => way !== best).map(verdictOn);
  port.say(t.join(verdictOn(best), reasonFor(best), ...others));
}

/**
 * Why there is no hint, or none yet.
 * @param {import("../port.js").CoachPort} port
 * @param {import("./line.js").CoachLine} line
 * @param {() => string} text
 */
export function showNote(port, line, text) {
  line.show(() => [h("p", {}, text())]);
  port.say(text());
}
