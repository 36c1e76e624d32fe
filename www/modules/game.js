// The entry of `game.js`.
import { Game, initSync, preview as previewNumbers } from "#game";
import wasm from "#game-wasm";
import { fromBase64 } from "../platform/base64.js";
import { numbersOf } from "./cells.js";
import { newError } from "./objects.js";

initSync({ module: fromBase64(wasm) });

// The bindings would throw from inside wasm, which loses a piece of its stack each time.
const refuse = () => {
  throw newError("freed", "This game has been freed.");
};
const FREED = Object.create(Game.prototype, {
  ...Object.fromEntries(["slide", "undo", "redo"].map((name) => [name, { value: refuse }])),
  state: { get: refuse },
  record: { get: refuse },
  free: { value() {} },
});

const { free } = Game.prototype;
Game.prototype.free = function () {
  free.call(this);
  Object.setPrototypeOf(this, FREED);
};
if (Symbol.dispose) {
  Game.prototype[Symbol.dispose] = function () {
    this.free();
  };
}

/** @type {typeof import("../types/game.js").preview} */
export function preview(cells, direction) {
  return previewNumbers(numbersOf(cells), direction);
}

export { Game };
