// Asks Rust about a board, a replay or a puzzle, by giving it to an element that saves nothing.
import { h } from "../../view/dom.js";

/** @typedef {import("../../types/2048.js").Game2048Element} Game2048Element */

/**
 * @param {Record<string, string>} attributes
 * @param {Node[]} children
 */
export function trialGame(attributes, ...children) {
  // With this `id`, a share link in the page's address is not one that it made.
  const game = h("game-2048", { ...attributes, id: "trial", save: "off" }, ...children);
  // Its events are not the page's.
  for (const type of ["game-change", "game-error"]) {
    game.addEventListener(type, (event) => event.stopPropagation());
  }
  return game;
}

/**
 * @template Answer
 * @param {Record<string, string>} attributes
 * @param {(game: Game2048Element, view: import("#element").View) => Answer} question
 */
export async function ask(attributes, question) {
  const game = trialGame({ ...attributes, hidden: "" });
  document.body.append(game);
  try {
    await game.ready;
    return question(game, Reflect.get(game, Symbol.for("game-2048.port")).view());
  } finally {
    game.remove();
  }
}
