// Puts Rust's reasons and tips into sentences.

/** @typedef {import("./words.js").Words} Words */
/** @typedef {import("#coach").Comparison} Comparison */

/**
 * The name of a reason's sentence, and what fills it after the better and the worse move.
 * @param {Words} t
 * @param {import("#coach").Reason} reason
 */
function sentence(t, reason) {
  const say =
    /** @type {<Key extends string>(key: Key, ...values: (string | number)[]) => [Key, ...(string | number)[]]} */ (
      (...parts) => parts
    );
  switch (reason.kind) {
    case "danger":
      return say(reason.moves > 1 ? "danger" : "dangerNow", ...reason.percents);
    case "endgame":
      return say(reason.kind, t.tile(reason.tile), ...reason.percents);
    case "block":
    case "shiftsBlock":
      return say(reason.kind, t.tile(reason.tile), reason.percent);
    case "wedge":
      return say("wedge", t.tile(reason.tile), ...reason.sides.map(t.tile));
    case "onEdge":
      return say("onEdge", t.tile(reason.tile), t(`${reason.side}Side`));
    case "firmEdge":
      return say("firmEdge", t(`${reason.side}Side`));
    case "link":
      return say("link", t.tile(reason.tile), t.tile(2 * reason.tile));
    case "room":
    case "ready":
      return say(reason.kind, ...reason.counts);
    case "pair":
      return say(reason.isMade ? "secondTile" : "pair", t.tile(reason.tile));
    case "judged":
    case "doomed":
    case "asGood":
      return say(reason.kind);
    default:
      return say(reason.kind, t.tile(reason.tile));
  }
}

/**
 * Why a move is better or worse than another, naming both.
 * @param {Words} t
 * @param {import("#coach").Way} direction the move in question
 * @param {Comparison | null} why
 * @param {boolean} hidesBetter as practice does, after a wrong try
 */
export function explain(t, direction, why, hidesBetter = false) {
  if (!why) return t("onlyMove");
  const [key, ...values] = sentence(t, why.reason);
  const moves = [t.way(why.better), t.way(why.worse)];
  const lure = why.lure && direction === why.worse && t("lure", t.way(direction), t.tile(why.lure));
  return t.join(
    lure || "",
    t(
      hidesBetter && key !== "asGood" && key !== "doomed" ? `${key}Fault` : key,
      ...moves,
      ...values,
    ),
  );
}

/**
 * What is said for a good move: its name, and then what it does.
 * @param {Words} t
 * @param {import("#coach").Way} direction
 * @param {import("#coach").Merit} merit
 * @returns {[string, string]}
 */
export function meritWords(t, direction, { kind, tile }) {
  return [t("hintWay", t.way(direction)), t(`${kind}Merit`, t.tile(tile), t.tile(2 * tile))];
}

/**
 * @param {Words} t
 * @param {import("#coach").Way} direction
 * @param {import("#coach").Choice} choice
 */
export function tipFor(t, direction, { tip }) {
  if (!tip) return "";
  const other =
    "squatter" in tip ? t.tile(tip.squatter) : "side" in tip ? t(`${tip.side}Side`) : "";
  return t(`${tip.kind}Tip`, t.tile(tip.tile), other, t.way(direction));
}

/**
 * What a figure is of.
 * @param {Words} t
 * @param {import("#coach").Measure} measure
 */
export function measureName(t, measure) {
  return t(`${measure.kind}Measure`, "tile" in measure ? t.tile(measure.tile) : "");
}

/**
 * Empty for the heuristic, which has no figure worth saying.
 * @param {Words} t
 * @param {import("#coach").Measure} measure
 * @param {number} figure
 */
export function figureText(t, measure, figure, decimals = 0) {
  if ("most" in measure) return t.number(Math.round(figure * measure.most));
  return measure.kind === "tidiness" ? "" : t.percent(figure, decimals);
}

/**
 * Such as "A practised player’s chance of 2048: 62% to 8%."
 * @param {Words} t
 * @param {import("#coach").Measure} measure
 * @param {number[]} figures one, or one before and one after
 */
export function figureWords(t, measure, ...figures) {
  const texts = figures.map((figure) => figureText(t, measure, figure));
  return (
    texts[0] && t(new Set(texts).size > 1 ? "fall" : "figure", measureName(t, measure), ...texts)
  );
}

/**
 * The cells of the board after a move that its merit or its fault is about.
 * @param {import("#coach").Way} direction
 * @param {import("#coach").Choice} choice
 */
export function cellsAtIssue(direction, { why, merit }) {
  return why?.worse === direction && "cells" in why.reason
    ? why.reason.cells
    : (merit?.cells ?? []);
}
