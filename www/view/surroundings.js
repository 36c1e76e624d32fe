// The colours that reach a board from the page: that of its text, and those that the author names.
import { inkOn, lightOf, luminance } from "./colors.js";
import { h } from "./dom.js";

/** The tiles from 2 up that have a `--game-2048-tile-N`. */
const OWN_COLORS = 17;
/** Text between these luminances is found on both light and dark pages. */
const [DARK_TEXT, LIGHT_TEXT] = [0.1, 0.4];

export class Surroundings {
  #swatch = h("i");
  /** The text colour when the board was last styled. */
  #seen = "";
  /** It takes the page's text colour, and has a transition so that any change of that is an event. */
  element = h("i", { class: "probe" }, this.#swatch);

  /** @param {() => void} onChange */
  constructor(onChange) {
    // The animation is for a change that was made while the board was hidden.
    for (const type of ["transitionend", "animationend"]) {
      this.element.addEventListener(type, (event) => {
        event.stopPropagation();
        if (this.#seen !== getComputedStyle(this.element).color) onChange();
      });
    }
  }

  /**
   * The text tells, unless it is grey. A background may be an image, or still fading to its colour.
   * @param {Element} host
   */
  isDark(host) {
    const text = luminance(lightOf(this.element));
    if (text < DARK_TEXT || text > LIGHT_TEXT) return text > LIGHT_TEXT;
    /** @type {Element | null | undefined} */
    let node = host;
    for (; node; node = node.parentElement ?? /** @type {ShadowRoot} */ (node.parentNode)?.host) {
      const { backgroundColor } = getComputedStyle(node);
      const isOpaque = backgroundColor && !/rgba|\//.test(backgroundColor);
      if (isOpaque) return text >= luminance(this.resolve(backgroundColor));
    }
    return false;
  }

  /** @param {string} color in any of CSS's forms */
  resolve(color) {
    const { style } = this.#swatch;
    style.color = color;
    // A browser that refuses this has no colours but those of sRGB.
    style.color = `color-mix(in srgb, ${color}, ${color})`;
    return lightOf(this.#swatch);
  }

  /** The rules that make digits show on the author's own tile colours. */
  inkCss() {
    const style = getComputedStyle(this.element);
    this.#seen = style.color;
    const rules = Array.from({ length: OWN_COLORS }, (_, at) => {
      const own = style.getPropertyValue(`--game-2048-tile-${2 << at}`);
      return own && `.rank-${at + 1}{--own-ink:${inkOn(this.resolve(own))}}`;
    });
    return rules.join("");
  }
}
