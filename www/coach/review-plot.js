// Draws a game as a line, with its turning points pinned above it and its top tiles below.
// Places are percentages of the plot. Its words are HTML, which keeps its size as the plot stretches.
import { h, svg } from "../view/dom.js";
import { figureText } from "./reasons.js";

/** How many slices of the width are drawn. */
const SLICES = 300;
/** What keeps two pins apart on the narrowest phone, and two tiles' names. */
const [PIN_WIDTH, TILE_WIDTH] = [10, 18];

/**
 * The boards to draw: the lowest and the highest in each slice, since a crisis may last a single move.
 * @param {number[]} outlook
 */
function extremes(outlook) {
  const span = Math.ceil(outlook.length / SLICES);
  const kept = new Set([0, outlook.length - 1]);
  for (let from = 0; from < outlook.length; from += span) {
    const figures = outlook.slice(from, from + span);
    for (const figure of [Math.min(...figures), Math.max(...figures)])
      kept.add(from + figures.indexOf(figure));
  }
  return [...kept].sort((a, b) => a - b);
}

/** @param {number[]} places in order. Those that would touch are pushed apart */
function spread(places) {
  let least = 0;
  const rightward = places.map((place) => {
    least = Math.max(place, least) + PIN_WIDTH;
    return least - PIN_WIDTH;
  });
  return rightward.map((place, at) => Math.min(place, 100 - PIN_WIDTH * (places.length - 1 - at)));
}

/**
 * @param {string} classes
 * @param {string} text
 * @param {"left" | "top"} side
 * @param {number} place
 */
function label(classes, text, side, place) {
  const node = h("span", { class: classes }, text);
  node.style[side] = `${place}%`;
  return node;
}

/**
 * @param {import("./words.js").Words} t
 * @param {import("./review.js").Review} review
 */
export function reviewPlot(t, { outlook, turningPoints, stretches, milestones, cornerless }) {
  const x = (/** @type {number} */ at) => (100 * at) / (outlook.length - 1);
  const y = (/** @type {number} */ at) => 100 * (1 - outlook[at]);
  const drawn = extremes(outlook);
  // One for each measure, since a line from one to the next would show a rise or fall that never was.
  const lines = stretches.flatMap(({ from }, place) => {
    const end = stretches[place + 1]?.from ?? outlook.length;
    const boards = [from, ...drawn.filter((at) => from < at && at < end)];
    const points = boards.map((at) => `${x(at).toFixed(2)},${y(at).toFixed(1)}`).join(" ");
    return [
      svg("polygon", { points: `${x(from)},100 ${points} ${x(boards.at(-1) ?? from)},100` }),
      svg("polyline", { points }),
    ];
  });
  const breaks = stretches
    .slice(1)
    .map(({ from }) => svg("line", { class: "break", x1: x(from), x2: x(from), y2: 100 }));
  const bands = cornerless.map(([from, to]) =>
    svg("rect", {
      x: x(from),
      width: x(Math.min(to + 1, outlook.length - 1)) - x(from),
      height: 100,
    }),
  );
  const rules = [0, 50].map((top) => svg("line", { class: "rule", x2: 100, y1: top, y2: top }));
  const scale = [0, 50].map((top) =>
    label("scale", figureText(t, stretches[0].measure, 1 - top / 100), "top", top),
  );
  let free = Infinity;
  const tiles = [...milestones].reverse().flatMap(([at, tile]) => {
    // An author's name for a tile has no room here.
    if (x(at) > free || x(at) < TILE_WIDTH / 3 || t.tile(tile) !== `${tile}`) return [];
    free = x(at) - TILE_WIDTH;
    return label("milestone", `${tile}`, "left", x(at));
  });
  const places = spread(turningPoints.map(({ cursor }) => x(cursor)));
  const pins = turningPoints.map(({ luck }, at) =>
    label(luck ? "pin luck" : "pin", `${at + 1}`, "left", places[at]),
  );
  const stems = turningPoints.map(({ cursor, luck }, at) =>
    svg("polyline", {
      class: luck ? "stem luck" : "stem",
      points: `${places[at]},-8 ${x(cursor)},0 ${x(cursor)},${y(cursor)}`,
    }),
  );
  const needle = svg("line", { class: "needle", y2: 100 });
  const element = h(
    "div",
    { class: "plot", "aria-hidden": "true" },
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      ...[...lines, ...bands, ...breaks, ...rules, ...stems, needle],
    ),
    ...[...scale, ...tiles, ...pins],
  );
  /** @param {number} at */
  const moveNeedle = (at) => needle.setAttribute("transform", `translate(${x(at)})`);
  return { element, pins, drawn, moveNeedle };
}
