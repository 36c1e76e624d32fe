// For tests that need no browser. The `test` of `fixtures.js` always launches one.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Game, preview } from "../../dist/game.js";
import { ROOT } from "../../xtask/shell.js";

export { expect, test } from "@playwright/test";
export { Game, preview, ROOT };
export const DIRECTIONS = ["up", "right", "down", "left"];

/** Plays the four directions in turn. */
export function cycled(options, moves) {
  const game = new Game(options);
  for (let turn = 0, now = game.state; now.moves < moves && !now.over; turn++) {
    now = game.slide(DIRECTIONS[turn % 4]);
  }
  return game;
}

export function jsonLines(path) {
  return readFileSync(join(ROOT, "tests", path), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
