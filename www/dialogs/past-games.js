import { explain } from "../platform/errors.js";
import { button, h } from "../view/dom.js";
import { resultLine } from "../view/fields.js";
import { openImport } from "./import.js";
import { statistics } from "./statistics.js";

/** @typedef {import("../view/dialogs.js").Dialogs} Dialogs */
/** @typedef {import("#element").PastGame} PastGame */

const PAGE_LENGTH = 30;
const MOST_LINES_NAMED = 5;
const ORIGINS = /** @type {const} */ ({
  fresh: undefined,
  challenge: "challenge",
  position: "importedBoard",
  branch: "branch",
  replay: "playedOn",
});

/**
 * @param {Dialogs} dialogs
 * @param {PastGame} game
 */
function describe({ t, language }, game) {
  if (!game.readable) return [t("setAside")];
  const origin = ORIGINS[game.origin] ?? (game.challenge && "challenge");
  const facts = [
    game.daily && t("dailyOf", game.daily),
    origin && t(origin),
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
   * @param {() => unknown} act
   * @param {string} [className]
   */
  const action = (label, act, className) => {
    const attempt = async () => {
      try {
        await act();
      } catch (error) {
        result.textContent = explain(t, error);
      }
    };
    return button(t(label), attempt, { class: className, "aria-describedby": id });
  };
  /** @type {unknown} */
  let sent;
  const toggleDeleted = () => {
    const isDeleted = item.classList.toggle("deleted");
    remove.textContent = t(isDeleted ? "undo" : "delete");
    spoken.textContent = t(isDeleted ? "deleted" : "restored");
    // In order, since Delete waits for the database and Undo does not.
    const send = () => dialogs.send({ type: isDeleted ? "delete" : "restore", key });
    sent = Promise.resolve(sent).then(send, send);
    return sent;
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
    h("div", { class: "row" }, ...(game.readable ? openers : []), !game.current && remove),
    spoken,
  );
  return item;
}

/**
 * In the list that has just opened.
 * @param {Dialogs} dialogs
 * @param {import("#element").Imported} report
 */
export function tellOfImport(
  dialogs,
  { added, updated, known, damagedLines, isCutOff, lastsForVisit },
) {
  const { t } = dialogs;
  const named = damagedLines.slice(0, MOST_LINES_NAMED).join(t("comma"));
  const sentences = [
    t("imported", t.number(added)),
    updated && t("importUpdated", t.number(updated)),
    known && t("importKnown", t.number(known)),
    named && t("importDamaged", damagedLines.length > MOST_LINES_NAMED ? `${named}…` : named),
    isCutOff && t("importCutOff"),
    lastsForVisit && t("unsaved"),
  ];
  dialogs.find(".result")?.prepend(`${sentences.filter(Boolean).join(" ")} `);
}

/**
 * @param {Dialogs} dialogs
 * @param {{ games: PastGame[], best: number, isPartial: boolean }} list
 * @param {number} size
 */
export function openPastGames(dialogs, { games, best, isPartial }, size) {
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
  if (isPartial) result.textContent = t("partial");
}
