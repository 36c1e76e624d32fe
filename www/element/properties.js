// Each attribute is a property too, which is what frameworks set.
import { setAttribute } from "../view/dom.js";

/** @type {string[]} */
const properties = [];

/** @param {{ prototype: object, observedAttributes: string[] }} elementClass */
export function reflect({ prototype, observedAttributes }) {
  for (const name of observedAttributes.filter((name) => name !== "lang")) {
    const property = name.replace("-url", "Url");
    properties.push(property);
    Object.defineProperty(prototype, property, {
      configurable: true,
      get() {
        return this.getAttribute(name);
      },
      set(value) {
        setAttribute(this, name, value === false ? null : (value ?? null));
      },
    });
  }
}

/**
 * A property that was set before the script ran would hide ours.
 * @param {Element} element
 */
export function adoptEarlyProperties(element) {
  for (const [property, value] of Object.entries(element)) {
    if (!properties.includes(property)) continue;
    Reflect.deleteProperty(element, property);
    Reflect.set(element, property, value);
  }
}
