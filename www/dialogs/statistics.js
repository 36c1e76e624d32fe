// The player's figures, a size at a time.
import { rankClass } from "../view/board.js";
import { h } from "../view/dom.js";
import { sizeChips } from "./size-chips.js";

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
 * @param {import("#element").Statistics} statistics
 */
function figures(t, { played, wins, size, best, topTiles, scores, trend }) {
  /**
   * @param {string} figure
   * @param {string} label
   */
  const total = (figure, label) => h("p", { class: "note" }, h("b", {}, figure), " ", label);
  const totals = h(
    "div",
    { class: "totals" },
    total(
      t.number(best.score),
      t("bestScore", size) + (best.assisted ? ` · ${t("assisted")}` : ""),
    ),
    total(`${topTiles[0][0]}`, t("bestTile", size)),
    total(t.number(played), t("played", played)),
    total(t.number(wins), t("wins", wins)),
  );
  return h(
    "div",
    { class: "statistics" },
    totals,
    scores.length > 1 && scoreChart(t, scores),
    trend &&
      h("p", { class: "trend" }, t(`${trend.slope}Trend`, trend.games, trend.now, trend.before)),
    topTileChart(t, topTiles),
  );
}

/**
 * @param {import("../view/dialogs.js").Dialogs} dialogs
 * @param {{ sizes: import("#element").Statistics[], shown: number }} statistics
 */
export function openStatistics(dialogs, { sizes, shown }) {
  const { t } = dialogs;
  const sides = sizes.map(({ size }) => size);
  const choose = (/** @type {number} */ size) =>
    dialogs.find(".statistics")?.replaceWith(figures(t, sizes[sides.indexOf(size)]));
  const dialog = dialogs.open(
    t("statistics"),
    sizeChips(t, sides, sides[shown], choose),
    sizes.length > 0 ? figures(t, sizes[shown]) : h("p", {}, t("noGames")),
    h("p", { class: "note" }, t("whatCounts")),
  );
  dialog.classList.add("is-tall");
}
