// The game as a line, with its turning points pinned. It is a slider over the game's boards.
import { h, svg } from "../view/dom.js";
import { commentAt } from "./review.js";

const [WIDTH, HEIGHT, MARGIN] = [320, 96, 10];
/** A pointer this near a pin means that pin, in the chart's units. */
const PIN_REACH = 8;

/**
 * @param {import("./words.js").Words} t
 * @param {import("./review.js").Review} review
 * @param {(cursor: number) => void} choose
 */
export function reviewChart(t, review, choose) {
  const { outlook, firstCursor, turningPoints } = review;
  const last = outlook.length - 1;
  const highest = Math.max(...outlook) || 1;
  const x = (/** @type {number} */ at) => MARGIN + ((WIDTH - 2 * MARGIN) * at) / last;
  const y = (/** @type {number} */ at) =>
    HEIGHT - 2 - ((HEIGHT - 2 - MARGIN) * outlook[at]) / highest;
  const stride = Math.ceil(last / WIDTH);
  const pinned = turningPoints.map(({ cursor }) => cursor - firstCursor);
  const line = [...outlook.keys()]
    .filter((at) => at % stride === 0 || at === last || pinned.includes(at))
    .map((at) => `${x(at)},${y(at)}`)
    .join(" ");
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
  const caption = h("p", { class: "note" }, t("chartHow"));

  const cursor = () => firstCursor + slider.valueAsNumber;
  const describe = () => {
    slider.ariaValueText = t.join(...commentAt(t, review, cursor()));
  };
  const preview = () => {
    const [grade, reason] = commentAt(t, review, cursor());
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
    slider.valueAsNumber =
      touched ?? near ?? Math.round(((across - MARGIN) * last) / (WIDTH - 2 * MARGIN));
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
    needle,
    ...pins,
  );
  describe();
  return h("div", { class: "outlook" }, h("div", {}, slider, plot), caption);
}
