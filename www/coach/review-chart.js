// The review's chart. It is a slider over the game's boards.
import { h } from "../view/dom.js";
import { figureWords, measureName } from "./reasons.js";
import { commentAt } from "./review.js";
import { reviewPlot } from "./review-plot.js";

/** A pointer this near a turning point means that one, in CSS pixels. */
const PIN_REACH = 8;

/**
 * @param {import("./words.js").Words} t
 * @param {import("./review.js").Review} review
 * @param {object} actions
 * @param {(cursor: number) => void} actions.choose
 * @param {(cursor: number) => void} actions.browse the slider has been moved by key
 */
export function reviewChart(t, review, { choose, browse }) {
  const { outlook, turningPoints, stretches } = review;
  const last = outlook.length - 1;
  const plot = reviewPlot(t, review);
  const caption = h("p", { class: "note" }, t("chartHow"));
  const legend = review.cornerless.length > 0 && h("p", { class: "legend note" }, t("cornerless"));
  /**
   * The one on the board.
   * @type {number | undefined}
   */
  let shown;

  /** @param {number} at */
  const comment = (at) => {
    const [grade, reason] = commentAt(t, review, at);
    // The room that is drawn is a mean over several moves.
    const { measure } = stretches.filter(({ from }) => from <= at).at(-1) ?? stretches[0];
    return [grade, t.join(measure.kind !== "room" && figureWords(t, measure, outlook[at]), reason)];
  };
  /** @param {number} at */
  const preview = (at) => {
    const [grade, reason] = comment(at);
    caption.replaceChildren(h("b", {}, grade), " ", reason);
    Object.assign(slider, { valueAsNumber: at, ariaValueText: t.join(grade, reason) });
    plot.moveNeedle(at);
  };
  /** @param {Event} event */
  const pointedAt = (event) => {
    const { left, width } = plot.element.getBoundingClientRect();
    const across = (last * /** @type {MouseEvent} */ (event).clientX - last * left) / width;
    const pixels = (/** @type {number} */ at) => (Math.abs(at - across) * width) / last;
    const pinned = turningPoints.map(({ cursor }) => cursor);
    const touched = pinned.find((_, place) => event.target === plot.pins[place]);
    const [near] = pinned
      .filter((at) => pixels(at) < PIN_REACH)
      .sort((a, b) => pixels(a) - pixels(b));
    // Where many moves share a pixel, the worst of them is the one to see.
    const [worst] = plot.drawn
      .filter((at) => pixels(at) < 0.5)
      .sort((a, b) => outlook[a] - outlook[b]);
    return touched ?? near ?? worst ?? Math.min(Math.max(Math.round(across), 0), last);
  };

  /** @type {HTMLInputElement} */
  const slider = h("input", {
    type: "range",
    max: last,
    value: 0,
    "aria-label": t("chart"),
    "aria-valuetext": t.join(...comment(0)),
    oninput() {
      preview(slider.valueAsNumber);
      browse(slider.valueAsNumber);
    },
    onfocus: () => preview(slider.valueAsNumber),
    // A screen reader's "activate".
    onclick: () => choose(slider.valueAsNumber),
    onkey(event) {
      const pressed = /** @type {CustomEvent<KeyboardEvent>} */ (event).detail;
      if (pressed.key !== "Enter" && pressed.key !== " ") return;
      pressed.preventDefault();
      choose(slider.valueAsNumber);
    },
  });
  plot.element.addEventListener("pointermove", (event) => preview(pointedAt(event)));
  plot.element.addEventListener("pointerleave", () => shown !== undefined && preview(shown));
  plot.element.addEventListener("click", (event) => choose(pointedAt(event)));
  const title = stretches.length > 1 ? t("eachStage") : measureName(t, stretches[0].measure);
  return {
    element: h(
      "div",
      { class: "outlook" },
      h("h3", {}, title),
      slider,
      plot.element,
      legend,
      caption,
    ),
    /** @param {number} cursor of the replay on the board */
    follow(cursor) {
      shown = cursor;
      preview(cursor);
    },
  };
}
