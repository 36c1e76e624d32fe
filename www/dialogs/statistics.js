// What Past games opens with.
import { rankClass } from "../view/board.js";
import { h } from "../view/dom.js";

/** @typedef {import("../platform/strings.js").Translate} Translate */

/**
 * @param {string} title
 * @param {Node} chart
 */
const titled = (title, chart) => h("figure", {}, h("figcaption", {}, title), chart);

/**
 * @param {Translate} t
 * @param {number[]} scores oldest first
 */
function scoreChart(t, scores) {
  const most = Math.max(1, ...scores);
  const bars = scores.map((score) => {
    const bar = h("i");
    bar.style.height = `${(100 * score) / most}%`;
    return bar;
  });
  const scale = h("span", {}, h("span", {}, t.number(most)), h("span", {}, "0"));
  const label = t("chart", scores.map(t.number));
  const chart = h("div", { class: "chart", role: "img", "aria-label": label }, scale, ...bars);
  return titled(t("lastScores", scores.length), chart);
}

/**
 * @param {Translate} t
 * @param {[tile: number, games: number][]} tops
 */
function topTileChart(t, tops) {
  const most = Math.max(...tops.map(([, games]) => games));
  const rows = tops.flatMap(([tile, games]) => {
    const bar = h("span", { class: rankClass(tile) }, `${t("games", games)} `);
    bar.style.width = `${(100 * games) / most}%`;
    return [h("div", {}, `${tile}`), bar];
  });
  return titled(t("topTiles"), h("div", { class: "tops" }, ...rows));
}

/**
 * @param {Translate} t
 * @param {import("#element").Trend} trend
 */
function trendWords(t, { games, now, before }) {
  return t(
    now > before ? "trendUp" : now < before ? "trendDown" : "trendLevel",
    games,
    now,
    before,
  );
}

/**
 * @param {Translate} t
 * @param {import("#element").Statistics} statistics
 */
export function statistics(t, { played, wins, size, best, topTiles, scores, trend }) {
  /**
   * @param {"bestTile" | "bestScore" | "played" | "wins"} key
   * @param {string} figure
   * @param {number} value
   */
  const total = (key, figure, value, remark = "") =>
    h("p", { class: "note" }, h("b", {}, figure), " ", t(key, value), remark);
  const totals = h(
    "div",
    { class: "totals" },
    topTiles.length > 0 && total("bestTile", `${topTiles[0][0]}`, size),
    best &&
      total("bestScore", t.number(best.score), size, best.assisted ? ` · ${t("assisted")}` : ""),
    total("played", t.number(played), played),
    wins > 0 && total("wins", t.number(wins), wins),
  );
  return [
    totals,
    h("p", { class: "note" }, t("whatCounts")),
    trend && h("p", { class: "trend" }, trendWords(t, trend)),
    scores.length > 1 && scoreChart(t, scores),
    topTiles.length > 0 && topTileChart(t, topTiles),
  ];
}
