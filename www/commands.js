// What each of the player's commands does. Keys get their command from Rust; buttons name one.
import { attributeIs } from "./attributes.js";
import { openKeys } from "./dialogs/keys.js";
import { openMenu, openSizes } from "./dialogs/menu.js";
import { exportAll } from "./dialogs/past-games.js";
import { openShare } from "./dialogs/share.js";
import { newGame } from "./opening.js";

/** @typedef {import("./table.js").Table} Table */

export const DIRECTIONS = ["up", "right", "down", "left"];

/**
 * Runs something on the coach, unless the player moves on while it loads. A failure to load it
 * has been reported, and the game goes on.
 * @param {Table} table
 * @param {(coach: import("./coach/coach.js").Coach) => unknown} use
 */
export function withCoach(table, use) {
  if (attributeIs(table.element, "coach", "off")) return;
  const { interruptions } = table;
  table.coach().then(
    (coach) => interruptions === table.interruptions && use(coach),
    () => {},
  );
}

/**
 * @param {Table} table
 * @param {import("./table.js").View} view
 */
function showOrSayBlocked(table, view) {
  table.show(view);
  if (!view.state.moved) table.announcer.say(table.t(view.state.over ? "over" : "noChange"));
}

/** @type {Record<string, (table: Table) => unknown>} */
const INTERRUPTING = {
  undo: (table) => showOrSayBlocked(table, table.seat.undo()),
  redo: (table) => showOrSayBlocked(table, table.seat.redo()),
  newGame: (table) => table.show(newGame(table)),
  playOn: (table) => table.show(table.seat.playOn()),
  closeReplay: (table) => table.show(table.seat.stopWatching()),
  hint: (table) => withCoach(table, (coach) => coach.showHint()),
  review: (table) => withCoach(table, (coach) => coach.openReview()),
  menu: openMenu,
  sizes: openSizes,
  share: openShare,
  keys: openKeys,
};

/** @type {Record<string, (table: Table) => unknown>} */
const OTHERS = {
  play(table) {
    if (table.view.replaying) table.playback.toggle();
    else withCoach(table, (coach) => coach.toggleAutoplay());
  },
  keepGoing: (table) => table.show(table.seat.closeWinPrompt()),
  read: (table) => table.announcer.readBoard(table.view.state),
  export: exportAll,
};

/**
 * @param {Table} table
 * @param {string} command
 */
function slide(table, command) {
  const { seat, view, t } = table;
  if (view.replaying) return run(table, command === "left" || command === "up" ? "undo" : "redo");
  table.stopPlayback();
  const { moved, over } = table.show(seat.slide(command)).state;
  if (moved) return;
  table.announcer.say(over ? t("over") : t("blocked", t(command)));
  table.frame.board.nudge(DIRECTIONS.indexOf(command));
}

/**
 * @param {Table} table
 * @param {string} command
 * @returns {void}
 */
export function run(table, command) {
  if (DIRECTIONS.includes(command)) slide(table, command);
  else if (Number(command)) table.announcer.readRow(table.view.state, Number(command));
  else if (command in OTHERS) OTHERS[command](table);
  else {
    table.stopPlayback();
    INTERRUPTING[command](table);
  }
}
