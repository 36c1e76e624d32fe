/**
 * @param {import("#element").View} view
 * @returns {import("../types/2048.js").ElementState}
 */
export function publicState({ state, best }) {
  // With copies, so that nothing which the page does to a state reaches us.
  return { ...state, cells: [...state.cells], spawn: state.spawn && { ...state.spawn }, best };
}

/** The element's events. They go out in order, even when a listener causes more. */
export class Events {
  #element;
  /** @type {CustomEvent[]} */
  #queue = [];
  /** Until the game is ready or has failed, since a listener may call its methods. */
  isHeld = true;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
  }

  /**
   * @param {import("#element").Event | "error"} name
   * @param {unknown} detail
   */
  add(name, detail) {
    this.#queue.push(new CustomEvent(`game-${name}`, { detail, bubbles: true, composed: true }));
  }

  dispatch() {
    if (this.isHeld) return;
    for (let event = this.#queue.shift(); event; event = this.#queue.shift()) {
      this.#element.dispatchEvent(event);
    }
  }
}
