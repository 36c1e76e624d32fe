// Buttons and labels that stay on screen, and so must follow a change of language.
import { h, icon, setText } from "./dom.js";

/** @typedef {Parameters<import("../platform/strings.js").Translate>[0]} Key */
/** @typedef {import("#element").Command | (() => unknown)} Action */
/** @typedef {import("./dom.js").Attributes} Attributes */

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
   * @param {Action} action
   * @param {Attributes} attributes
   * @param {Node[]} children
   */
  #create(action, attributes, ...children) {
    const onclick = typeof action === "function" ? action : () => this.#send(action);
    return h("button", { onclick, ...attributes }, ...children);
  }

  /**
   * @param {Key} key
   * @param {Action} action
   * @param {Attributes} [attributes]
   */
  button(key, action, attributes = {}) {
    return this.label(this.#create(action, attributes), key);
  }

  /**
   * An icon alone.
   * @param {Key} key
   * @param {Action} action
   * @param {import("./dom.js").IconName} name
   */
  icon(key, action, name) {
    const button = this.#create(action, {}, icon(name));
    this.#writers.push(() => {
      button.ariaLabel = button.title = this.#t(key);
    });
    return button;
  }

  /**
   * A quiet icon with its word under it.
   * @param {Key & import("./dom.js").IconName} key
   * @param {Action} action
   * @param {string} [classes]
   * @param {string} [part]
   */
  tool(key, action, classes = "", part = undefined) {
    const word = this.label(h("span"), key);
    return this.#create(action, { class: `quiet ${classes}`, part }, icon(key), word);
  }

  translate() {
    for (const write of this.#writers) write();
  }
}
