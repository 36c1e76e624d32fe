// What follows the element's own script in `2048.js`. The one-file page has each as a script of
// its own, in the order of need, so that the game starts before all of them have come.

/** @template Value */
class Part {
  /** @type {Value | undefined} */
  #value;
  /** @type {(value: Value) => void} */
  #resolve = () => {};
  /** @type {Promise<Value>} */
  arrival = new Promise((resolve) => {
    this.#resolve = resolve;
  });

  /** @param {Value} value */
  receive(value) {
    this.#value ??= value;
    this.#resolve(value);
  }

  /** @param {(value: Value) => unknown} use is called at once if the part is here, else when it comes */
  use(use) {
    if (this.#value) use(this.#value);
    else this.arrival.then(use);
  }
}

/** @type {{ [Name in keyof Parts]: Part<Parts[Name]> }} */
export const parts = { wasm: new Part(), languages: new Part(), dialogs: new Part() };

/**
 * `parts/deliver.js` calls this. A page may hold the scripts of two builds, and the first one wins.
 * @template {keyof Parts} Name
 * @param {string} build
 * @param {Name} name
 * @param {Parts[Name]} value
 */
export function receivePart(build, name, value) {
  if (build === BUILD) parts[name].receive(value);
}
