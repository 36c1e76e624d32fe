import { explain } from "../platform/errors.js";
import { button, h, svg } from "../view/dom.js";
import { resultLine } from "./dialog.js";

/** @typedef {import("./dialog.js").Dialogs} Dialogs */
/** @typedef {import("#element").PastGame} PastGame */

const PAGE_LENGTH = 30;

/**
 * @param {Dialogs} dialogs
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
 * @param {Dialogs} dialogs
 * @param {PastGame} game
 * @param {HTMLElement} result
 * @param {() => void} deleted
 */
function entry(dialogs, game, result, deleted) {
  const { t } = dialogs;
  const { key } = game;
  const id = `game-${key}`.replace(/\s/g, "");
  /**
   * @param {Parameters<typeof t>[0]} label
   * @param {() => void} act
   * @param {string} [className]
   */
  const action = (label, act, className) => {
    const attempt = () => {
      try {
        act();
      } catch (error) {
        result.textContent = explain(t, error);
      }
    };
    return button(t(label), attempt, { class: className, "aria-describedby": id });
  };
  const watch = () => dialogs.choose({ type: "watch", key });
  const review = () => dialogs.choose({ type: "watch", key }, { type: "review" });
  // The one place where a game is destroyed, so it asks twice.
  const remove = action("delete", () => {
    if (remove.classList.toggle("primary")) remove.textContent = t("deleteSure");
    else {
      dialogs.send({ type: "delete", key });
      deleted();
    }
  });
  if (!game.size) return h("li", {}, h("p", { id }, t("setAside")), h("div", {}, remove));

  const facts = [
    new Date(game.time).toLocaleString(dialogs.language(), {
      dateStyle: "medium",
      timeStyle: "short",
    }),
    `${game.size}×${game.size}`,
    t("topTile", game.top),
    t(game.over ? "finished" : game.current ? "current" : "unfinished"),
    game.assisted && t("assisted"),
  ];
  const resume = () => dialogs.choose({ type: "resume", key });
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

/**
 * @param {Dialogs} dialogs
 * @param {{ games: PastGame[], imported: number | null }} list
 */
export function openPastGames(dialogs, { games, imported }) {
  const { t } = dialogs;
  games.sort((a, b) => b.time - a.time);
  const result = resultLine();
  const chart = h("div", {}, scoreChart(dialogs, games));
  const list = h("ul");
  const more = button(t("more"), () => showMore()?.querySelector("button")?.focus());

  /** @param {PastGame} game */
  const row = (game) => {
    const item = entry(dialogs, game, result, () => {
      const neighbour = item.nextElementSibling ?? item.previousElementSibling;
      games.splice(games.indexOf(game), 1);
      item.remove();
      chart.replaceChildren(scoreChart(dialogs, games) || "");
      result.textContent = t("deleted");
      (neighbour ?? dialog).querySelector("button")?.focus();
    });
    return item;
  };
  const showMore = () => {
    const rows = games.slice(list.children.length).slice(0, PAGE_LENGTH).map(row);
    list.append(...rows);
    more.hidden = list.children.length === games.length;
    return rows[0];
  };
  showMore();
  const dialog = dialogs.open(
    t("pastGames"),
    chart,
    result,
    games.length > 0 ? list : h("p", {}, t("noGames")),
    more,
    button(t("export"), () => dialogs.send({ type: "export" })),
  );
  if (imported !== null) result.textContent = t("imported", imported);
}
