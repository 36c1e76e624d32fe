// The boards of a page: what each is called, and which one a share link is for.
import { isLinkFrom } from "#game";
import { attribute, attributeIs, gameSignature } from "./attributes.js";

/** @typedef {import("./table.js").Table} Table */

/**
 * The boards that are in the document.
 * @type {Set<Table>}
 */
export const boards = new Set();

/** Query parameters that say how a reader arrived or how the page looks, not which page it is. */
const INCIDENTAL =
  /^(utm_|mc_|mtm_|pk_|_g[al]|_hs|hsa_|gad_|share_|vero_|oly_)|cl(k?id|src)$|^([gw]braid|igsh(id)?|mkt_tok|srsltid|ref(_src)?|source|spm|si|from|isappinstalled|replytocom|unapproved|moderation-hash|theme|lang|controls|keyboard|coach)$/i;

/** This page's address without its fragment and incidental parameters. */
export function pageAddress() {
  const url = new URL(location.href);
  url.hash = "";
  const kept = [...url.searchParams].filter(([name]) => !INCIDENTAL.test(name));
  if (kept.length < [...url.searchParams].length) url.search = `${new URLSearchParams(kept)}`;
  return url;
}

/**
 * A name that tells a board from the others on its page, and the slot that it saves in.
 * @param {Table} table
 */
export function identify(table) {
  const { element } = table;
  const { pathname, searchParams } = pageAddress();
  searchParams.sort();
  const page = `${pathname.replace(/index\.html$/, "")}?${searchParams}`;
  const game = gameSignature(element);
  let place = 0;
  while (isTaken(table, `${page}#${place}|${game}`)) place++;
  const name = `${element.id ? `id:${element.id}` : place}|${game}`;
  const address = `${page}#${name}`;
  const save = attribute(element, "save");
  return {
    name,
    address,
    slot: save && !attributeIs(element, "save", "off") ? `=${save}|${game}` : address,
  };
}

/**
 * @param {Table} table
 * @param {string} address a page and a board's name on it
 */
export function isTaken(table, address) {
  return [...boards].some((other) => other !== table && other.address === address);
}

export function pageHasLink() {
  return /^#game-2048(=|%)/.test(location.hash);
}

/** @param {Table} table */
export function madeLink(table) {
  return isLinkFrom(location.hash, table.name);
}

/**
 * A link that none of the boards made opens on the first.
 * @param {Table} table
 */
export function adoptsLink({ element }) {
  const precedes = (/** @type {Table} */ other) =>
    other.element.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING;
  return ![...boards].some(precedes) && ![...boards].some(madeLink);
}

/** Takes a link that was opened out of the address, so that a reload resumes the game. */
export function forgetLink() {
  try {
    if (pageHasLink()) history.replaceState(history.state, "", location.href.split("#")[0]);
  } catch {
    // A sandboxed frame may refuse, and it has no saved game to resume.
  }
}
