// Words for what is special about the game on the board.

/** @typedef {import("../platform/strings.js").Translate} Translate */
/** @typedef {import("#element").View} View */

/**
 * @param {Translate} t
 * @param {View} view
 */
export function challengeWords(t, { challenge }) {
  if (!challenge) return "";
  const score = t.number(challenge.score);
  return t(
    challenge.beaten ? "beaten" : "toBeat",
    challenge.assisted ? t("withHelp", score) : score,
  );
}

/**
 * @param {Translate} t
 * @param {View} view
 */
export function dailyWords(t, { daily, streak, tomorrow }) {
  if (!daily) return "";
  if (!daily.isToday) return t("oldDaily", daily.date);
  return `${streak ? t("streakIs", streak) : ""} ${t("nextDaily", t.time(tomorrow))}`.trim();
}

/**
 * Empty when there is nothing to say.
 * @param {Translate} t
 * @param {View} view
 */
export function situation(t, view) {
  const { state } = view;
  const sentences = [
    challengeWords(t, view),
    view.daily?.isToday && t("dailyLine", view.daily.date),
    !(view.challenge && view.daily?.isToday) && dailyWords(t, view),
    state.won && t("nextTile", 2 * Math.max(...state.cells)),
    !view.ranked && t("unranked"),
    view.wayBack === "lastGame" && t("lastGameSaved"),
  ];
  return sentences.filter(Boolean).join(" ");
}
