// The game as a line, with its turning points pinned. It is a slider over the game's boards.
import { h, svg } from "../view/dom.js";
import { figureText, figureWords, measureName } from "./reasons.js";
import { commentAt } from "./review.js";

const [WIDTH, HEIGHT, MARGIN] = [320, 112, 10];
/** Above the plot, for what it is of. */
const TITLE = 20;
/** What a stretch needs for its whole title, and for its tile alone. */
const [WORDS_WIDTH, TILE_WIDTH] = [135, 28];
/** A pointer this near a pin means that pin, in the chart's units. */
const PIN_REACH = 8;

/**
 * The boards to draw: the lowest and the highest in each unit of the width, since a crisis may last a single move.
 * @param {number[]} outlook
 */
function extremes(outlook) {
  const span = Math.ceil(outlook.length / WIDTH);
  const kept = new Set([0, outlook.length - 1]);
  for (let from = 0; from < outlook.length; from += span) {
    const figures = outlook.slice(from, from + span);
    for (const figure of [Math.min(...figures), Math.max(...figures)])
      kept.add(from + figures.indexOf(figure));
  }
  return [...kept].sort((a, b) => a - b);
}

/**
 * @param {import("./words.js").Words} t
 * @param {import("./review.js").Review} review
 * @param {(cursor: number) => void} choose
 */
export function reviewChart(t, review, choose) {
  const { outlook, turningPoints, stretches, milestones } = review;
  const last = outlook.length - 1;
  const x = (/** @type {number} */ at) => MARGIN + ((WIDTH - 2 * MARGIN) * at) / last;
  const height = (/** @type {number} */ figure) => HEIGHT - 2 - (HEIGHT - 2 - TITLE) * figure;
  const y = (/** @type {number} */ at) => height(outlook[at]);
  const pinned = turningPoints.map(({ cursor }) => cursor);
  const drawn = extremes(outlook);
  const line = drawn.map((at) => `${x(at).toFixed(1)},${y(at).toFixed(1)}`).join(" ");
  const scale = [0.5, 1].flatMap((figure) => [
    svg("line", { class: "rule", x2: WIDTH, y1: height(figure), y2: height(figure) }),
    svg(
      "text",
      { x: MARGIN + 2, y: height(figure) + 11 },
      figureText(t, stretches[0].measure, figure),
    ),
  ]);
  const tiles = milestones.flatMap(([at, tile], place) => [
    svg("line", { class: "rule", x1: x(at), x2: x(at), y1: TITLE, y2: HEIGHT }),
    x(at) - x(milestones[place - 1]?.[0] ?? 0) > TILE_WIDTH &&
      svg("text", { x: x(at) - 2, y: HEIGHT - 6, "text-anchor": "end" }, t.tile(tile)),
  ]);
  const titles = stretches.flatMap(({ from, measure }, place) => {
    const width = x(stretches[place + 1]?.from ?? last) - x(from);
    const words =
      width < WORDS_WIDTH ? "tile" in measure && t.tile(measure.tile) : measureName(t, measure);
    return [
      place > 0 && svg("line", { class: "rule", x1: x(from), x2: x(from), y2: HEIGHT }),
      width > TILE_WIDTH && svg("text", { x: x(from) + 2, y: 13 }, words),
    ];
  });
  const pins = pinned.map((at, place) =>
    svg(
      "g",
      {
        class: turningPoints[place].luck ? "pin luck" : "pin",
        transform: `translate(${x(at)} ${Math.min(y(at), HEIGHT - MARGIN)})`,
      },
      svg("circle", { r: 8 }),
      svg("text", { y: 3.6 }, `${place + 1}`),
    ),
  );
  const needle = svg("line", { y2: HEIGHT, visibility: "hidden" });
  const caption = h(
    "p",
    { class: "note" },
    t(stretches.at(-1)?.measure.kind === "makes" ? "chartHow" : "plainChartHow"),
  );

  const cursor = () => slider.valueAsNumber;
  const comment = () => {
    const at = slider.valueAsNumber;
    const [grade, reason] = commentAt(t, review, cursor());
    const { measure } = stretches.filter(({ from }) => from <= at).at(-1) ?? stretches[0];
    return [grade, t.join(figureWords(t, measure, outlook[at]), reason)];
  };
  const describe = () => {
    slider.ariaValueText = t.join(...comment());
  };
  const preview = () => {
    const [grade, reason] = comment();
    caption.replaceChildren(h("b", {}, grade), " ", reason);
    needle.setAttribute("transform", `translate(${x(slider.valueAsNumber)})`);
    needle.removeAttribute("visibility");
    describe();
  };
  /** @param {Event} event */
  const point = (event) => {
    const { left, width } = plot.getBoundingClientRect();
    const { clientX } = /** @type {MouseEvent} */ (event);
    const across = ((clientX - left) * WIDTH) / width;
    const distance = (/** @type {number} */ at) => Math.abs(x(at) - across);
    const [near] = pinned
      .filter((at) => distance(at) < PIN_REACH)
      .sort((a, b) => distance(a) - distance(b));
    // Two pins may stand one above the other.
    const touched = pinned.find((_, place) => event.composedPath().includes(pins[place]));
    // Where many moves share a unit, the worst of them is the one to see.
    const [worst] = drawn
      .filter((at) => distance(at) < 0.5)
      .sort((a, b) => outlook[a] - outlook[b]);
    const nearest = Math.round(((across - MARGIN) * last) / (WIDTH - 2 * MARGIN));
    slider.valueAsNumber = touched ?? near ?? worst ?? nearest;
    preview();
  };

  /** @type {HTMLInputElement} */
  const slider = h("input", {
    type: "range",
    max: last,
    value: 0,
    "aria-label": t("chart"),
    oninput: preview,
    onfocus: preview,
    // A screen reader's "activate".
    onclick: () => choose(cursor()),
    onkey(event) {
      const pressed = /** @type {CustomEvent<KeyboardEvent>} */ (event).detail;
      if (pressed.key !== "Enter" && pressed.key !== " ") return;
      pressed.preventDefault();
      choose(cursor());
    },
  });
  const plot = svg(
    "svg",
    {
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      "aria-hidden": "true",
      onpointermove: point,
      onclick(event) {
        point(event);
        choose(cursor());
      },
    },
    svg("polygon", { points: `${x(0)},${HEIGHT} ${line} ${x(last)},${HEIGHT}` }),
    svg("polyline", { points: line }),
    ...(review.rough ? [] : scale),
    ...titles,
    ...tiles,
    needle,
    ...pins,
  );
  describe();
  return h("div", { class: "outlook" }, h("div", {}, slider, plot), caption);
}
