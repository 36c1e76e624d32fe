/**
 * Hands a part to the element's script, which has run just before. On a server there is no element.
 * @template {keyof Parts} Name
 * @param {Name} name
 * @param {Parts[Name]} value
 */
export function deliver(name, value) {
  const element = globalThis.customElements?.get("game-2048");
  if (element) Reflect.get(element, Symbol.for("game-2048.receive"))?.(BUILD, name, value);
}
