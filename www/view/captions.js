// The element's own children: a replay's captions or, if the game cannot start, all of them.
import { h } from "./dom.js";

/**
 * The captions for each `data-move`, as it is written.
 * @param {Element} element
 */
export function captionsOf(element) {
  /** @type {Map<string, Element[]>} */
  const captions = new Map();
  for (const child of element.children) {
    const move = child.getAttribute("data-move");
    if (move !== null) captions.set(move, [...(captions.get(move) ?? []), child]);
  }
  return captions;
}

export class Captions {
  /** All lie on top of each other, so that it is as tall as the tallest whichever one shows. */
  element = h("div", { class: "captions" });
  fallback = h("slot");
  #host;
  #announcer;
  /** @type {Element[][]} */
  #groups = [];
  /** @type {Element | undefined} */
  #shown;

  /**
   * @param {Element} host
   * @param {import("./announcer.js").Announcer} announcer
   */
  constructor(host, announcer) {
    this.#host = host;
    this.#announcer = announcer;
  }

  /** Slots leave the author's elements where they are, with their styles and listeners. */
  collect() {
    const { fallback } = this;
    // A browser without `assign` gives the children to the first slot anyway.
    if (fallback.parentNode)
      return fallback.assign?.(.../** @type {NodeListOf<Text>} */ (this.#host.childNodes));
    this.#groups = [...captionsOf(this.#host).values()];
    const slots = this.#groups.map((group) => {
      const slot = h("slot");
      slot.assign?.(...group);
      return slot;
    });
    this.element.replaceChildren(...slots);
  }

  /** @param {import("#element").View} view */
  paint({ captions, state }) {
    const index = captions?.shown ?? -1;
    const group = this.#groups[index] ?? [];
    for (const [at, slot] of [...this.element.children].entries()) {
      slot.classList.toggle("shown", at === index);
    }
    if (state.moved && group[0] !== this.#shown) {
      this.#announcer.say("", group.map((caption) => caption.textContent).join(" "));
    }
    this.#shown = group[0];
  }
}
