// Whether the page around a board is dark. Its text tells, whatever its background is made of.
import { h } from "./dom.js";

export class Surroundings {
  /** It takes the page's text colour, and has a transition so that any change of that is an event. */
  element = h("i", { class: "probe" });

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.element.addEventListener("transitionend", (event) => {
      event.stopPropagation();
      onChange();
    });
  }

  isDark() {
    // The style sheet has it as `color(srgb …)`, or in an older browser as `rgb(…)`.
    const { color } = getComputedStyle(this.element);
    const [red, green, blue] = (color.match(/-?[\d.]+(e-?\d+)?/g) ?? []).map(Number);
    return 0.3 * red + 0.6 * green + 0.1 * blue > (color.startsWith("rgb") ? 127 : 0.5);
  }
}
