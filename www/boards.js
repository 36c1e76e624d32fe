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
  /^(utm_|mc_|mtm_|pk_|_g[al]|_hs|hsa_|gad_|share_|vero_|oly_)|cl(k?id|src)$|^([gw]braid|igsh(id)?|mkt_tok|srsltid|ref(_src)?|source|spm|si|from|isappinstalled|theme|lang|controls|keyboard|coach)$/i;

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
  const others = [...boards].filter((other) => other !== table);
  let place = 0;
  while (others.some((other) => other.slot === `${page}#${place}|${game}`)) place++;
  const name = element.id ? `id:${element.id}` : `${place}`;
  const save = attribute(element, "save");
  const named = save && !attributeIs(element, "save", "off");
  return { name: `${name}|${game}`, slot: `${named ? `=${save}` : `${page}#${name}`}|${game}` };
}

export function pageHasLink() {
  return /^#game-2048(=|%)/.test(location.hash);
}

/** The board that made the page's share link, else the first. */
export function linkOpener() {
  const all = [...boards].sort((a, b) =>
    a.element.compareDocumentPosition(b.element) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1,
  );
  const maker = all.find((table) => isLinkFrom(location.hash, table.name));
  return { opener: maker ?? all[0], madeHere: Boolean(maker) };
}

/** Takes a link that was opened out of the address, so that a reload resumes the game. */
export function forgetLink() {
  try {
    if (pageHasLink()) history.replaceState(history.state, "", location.href.split("#")[0]);
  } catch {
    // A sandboxed frame may refuse, and it has no saved game to resume.
  }
}
