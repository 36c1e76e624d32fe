import { part } from "./fixtures.js";

export const everyTile = (size) =>
  Array.from({ length: size * size }, (_, at) => 2 ** (1 + (at % 40))).join(" ");

export const tileColours = (game) =>
  part(game, "tile").evaluateAll((tiles) =>
    tiles.map((tile) => [getComputedStyle(tile).backgroundColor, getComputedStyle(tile).color]),
  );

const linear = (colour) =>
  colour
    .match(/\d+/g)
    .slice(0, 3)
    .map((byte) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4));
/** What each channel adds to brightness in typical vision, protanopia, deuteranopia and tritanopia. */
export const VISIONS = [
  [0.2126, 0.7152, 0.0722],
  [0.114, 0.7829, 0.1031],
  [0.2776, 0.667, 0.0554],
  [0.2111, 0.6994, 0.0895],
];

export function contrast(colours, vision = VISIONS[0]) {
  const light = colours.map((colour) =>
    linear(colour).reduce((sum, channel, at) => sum + channel * vision[at], 0.05),
  );
  return Math.max(...light) / Math.min(...light);
}
