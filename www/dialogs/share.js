import { attribute } from "../attributes.js";
import { pageAddress } from "../boards.js";
import { button, download, h } from "../view/dom.js";
import { DAILY } from "../view/status.js";
import { copy, openDialog, resultLine } from "./dialog.js";

/** @typedef {import("../table.js").Table} Table */

/** Mail and chat programs cut longer links. This is about 23,000 moves. */
const LONGEST_LINK = 8000;

/**
 * Where the page has no address to point to, as in a `srcdoc` frame, the bare record will do.
 * @param {Table} table
 * @param {string} kind
 */
function linkTo(table, kind) {
  const record = table.seat.share(kind, table.name);
  const named = attribute(table.element, "share-url");
  const isUsable = named && URL.canParse(named, document.baseURI);
  const url = isUsable ? new URL(named, document.baseURI) : pageAddress();
  url.hash = `game-2048=${record}`;
  return /^(https?|file):/.test(url.protocol) ? url.href : record;
}

/** @param {Table} table */
function dailyResult({ t, view, seat }) {
  const { seed, score, cells, moves, assisted } = view.state;
  const top = Math.max(...cells);
  const result = t("dailyResult", seed.replace(DAILY, ""), score, top, moves, seat.streak());
  return assisted ? `${result} (${t("assisted")})` : result;
}

/** @param {Table} table */
export function openShare(table) {
  const { t } = table;
  const field = h("textarea", { readonly: true, hidden: true, "aria-label": t("link") });
  const result = resultLine();

  /**
   * @param {string} kind
   * @param {string} [words] to go before the link
   */
  const send = async (kind, words) => {
    const url = linkTo(table, kind);
    field.value = words ? `${words}\n${url}` : url;
    field.hidden = false;
    result.textContent = "";
    if (url.length > LONGEST_LINK) {
      result.append(
        t("tooLong"),
        " ",
        button(t("saveFile"), () => download("2048-game.txt", url)),
      );
      return;
    }
    try {
      await navigator.share(words || !url.startsWith("http") ? { text: field.value } : { url });
    } catch (error) {
      if (/** @type {Error} */ (error).name !== "AbortError") result.append(t(await copy(field)));
    }
  };
  const choices = h(
    "div",
    { class: "stack" },
    DAILY.test(table.view.state.seed) &&
      button(t("shareDaily"), () => send("start", dailyResult(table)), { class: "primary" }),
    button(t("shareStart"), () => send("start")),
    button(t("sharePosition"), () => send("position")),
    button(t("shareReplay"), () => send("replay")),
  );
  openDialog(table, t("share"), choices, field, result);
}
