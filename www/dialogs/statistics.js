// What Past games opens with.
import { rankClass } from "../view/board.js";
import { h, svg } from "../view/dom.js";

/** @typedef {import("../platform/strings.js").Translate} Translate */

const CHARTED_GAMES = 30;
const MOST_TOP_TILES = 6;

/**
 * @param {Translate} t
 * @param {number[]} scores oldest first
 */
function scoreChart(t, scores) {
  const most = Math.max(1, ...scores);
  const bars = scores.map((score, x) => {
    const height = Math.max(0.02, score / most);
    return svg("rect", { x: x + 0.1, y: 1 - height, width: 0.8, height });
  });
  const viewBox = `0 0 ${CHARTED_GAMES} 1`;
  const label = t("chart", scores.join(t("comma")));
  const attributes = { class: "chart", role: "img", "aria-label": label, viewBox };
  return svg("svg", { ...attributes, preserveAspectRatio: "none" }, ...bars);
}

/**
 * @param {Translate} t
 * @param {number[]} tops each game's top tile
 */
function topTiles(t, tops) {
  const values = [...new Set(tops)].sort((a, b) => b - a).slice(0, MOST_TOP_TILES);
  const counts = values.map((value) => tops.filter((top) => top === value).length);
  const rows = values.flatMap((value, at) => {
    const bar = h("span", { class: rankClass(value) }, `×${t.number(counts[at])} `);
    bar.style.width = `${(100 * counts[at]) / Math.max(...counts)}%`;
    return [h("div", {}, `${value}`), bar];
  });
  return h("div", { class: "tops", role: "group", "aria-label": t("topTiles") }, ...rows);
}

/**
 * @param {Translate} t
 * @param {import("#element").PastGame[]} stored newest first
 * @param {{ size: number, best: number }} record
 */
export function statistics(t, stored, { size, best }) {
  const games = stored.filter((game) => game.counts);
  const scores = games.map((game) => game.score);
  /**
   * @param {"played" | "wins" | "bestScore"} key
   * @param {number} figure
   */
  const total = (key, figure) =>
    h("p", { class: "note" }, h("b", {}, t.number(figure)), " ", t(key, size));
  const totals = h(
    "div",
    { class: "totals" },
    total("played", games.length),
    total("wins", games.filter((game) => game.won).length),
    total("bestScore", best),
  );
  if (games.length === 0) return [totals];
  const tops = games.map((game) => game.top);
  return [totals, topTiles(t, tops), scoreChart(t, scores.slice(0, CHARTED_GAMES).reverse())];
}
