// What the coach's specs share.
import AxeBuilder from "@axe-core/playwright";
import { suggest } from "../../dist/coach.js";
import { DIRECTIONS, expect, Game } from "./fixtures.js";

export const load = (game, text) => game.evaluate((element, text) => element.load(text), text);
export const review = (game) => game.evaluate((element) => element.review());

/** Follows the teacher, but takes its worst move every so often. */
export function fallible(options, moves = Infinity) {
  const game = new Game(options);
  for (let now = game.state; now.moves < moves && !now.over; ) {
    const { values } = suggest(now.cells, "teach");
    const legal = DIRECTIONS.filter((way) => values[way] !== null);
    now = game.slide(
      legal.sort((a, b) => values[b] - values[a]).at(now.moves % 25 === 24 ? -1 : 0),
    );
  }
  return game;
}

export async function expectAccessible(page) {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(tags).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}
