import { explain } from "../platform/errors.js";
import { button, h, icon, setIcon } from "../view/dom.js";
import { resultLine } from "../view/fields.js";
import { drawBoard, gameRow } from "../view/game-row.js";
import { dateWords } from "../view/situation.js";
import { openImport } from "./import.js";
import { sizeChips } from "./size-chips.js";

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
    game.over && game.duration && game.duration >= 1000 && t.duration(game.duration),
    !game.over && t(game.isOwn ? "myGame" : "unfinished"),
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
  // A second press puts the list away, and so uncovers the replay's controls.
  const watch = async () => {
    const command = /** @type {const} */ ({ type: "watch", key });
    await (row.ariaCurrent ? dialogs.choose(command) : dialogs.show(command));
    dialogs.find(".game-row[aria-current]")?.removeAttribute("aria-current");
    row.ariaCurrent = "true";
  };
  const open = () =>
    (game.opensAsReplay ? watch() : dialogs.choose({ type: "resume", key })).catch(refuse);
  /** @type {HTMLElement} */
  const row = game.readable
    ? gameRow(t("points", game.score), describe(t, game), open)
    : h("p", { class: "game-row note" }, t("setAside"));
  if (game.isShown) row.ariaCurrent = "true";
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
 * The list has only summaries, so the boards follow.
 * @param {Dialogs} dialogs
 * @param {PastGame[]} games
 * @param {HTMLElement[]} items theirs
 */
async function drawBoards(dialogs, games, items) {
  const keys = games.map(({ key }) => key);
  const boards = await dialogs.game.lookUp(
    (game) => game.askBoards(keys),
    (game, answer) => game.boardsOf(keys, answer),
  );
  for (const [at, item] of items.entries()) {
    if (boards[at].length) drawBoard(/** @type {HTMLElement} */ (item.firstChild), boards[at]);
  }
}

/**
 * @param {Dialogs} dialogs
 * @param {{ games: PastGame[], isPartial: boolean }} stored
 */
export function openPastGames(dialogs, { games, isPartial }) {
  const { t } = dialogs;
  const result = resultLine();
  const list = h("ul", { class: "past" });
  const more = button(t("more"), () => showMore()?.querySelector("button")?.focus());
  /**
   * Each is made once, so that a deleted game stays so whichever size is shown.
   * @type {Map<PastGame, HTMLElement>}
   */
  const entries = new Map();
  let listed = games;
  const showMore = () => {
    const shown = list.children.length;
    const page = listed.slice(shown, shown + PAGE_LENGTH);
    const items = page.map((game) => {
      const item = entries.get(game) ?? entry(dialogs, game, entries.size, result);
      entries.set(game, item);
      return list.appendChild(item);
    });
    drawBoards(dialogs, page, items);
    more.hidden = list.children.length === listed.length;
    return list.children[shown];
  };
  /** @param {number} size */
  const filter = (size) => {
    listed = games.filter((game) => !size || game.size === size);
    list.replaceChildren();
    showMore();
  };
  showMore();
  const sizes = new Set([0, ...games.flatMap(({ readable, size }) => (readable ? size : []))]);
  const dialog = dialogs.open(
    t("pastGames"),
    result,
    sizeChips(t, [...sizes].sort(), 0, filter),
    games.length > 0 ? list : h("p", {}, t("noGames")),
    more,
    h(
      "div",
      { class: "row footer" },
      button(t("statistics"), () => dialogs.game.send({ type: "statistics" })),
      button(t("export"), () => dialogs.game.send({ type: "export" })),
      button(t("import"), () => openImport(dialogs)),
    ),
  );
  dialog.classList.toggle("is-tall", sizes.size > 2);
  if (isPartial) result.textContent = t("partial");
}
