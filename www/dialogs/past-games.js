import { withCoach } from "../commands.js";
import { explain } from "../errors.js";
import { button, download, h, svg } from "../view/dom.js";
import { openDialog, resultLine, returnToBoard } from "./dialog.js";

/** @typedef {import("../table.js").Table} Table */

/**
 * A save that was set aside has size 0.
 * @typedef {object} PastGame
 * @property {string} key
 * @property {boolean} current whether it is this board's own game
 * @property {string} save
 * @property {number} time
 * @property {number} size
 * @property {number} score
 * @property {number} top
 * @property {boolean} over
 * @property {boolean} assisted
 * @property {boolean} ranked
 */

const PAGE_LENGTH = 30;

/** @param {Table} table */
export function exportAll(table) {
  download("2048-games.txt", table.seat.exportAll());
}

/**
 * @param {Table} table
 * @param {PastGame[]} games newest first
 */
function scoreChart({ t }, games) {
  const scores = games.flatMap((game) => (game.size ? game.score : [])).slice(0, PAGE_LENGTH);
  const most = Math.max(1, ...scores);
  const bars = scores.reverse().map((score, x) => {
    const height = Math.max(0.02, score / most);
    return svg("rect", { x: x + 0.1, y: 1 - height, width: 0.8, height });
  });
  const viewBox = `0 0 ${Math.max(12, scores.length)} 1`;
  const label = t("chart", scores.join(t("comma")));
  const attributes = { class: "chart", role: "img", "aria-label": label, viewBox };
  return scores.length > 0 && svg("svg", { ...attributes, preserveAspectRatio: "none" }, ...bars);
}

/**
 * @param {Table} table
 * @param {PastGame} game
 * @param {HTMLElement} result
 * @param {() => void} deleted
 */
function entry(table, game, result, deleted) {
  const { t, seat, language } = table;
  const id = `game-${game.key}`.replace(/\s/g, "");
  /**
   * @param {string} key
   * @param {() => void} act
   * @param {string} [className]
   */
  const action = (key, act, className) => {
    const attempt = () => {
      try {
        act();
      } catch (error) {
        result.textContent = explain(t, error);
      }
    };
    return button(t(key), attempt, { class: className, "aria-describedby": id });
  };
  const watch = () => returnToBoard(table, table.watch(game.save, game.ranked));
  const review = () => {
    watch();
    withCoach(table, (coach) => coach.openReview());
  };
  // The one place where a game is destroyed, so it asks twice.
  const remove = action("delete", () => {
    if (remove.classList.toggle("primary")) remove.textContent = t("deleteSure");
    else {
      seat.delete(game.key);
      deleted();
    }
  });
  if (!game.size) return h("li", {}, h("p", { id }, t("setAside")), h("div", {}, remove));

  const facts = [
    new Date(game.time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" }),
    `${game.size}×${game.size}`,
    t("topTile", game.top),
    t(game.over ? "finished" : game.current ? "current" : "unfinished"),
    game.assisted && t("assisted"),
  ];
  const resume = () => returnToBoard(table, seat.resume(game.key));
  return h(
    "li",
    {},
    h("p", { id }, h("b", {}, t("points", game.score)), facts.filter(Boolean).join(" · ")),
    h(
      "div",
      {},
      action("resume", resume),
      action("replay", watch),
      action("review", review, "coach"),
      !game.current && remove,
    ),
  );
}

/** @param {Table} table */
export function openPastGames(table, news = "", length = PAGE_LENGTH) {
  const { t } = table;
  /** @type {PastGame[]} */
  const games = table.seat.pastGames();
  games.sort((a, b) => b.time - a.time);
  const result = resultLine();
  /**
   * @param {string} news
   * @param {number} length
   * @param {number} index the entry that takes the focus
   */
  const reopen = (news, length, index) => {
    const entries = openPastGames(table, news, length).querySelectorAll("li");
    entries[Math.min(index, entries.length - 1)]?.querySelector("button")?.focus();
  };
  const entries = games
    .slice(0, length)
    .map((game, index) => entry(table, game, result, () => reopen(t("deleted"), length, index)));
  const dialog = openDialog(
    table,
    t("pastGames"),
    scoreChart(table, games),
    result,
    games.length > 0 ? h("ul", {}, ...entries) : h("p", {}, t("noGames")),
    games.length > length && button(t("more"), () => reopen("", length + PAGE_LENGTH, length)),
    button(t("export"), () => exportAll(table)),
  );
  result.textContent = news;
  return dialog;
}
