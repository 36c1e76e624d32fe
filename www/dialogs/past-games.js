import { explain } from "../platform/errors.js";
import { button, h, icon, setIcon } from "../view/dom.js";
import { resultLine } from "../view/fields.js";
import { dateWords } from "../view/situation.js";
import { drawBoard, gameRow } from "./game-row.js";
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
  trial: "importedBoard",
  branch: "branch",
  replay: "playedOn",
});

/**
 * @param {import("../platform/strings.js").Translate} t
 * @param {PastGame} game
 */
function describe(t, game) {
  const origin = ORIGINS[game.origin] ?? (game.challenge && "challenge");
  const facts = [
    game.daily
      ? t("dailyOf", dateWords(t, game.daily))
      : t.date(game.time, { dateStyle: "medium" }),
    origin && t(origin),
    game.size !== 4 && `${game.size}×${game.size}`,
    t("topTile", `${game.top}`),
    !game.over && t(game.isBehind ? "myGame" : game.current ? "current" : "unfinished"),
    game.assisted && t("assisted"),
    game.strict && t("strictGame"),
  ];
  return facts.filter(Boolean).join(" · ");
}

/**
 * @param {Dialogs} dialogs
 * @param {PastGame} game
 * @param {number} index
 * @param {HTMLElement} result
 */
function entry(dialogs, game, index, result) {
  const [{ t }, { key }] = [dialogs, game];
  /** @param {unknown} error */
  const refuse = (error) => {
    result.textContent = explain(t, error);
  };
  const open = () =>
    dialogs.choose({ type: game.opensAsReplay ? "watch" : "resume", key }).catch(refuse);
  const row = game.readable
    ? gameRow(t("points", game.score), describe(t, game), open)
    : h("p", { class: "game-row note" }, t("setAside"));
  row.id = `game-${index}`;
  /** @type {Promise<unknown>} */
  let sent = Promise.resolve();
  const toggleDeleted = () => {
    const isDeleted = item.classList.toggle("deleted");
    row.toggleAttribute("disabled", isDeleted);
    setIcon(remove, isDeleted ? "undo" : "delete");
    remove.ariaLabel = remove.title = t(isDeleted ? "undo" : "delete");
    spoken.textContent = t(isDeleted ? "deleted" : "restored");
    // In order, since Delete waits for the database and Undo does not.
    sent = sent
      .then(() => dialogs.game.send({ type: isDeleted ? "delete" : "restore", key }))
      .catch(refuse);
  };
  const names = { "aria-label": t("delete"), title: t("delete"), "aria-describedby": row.id };
  const remove = h("button", { class: "quiet", onclick: toggleDeleted, ...names }, icon("delete"));
  // In the row and out of sight, since a line that appeared above would move every game.
  const spoken = h("span", { class: "unseen", role: "status" });
  const item = h("li", {}, row, !game.current && remove, spoken);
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
  const named = damagedLines.slice(0, MOST_LINES_NAMED).map(String);
  if (damagedLines.length > named.length) named.push("…");
  const sentences = [
    t("imported", added),
    updated && t("importUpdated", updated),
    known && t("importKnown", known),
    named.length > 0 && t("importDamaged", named),
    isCutOff && t("importCutOff"),
    lastsForVisit && t("unsaved"),
  ];
  dialogs.find(".result")?.prepend(`${t.join(...sentences)} `);
}

/**
 * @param {Dialogs} dialogs
 * @param {import("#element").Statistics} figures
 */
export function renewStatistics(dialogs, figures) {
  const shown = /** @type {HTMLElement | null} */ (dialogs.find(".statistics"));
  if (!shown) return;
  // It never shrinks, which would move another game's Delete under the finger.
  shown.style.minHeight = `${shown.offsetHeight}px`;
  shown.replaceChildren(...statistics(dialogs.t, figures).filter((part) => !!part));
}

/**
 * @param {Dialogs} dialogs
 * @param {{ games: PastGame[], statistics: import("#element").Statistics, isPartial: boolean }} stored
 */
export function openPastGames(dialogs, stored) {
  const [{ t }, { games, isPartial }] = [dialogs, stored];
  const result = resultLine();
  const list = h("ul", { class: "past" });
  const more = button(t("more"), () => showMore()?.querySelector("button")?.focus());
  const showMore = () => {
    const shown = list.children.length;
    const page = games.slice(shown, shown + PAGE_LENGTH);
    const items = page.map((game, at) => entry(dialogs, game, shown + at, result));
    list.append(...items);
    // The list has only summaries, so the boards follow.
    const keys = page.map(({ key }) => key);
    dialogs.game
      .lookUp(
        (game) => game.askBoards(keys),
        (game, answer) => game.boardsOf(keys, answer),
      )
      .then((boards) => {
        for (const [at, item] of items.entries()) {
          if (boards[at].length)
            drawBoard(/** @type {HTMLElement} */ (item.firstChild), boards[at]);
        }
      });
    more.hidden = list.children.length === games.length;
    return list.children[shown];
  };
  showMore();
  dialogs.open(
    t("pastGames"),
    result,
    h("div", { class: "statistics" }, ...statistics(t, stored.statistics)),
    h(
      "div",
      { class: "row" },
      button(t("export"), () => dialogs.game.send({ type: "export" })),
      button(t("import"), () => openImport(dialogs)),
    ),
    games.length > 0 ? list : h("p", {}, t("noGames")),
    more,
  );
  if (isPartial) result.textContent = t("partial");
}
