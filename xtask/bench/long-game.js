// A long game, as a 2048verse replay.
import { DIRECTIONS, importBuilt } from "./measure.js";

const DIGITS = `0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ${String.fromCharCode(
  ...Array.from({ length: 64 }, (_, at) => 0xc0 + at),
)}¤¾`;

/**
 * @param {string} direction
 * @param {{ index: number, value: number }} tile
 */
function entry(direction, { index, value }) {
  const way = ["up", "down", "left", "right"].indexOf(direction);
  const bits = way | ((value >> 2) << 2) | ((index % 4) << 4) | ((index >> 2) << 7) | (200 << 13);
  return [14, 7, 0].map((shift) => DIGITS[(bits >> shift) & 127]).join("");
}

/** The coach plays, with one move in 200 its second best. A lost game goes back, and gets other tiles. */
export async function longReplay(moves = 40_000) {
  const [{ Game }, { suggest }] = [await importBuilt("game.js"), await importBuilt("coach.js")];
  let game = new Game({ seed: "long" });
  /** @type {number[][]} */
  const boards = [game.state.cells];
  const opening = boards[0].flatMap((value, index) => (value ? entry("up", { index, value }) : []));
  const entries = [];
  for (let turn = 1; entries.length < moves; turn++) {
    const { values, best } = suggest(boards.at(-1), "quick");
    if (best) {
      const ranked = DIRECTIONS.filter((way) => values[way] !== null).sort(
        (a, b) => values[b] - values[a],
      );
      const way = (turn % 200 === 0 && ranked[1]) || best;
      const { cells, spawn } = game.slide(way);
      boards.push(cells);
      entries.push(entry(way, spawn));
    } else {
      entries.length = Math.max(0, entries.length - 5 * 2 ** (turn % 7));
      boards.length = entries.length + 1;
      game = Game.load(`${boards.at(-1)}`, { seed: `long-${turn}` });
    }
  }
  return `4x4-1_${opening.join("")}${entries.join("")}`;
}
