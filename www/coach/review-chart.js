// The game as a line: how good the board was at each move, with mistakes and bad luck marked.
import { h, svg } from "../view/dom.js";

/**
 * These three mirror the structs of `coach/src/review.rs`.
 * @typedef {import("../types/2048.js").GradedMove & { loss: number, misfortune: number, outlook: number }} Verdict
 * @typedef {{ at: number, luck: boolean, cells: number[] }} TurningPoint
 * @typedef {{ accuracy: number, moves: Verdict[], turningPoints: TurningPoint[], rough: boolean }} Report
 */

const [WIDTH, HEIGHT, MARGIN] = [320, 90, 6];
const MOST_MARKS = 40;

/** Marks differ in shape as well as colour. */
const MARKS = {
  blunder: "m0-5.5 5.5 5.5-5.5 5.5-5.5-5.5z",
  mistake: "m-3.5 0a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0",
  luck: "m-4.5-4h9l-4.5 8z",
};

/**
 * @param {keyof typeof MARKS} kind
 * @param {number} x
 * @param {number} y
 */
function mark(kind, x, y) {
  return svg("path", { class: kind, d: `M${x} ${y}${MARKS[kind]}` });
}

/**
 * @param {import("./words.js").Words} t
 * @param {Verdict[]} moves
 */
export function reviewChart(t, moves) {
  const highest = moves.reduce((most, move) => Math.max(most, move.outlook), 1);
  /** @type {(at: number) => [number, number]} */
  const point = (at) => [
    MARGIN + ((WIDTH - 2 * MARGIN) * at) / Math.max(1, moves.length - 1),
    HEIGHT - MARGIN - ((HEIGHT - 2 * MARGIN) * moves[at].outlook) / highest,
  ];
  const stride = Math.ceil(moves.length / WIDTH);
  const drawn = [...moves.keys()].filter((at) => (moves.length - 1 - at) % stride === 0);
  const line = drawn.map(point).join(" ");

  const marked = moves.flatMap(({ grade, loss, misfortune }, at) => {
    const slip =
      grade === "blunder" || grade === "mistake" ? [{ kind: grade, harm: loss, at }] : [];
    return misfortune
      ? [...slip, { kind: /** @type {const} */ ("luck"), harm: misfortune, at }]
      : slip;
  });
  const worst = marked.sort((a, b) => a.harm - b.harm).slice(-MOST_MARKS);
  const inaccuracies = moves.filter(({ grade }) => grade === "inaccuracy").length;
  const kinds = /** @type {(keyof typeof MARKS)[]} */ (Object.keys(MARKS));
  const legend = kinds.map((kind) => {
    const symbol = svg("svg", { viewBox: "-6 -6 12 12", "aria-hidden": "true" }, mark(kind, 0, 0));
    return h("span", {}, symbol, t(kind, marked.filter((mark) => mark.kind === kind).length));
  });
  return h(
    "div",
    { class: "outlook" },
    svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": t("outlook") },
      svg("polygon", { points: `${MARGIN},${HEIGHT} ${line} ${WIDTH - MARGIN},${HEIGHT}` }),
      svg("polyline", { points: line }),
      ...worst.map(({ kind, at }) => mark(kind, ...point(at))),
    ),
    h("p", { class: "note" }, t("prospects")),
    h("p", {}, ...legend, h("span", {}, t("inaccuracy", inaccuracies))),
  );
}
