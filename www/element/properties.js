// Each attribute is a property too, which is what frameworks set.
import { ATTRIBUTES } from "../platform/attribute-names.js";
import { setAttribute } from "../view/dom.js";

/** Every element has `lang` and `dataset` already. */
const REFLECTED = ATTRIBUTES.filter((name) => name !== "lang" && name !== "data-controls");

/**
 * `tsc` refuses an attribute that the public types lack.
 * @param {(typeof REFLECTED)[number]} name
 * @returns {keyof import("../types/2048.js").AttributeProperties}
 */
const propertyFor = (name) => (name === "share-url" ? "shareUrl" : name);

/** @param {object} prototype */
export function reflect(prototype) {
  for (const name of REFLECTED) {
    Object.defineProperty(prototype, propertyFor(name), {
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
    if (!REFLECTED.some((name) => propertyFor(name) === property)) continue;
    Reflect.deleteProperty(element, property);
    Reflect.set(element, property, value);
  }
}
