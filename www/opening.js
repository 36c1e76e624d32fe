// Chooses the game that a board shows: a share link, else `replay`, `position`, `daily`, `seed`.
import { dailySeed, Game, Seat } from "#game";
import { attribute, attributeIs } from "./attributes.js";
import { adoptsLink, madeLink, pageHasLink } from "./boards.js";
import { gameError } from "./errors.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./attributes.js").GameOptions} GameOptions */
/** @typedef {{ game: Game, ranked: boolean, isReplay?: boolean }} Opening */
/** @typedef {{ record: string, ranked: boolean }} Parked */

/**
 * The size, goal and seed that the author asks for. A wrong one is reported and left out.
 * @param {Table} table
 */
function authorOptions(table) {
  const { element } = table;
  /** @type {GameOptions} */
  const options = {};
  for (const name of ["size", "goal", "seed"]) {
    const text = attribute(element, name);
    if (!text) continue;
    const number = /^\d+$/.test(text) ? Number(text) : text;
    const option = { [name]: name === "seed" ? element.getAttribute(name) : number };
    try {
      new Game(option).free();
      Object.assign(options, option);
    } catch (error) {
      table.complain(name, error);
    }
  }
  if (element.hasAttribute("daily")) options.seed = dailySeed();
  return options;
}

/**
 * @param {Table} table
 * @param {string} text
 * @param {GameOptions} options
 */
function loadOfSize(table, text, options) {
  const game = Game.load(text, options);
  const { size } = game.state;
  if (size === (options.size ?? size)) return game;
  game.free();
  throw gameError(table.t, "size-conflict", `${options.size}`, `${size}`);
}

/**
 * The game that the attributes describe. A wrong one is reported, and the next takes its place.
 * @param {Table} table
 * @returns {Opening}
 */
function authorsGame(table) {
  for (const name of ["replay", "position"]) {
    // Not trimmed: leading tabs are a spreadsheet's empty cells.
    const text = table.element.getAttribute(name);
    if (!text) continue;
    try {
      // Every reader of a position gets the same tiles, as with `seed`.
      const game = loadOfSize(table, text, { seed: "position", ...table.options });
      return { game, ranked: false, isReplay: name === "replay" };
    } catch (error) {
      table.complain(name, error);
    }
  }
  return { game: new Game(table.options), ranked: true };
}

/**
 * Whether the author has fixed the game, so that New game restarts it.
 * @param {Table} table
 */
export function isAuthored({ element }) {
  const has = (/** @type {string} */ name) => attribute(element, name);
  return element.hasAttribute("daily") || ["seed", "position", "replay"].some(has);
}

/**
 * Opens the board's slot. Its saved game comes before `parked`, and that before the author's.
 * @param {Table} table
 * @param {Parked} [parked] the game that was shown when the element left the document
 */
export function openSeat(table, parked) {
  const { element } = table;
  if (!parked) table.options = authorOptions(table);
  /** @type {Opening} */
  const { game, ranked, isReplay } = parked
    ? { game: Game.load(parked.record, {}), ranked: parked.ranked }
    : authorsGame(table);
  const { record } = game;
  const slot = table.slot + (element.hasAttribute("daily") ? table.options.seed : "");
  const storage = attributeIs(element, "save", "off") ? table.scratch : table.storage;
  const seat = new Seat(slot, storage, game, ranked);
  const showsReplay = isReplay && seat.share("replay") === record;
  /** @type {import("./table.js").View} */
  const view = showsReplay ? seat.watch(Game.load(record, {}), false) : seat.view();
  return { seat, view };
}

/**
 * @param {Table} table
 * @param {GameOptions} [options]
 * @returns {import("./table.js").View}
 */
export function newGame(table, options) {
  const { seat, view } = table;
  // Throws if the options are wrong, before they are mixed with the author's.
  new Game(options).free();
  const asked = Object.entries(options ?? {}).filter(([, value]) => value !== undefined);
  if (asked.length === 0 && isAuthored(table)) {
    const { game, ranked, isReplay } = authorsGame(table);
    return isReplay ? seat.watch(game, ranked) : seat.start(game, ranked);
  }
  const chosen = { ...table.options, size: view.state.size, ...Object.fromEntries(asked) };
  return seat.start(new Game(chosen), true);
}

/**
 * Opens a game that came from outside: as a replay if it has moves to show.
 * @param {Seat} seat
 * @param {Game} game
 * @returns {import("./table.js").View}
 */
export function openGame(seat, game) {
  const { canUndo, canRedo } = game.state;
  return canUndo || canRedo ? seat.watch(game, false) : seat.start(game, false);
}

/**
 * Opens the page's share link, if there is one and it is for this board.
 * @param {Table} table
 * @returns {import("./table.js").View | undefined}
 */
export function openLink(table) {
  if (!pageHasLink()) return;
  const madeHere = madeLink(table);
  if (!madeHere && !adoptsLink(table)) return;
  try {
    // A board opens its own links at any size, since its player can change the size.
    const options = madeHere ? {} : { size: table.options.size };
    const view = openGame(table.seat, loadOfSize(table, location.hash, options));
    table.showsLink = true;
    return view;
  } catch (error) {
    table.report(error, (reason) => table.t("badLink", reason));
  }
}
