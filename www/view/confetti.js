// The celebration: little tiles burst from the one that won.
import { h } from "./dom.js";

const MILLISECONDS = 1500;

/**
 * @param {HTMLElement} stage
 * @param {import("#element").State} state
 * @param {number} pieces
 */
export function celebrate(stage, { cells, size }, pieces) {
  const index = cells.indexOf(Math.max(...cells));
  const centre = (/** @type {number} */ line) => (100 * (line + 0.5)) / size;
  const [x, y] = [centre(index % size), centre(Math.floor(index / size))];
  const layer = stage.appendChild(h("div", { class: "confetti" }));
  for (let count = 0; count < pieces; count++) {
    const piece = layer.appendChild(h("i", { class: `rank-${count % 3 ? 4 + (count % 7) : 11}` }));
    // Toward anywhere on the board, since the winning tile is usually in a corner.
    const [across, down] = [100 * Math.random(), 80 * Math.random()];
    const flight = {
      left: [`${x}%`, `${across}%`, `${across}%`],
      top: [`${y}%`, `${down}%`, `${down + 25}%`],
      rotate: ["0deg", `${720 * Math.random()}deg`],
      opacity: [1, 1, 0],
      easing: ["cubic-bezier(.1,.9,.3,1)", "ease-in"],
    };
    piece.animate(flight, MILLISECONDS).onfinish = () => layer.remove();
  }
}
