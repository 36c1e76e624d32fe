import { explain } from "../platform/errors.js";
import { button, h } from "../view/dom.js";
import { resultLine } from "../view/fields.js";
import { openImport } from "./import.js";
import { statistics } from "./statistics.js";

/** @typedef {import("../view/dialogs.js").Dialogs} Dialogs */
/** @typedef {import("#element").PastGame} PastGame */

const PAGE_LENGTH = 30;
const MOST_LINES_NAMED = 5;

/**
 * @param {Dialogs} dialogs
 * @param {PastGame} game
 */
function describe({ t, language }, game) {
  if (!game.size) return [t("setAside")];
  const facts = [
    game.daily && t("dailyOf", game.daily),
    game.challenge ? t("challenge") : !game.ranked && !game.daily && t("importedBoard"),
    new Date(game.time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" }),
    `${game.size}×${game.size}`,
    t("topTile", game.top),
    t(game.over ? "finished" : game.current ? "current" : "unfinished"),
    game.assisted && t("assisted"),
  ];
  return [h("b", {}, t("points", t.number(game.score))), " ", facts.filter(Boolean).join(" · ")];
}

/**
 * @param {Dialogs} dialogs
 * @param {PastGame} game
 * @param {number} index
 * @param {HTMLElement} result
 */
function entry(dialogs, game, index, result) {
  const { t } = dialogs;
  const { key } = game;
  const id = `game-${index}`;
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
  const toggleDeleted = () => {
    const isDeleted = item.classList.toggle("deleted");
    dialogs.send({ type: isDeleted ? "delete" : "restore", key });
    remove.textContent = t(isDeleted ? "undo" : "delete");
    spoken.textContent = t(isDeleted ? "deleted" : "restored");
  };
  const remove = action("delete", toggleDeleted, "remove");
  // In the row and out of sight, since a line that appeared above would move every game.
  const spoken = h("span", { class: "unseen", role: "status" });
  const openers = [
    action("resume", () => dialogs.choose({ type: "resume", key })),
    action("replay", () => dialogs.choose({ type: "watch", key })),
    action("review", () => dialogs.choose({ type: "watch", key }, { type: "review" }), "coach"),
  ];
  const item = h(
    "li",
    {},
    h("p", { id }, ...describe(dialogs, game)),
    h("div", { class: "row" }, ...(game.size ? openers : []), !game.current && remove),
    spoken,
  );
  return item;
}

/**
 * @param {import("../platform/strings.js").Translate} t
 * @param {import("#element").Imported} report
 */
function importNews(t, { added, known, noRoom, damagedLines, isCutOff, lastsForVisit }) {
  const named = damagedLines.slice(0, MOST_LINES_NAMED).join(t("comma"));
  const sentences = [
    t("imported", t.number(added)),
    known && t("importKnown", t.number(known)),
    noRoom && t("importNoRoom", t.number(noRoom)),
    named && t("importDamaged", damagedLines.length > MOST_LINES_NAMED ? `${named}…` : named),
    isCutOff && t("importCutOff"),
    lastsForVisit && t("unsaved"),
  ];
  return sentences.filter(Boolean).join(" ");
}

/**
 * @param {Dialogs} dialogs
 * @param {{ games: PastGame[], best: number, imported: import("#element").Imported | null }} list
 * @param {number} size
 */
export function openPastGames(dialogs, { games, best, imported }, size) {
  const { t } = dialogs;
  games.sort((a, b) => b.time - a.time);
  const result = resultLine();
  const list = h("ul");
  const more = button(t("more"), () => showMore()?.querySelector("button")?.focus());
  const showMore = () => {
    const shown = list.children.length;
    const page = games.slice(shown, shown + PAGE_LENGTH);
    list.append(...page.map((game, at) => entry(dialogs, game, shown + at, result)));
    more.hidden = list.children.length === games.length;
    return list.children[shown];
  };
  showMore();
  dialogs.open(
    t("pastGames"),
    result,
    ...statistics(t, games, { size, best }),
    h(
      "div",
      { class: "row" },
      button(t("export"), () => dialogs.send({ type: "export" })),
      button(t("import"), () => openImport(dialogs)),
    ),
    games.length > 0 ? list : h("p", {}, t("noGames")),
    more,
  );
  if (imported) result.textContent = importNews(t, imported);
}
