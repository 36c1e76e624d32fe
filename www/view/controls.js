// Buttons and labels that stay on screen, and so must follow a change of language.
import { h, icon, setText } from "./dom.js";

/** @typedef {Parameters<import("../platform/strings.js").Translate>[0]} Key */

export class Controls {
  #t;
  #send;
  /** @type {(() => void)[]} */
  #writers = [];

  /**
   * @param {import("../platform/strings.js").Translate} t
   * @param {import("./dom.js").Send} send
   */
  constructor(t, send) {
    this.#t = t;
    this.#send = send;
  }

  /**
   * @template {HTMLElement} T
   * @param {T} node
   * @param {Key} key
   */
  label(node, key) {
    this.#writers.push(() => setText(node, this.#t(key)));
    return node;
  }

  /**
   * @param {Key} key
   * @param {import("#element").Command | (() => unknown)} action
   * @param {{ icon?: import("./dom.js").IconName, class?: string, part?: string }} [options]
   *   an `icon` in place of the text, and attributes
   */
  button(key, action, { icon: name, ...attributes } = {}) {
    const onclick = typeof action === "function" ? action : () => this.#send(action);
    const button = h("button", { onclick, ...attributes });
    if (!name) return this.label(button, key);
    button.append(icon(name));
    this.#writers.push(() => {
      button.ariaLabel = button.title = this.#t(key);
    });
    return button;
  }

  translate() {
    for (const write of this.#writers) write();
  }
}
