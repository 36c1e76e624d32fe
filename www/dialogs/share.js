import { button, download, h } from "../view/dom.js";
import { taskWords, triesWords } from "../view/situation.js";
import { textOut } from "./text-out.js";

/** Discord takes no more characters in a message, so a file is offered too. */
const LONG_LINK = 2000;
/** Mail and chat programs cut longer links. This is about 23,000 moves. */
const LONGEST_LINK = 8000;
/** By rank, as near to the tiles' own colours as emoji come. */
const SQUARES = [..."⬛⬜⬜🟧🟧🟧🟥🟥🟪🟪🟦🟨"];
const MOST_TRIES_DRAWN = 10;

/**
 * @param {import("../platform/strings.js").Translate} t
 * @param {import("#element").View} view
 * @param {import("#element").Daily} daily
 * @param {import("#element").SharedResult} result
 * @param {string} name the game's
 */
function dailyResult(t, view, { date, isToday }, { state, isStrict }, name) {
  const { puzzle } = view;
  const streak = isToday ? view.streak.days : 0;
  if (puzzle) {
    const { tries, sawSolution } = puzzle.attempts;
    const misses = "🟥".repeat(Math.max(0, Math.min(tries, MOST_TRIES_DRAWN) - 1));
    const outcome = t.join(triesWords(t, puzzle.attempts), streak && t("streakIs", streak));
    const squares = misses + (sawSolution ? "🟨" : "🟩");
    return [t("puzzleResult", date, name), taskWords(t, view), `${squares} ${outcome}`].join("\n");
  }
  const { score, cells, size } = state;
  const facts = [
    t("points", score),
    t("topTile", t.tile(Math.max(...cells))),
    streak > 0 && t("streak", streak),
    state.assisted && t("assisted"),
    isStrict && t("strictGame"),
  ];
  const square = (/** @type {number} */ value, /** @type {number} */ index) =>
    (index % size ? "" : "\n") + (SQUARES[value && Math.log2(value)] ?? "🟩");
  return `${t("dailyResult", date, name)}\n${facts.filter(Boolean).join(" · ")}${cells.map(square).join("")}`;
}

/**
 * @param {import("../view/dialogs.js").Dialogs} dialogs
 * @param {import("#element").View} view
 * @param {Extract<import("#element").Effect, { type: "showShare" }>} links
 */
export function openShare(dialogs, view, links) {
  const { t } = dialogs;
  const { box, save, result, show, copyText } = textOut(t, t("link"), "2048-game.txt");
  const advice = h("p", { class: "note", hidden: true }, t("tooLong"));

  /**
   * @param {string} url
   * @param {string} [words] to go before the link
   */
  const send = async (url, words) => {
    const text = words ? `${words}\n${url}` : url;
    show(text);
    image.hidden = true;
    save.hidden = advice.hidden = url.length < LONG_LINK;
    result.textContent = "";
    if (url.length > LONGEST_LINK) return save.focus();
    try {
      await navigator.share(words || !links.areLinks ? { text } : { url });
    } catch (error) {
      if (/** @type {Error} */ (error).name !== "AbortError") copyText();
    }
  };
  // Shown too, since some browsers inside apps can neither share nor save a file, but can a picture.
  const image = h("img", { class: "picture", hidden: true });
  const sendPicture = async () => {
    const { file, url, alt } = await dialogs.picture();
    Object.assign(image, { src: url, alt, hidden: false });
    box.hidden = advice.hidden = true;
    result.textContent = "";
    try {
      await navigator.share({ files: [file] });
    } catch (error) {
      if (/** @type {Error} */ (error).name !== "AbortError") download(file.name, file);
    }
  };
  const { daily, replay, puzzle } = view;
  const isMidway = replay && replay.cursor < replay.length;
  const whole = isMidway ? t("shareMove", replay.cursor) : t("shareReplay");
  const { start, result: own } = links;
  const sendResult =
    start &&
    own &&
    daily?.isOwn &&
    (!puzzle || puzzle.attempts.isSolved) &&
    (() => send(start, dailyResult(t, view, daily, own, dialogs.skin.name || "2048")));
  const sameStart = links.isChallenge ? "shareStart" : "shareSameStart";
  const choices = h(
    "div",
    { class: "stack" },
    sendResult && button(t("shareDaily"), sendResult, { class: "primary" }),
    start && button(t(puzzle ? "sharePuzzle" : sameStart), () => send(start)),
    !puzzle && button(t("sharePosition"), () => send(links.position)),
    !puzzle && button(whole, () => send(links.replay)),
    button(t("sharePicture"), sendPicture),
  );
  const noAddress = !links.areLinks && h("p", { class: "note" }, t("noAddress"));
  dialogs.open(t("share"), noAddress, choices, advice, box, image, result);
  if (sendResult && view.actions.length > 0) sendResult();
}
