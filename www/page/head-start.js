// A first visit has nothing to look up, so it plays on a small wasm with `Game` alone while the
// element's own is on its way. The element then deals the same game and is given the moves.
import init, { Game } from "#first-moves";
import wasm from "#first-moves-wasm";
import { listenForSwipes } from "../input/swipe.js";
import { attributesWith } from "../platform/attribute-names.js";
import { inflateWasm } from "../platform/base64.js";
import { browserStorage } from "../platform/storage.js";

/** @typedef {import("#element").Direction} Direction */

/** @type {Record<string, Direction | undefined>} */
const ARROWS = { ArrowUp: "up", ArrowRight: "right", ArrowDown: "down", ArrowLeft: "left" };

async function startGame() {
  await init({ module_or_path: inflateWasm(wasm) });
  return new Game({});
}

/**
 * @param {import("../types/2048.js").Game2048Element} element
 * @param {import("../port.js").Port} port
 */
export async function headStart(element, port) {
  const hasSaves = Object.keys(browserStorage() ?? {}).some((key) =>
    key.startsWith("game-2048:slot:"),
  );
  const isChosen =
    location.hash || attributesWith("game").some((name) => element.hasAttribute(name));
  const hasFaces = element.hasAttribute("labels") || element.querySelector("img");
  if (hasSaves || isChosen || hasFaces || port.look().diagram) return;
  // The element says why, when its own wasm fails too.
  const game = await startGame().catch(() => {});
  if (!game || port.view()) return;

  /** @type {Direction[]} */
  const moves = [];
  const push = (/** @type {Direction} */ direction) => {
    moves.push(direction);
    port.showHeadStart(game.slide(direction));
  };
  port.showHeadStart(game.state);

  const listening = new AbortController();
  const { signal } = listening;
  addEventListener(
    "keydown",
    (event) => {
      const direction = ARROWS[event.key];
      if (!direction || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      push(direction);
    },
    { signal },
  );
  listenForSwipes(port.stage, { board: port.stage, push }, signal);
  element.ready.catch(() => listening.abort());
  element.addEventListener(
    "game-change",
    ({ detail }) => {
      listening.abort();
      // Unless another tab has saved a game in the meantime.
      if (detail.seed === game.state.seed) for (const direction of moves) element.move(direction);
    },
    { signal },
  );
}
