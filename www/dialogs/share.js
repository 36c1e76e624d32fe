import { button, download, h } from "../view/dom.js";
import { copy, resultLine } from "./dialog.js";

/** Mail and chat programs cut longer links. This is about 23,000 moves. */
const LONGEST_LINK = 8000;

/**
 * @param {import("../platform/strings.js").Translate} t
 * @param {import("#element").State} state
 * @param {import("#element").Daily} daily
 */
function dailyResult(t, { score, cells, moves, assisted }, { date, streak }) {
  const result = t("dailyResult", date, score, Math.max(...cells), moves, streak);
  return assisted ? `${result} (${t("assisted")})` : result;
}

/**
 * @param {import("./dialog.js").Dialogs} dialogs
 * @param {import("#element").View} view
 * @param {Record<"start" | "position" | "replay", string>} links
 */
export function openShare(dialogs, { state, daily }, links) {
  const { t } = dialogs;
  const field = h("textarea", { readonly: true, hidden: true, "aria-label": t("link") });
  const result = resultLine();

  /**
   * @param {string} url
   * @param {string} [words] to go before the link
   */
  const send = async (url, words) => {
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
    daily &&
      button(t("shareDaily"), () => send(links.start, dailyResult(t, state, daily)), {
        class: "primary",
      }),
    button(t("shareStart"), () => send(links.start)),
    button(t("sharePosition"), () => send(links.position)),
    button(t("shareReplay"), () => send(links.replay)),
  );
  dialogs.open(t("share"), choices, field, result);
}
