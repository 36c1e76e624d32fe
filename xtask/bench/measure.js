import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../shell.js";

/**
 * Checkouts to measure beside this one.
 * @typedef {object} Peers
 * @property {string} [original] Gabriele Cirulli's game
 * @property {string} [baseline] another version of this project, built
 */

export const DIRECTIONS = ["up", "right", "down", "left"];

/**
 * @param {string} name
 * @param {string} figure
 */
export function report(name, figure) {
  console.log(`${name.padEnd(62)} ${figure}`);
}

/** @param {number} milliseconds */
export function ms(milliseconds) {
  return `${Number(milliseconds.toPrecision(2))} ms`;
}

/** @param {() => unknown} work */
export function time(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/**
 * @param {number[]} values
 * @param {number} share
 */
export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
}

/** @param {number[]} values */
export function median(values) {
  return percentile(values, 0.5);
}

/** @param {() => unknown} work */
export function medianTime(work) {
  return median(Array.from({ length: 5 }, () => time(work)));
}

/** @param {number} ratio */
export function times(ratio) {
  return `${ratio.toFixed(2)}×`;
}

/**
 * @param {string} name a module of `dist/`
 * @param {string} checkout
 */
export function importBuilt(name, checkout = ROOT) {
  return import(pathToFileURL(join(checkout, "dist", name)).href);
}

/**
 * The record of the first game that survives `moves` moves of the four directions in turn.
 * @param {number} size
 * @param {number} moves
 */
export async function longRecord(size, moves) {
  const { Game } = await importBuilt("game.js");
  for (let seed = 0; ; seed++) {
    const game = new Game({ size, seed: `bench-${seed}` });
    for (let turn = 0, { state } = game; !state.over; turn++) {
      state = game.slide(DIRECTIONS[turn % 4]);
      if (state.moves === moves) return /** @type {string} */ (game.record);
    }
  }
}
