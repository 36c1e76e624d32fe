// A hint: the best move and why, and a word for each of the others.
import { h } from "../view/dom.js";
import { why } from "./reasons.js";
import { coachWords } from "./words.js";

/** @type {import("#coach").Way[]} */
const DIRECTIONS = ["up", "right", "down", "left"];

/**
 * @param {import("../port.js").Port} port
 * @param {import("./line.js").CoachLine} line
 * @param {import("#coach").Hint} hint
 */
export function showHint(port, line, { suggestion: { best }, choices }) {
  const t = coachWords(port);
  const choice = best && choices[best];
  // At the end of the player's own game, the result says so already.
  if (!choice) return port.view().result || showNote(port, line, port.t("over"));
  const moves = DIRECTIONS.flatMap((direction) => {
    const kind = choices[direction]?.label;
    return kind ? { direction, kind, text: t(`${kind}Label`) } : [];
  });
  const [verdict, reason] = [t("hintIs", t.way(best)), why(t, choice)];
  const others = moves
    .filter(({ direction }) => direction !== best)
    .map(({ direction, kind }) => t(`${kind}Move`, t.way(direction)));
  line.show([h("p", {}, h("b", {}, verdict), " ", reason)], moves);
  port.say(t.join(verdict, reason, ...others));
}

/**
 * Why there is no hint.
 * @param {import("../port.js").Port} port
 * @param {import("./line.js").CoachLine} line
 * @param {string} text
 */
export function showNote(port, line, text) {
  line.show([h("p", {}, text)]);
  port.say(text);
}
