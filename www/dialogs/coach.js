// What the coach can do besides a hint.
import { button, h } from "../view/dom.js";

/**
 * @param {import("../view/dialogs.js").Dialogs} dialogs
 * @param {import("#element").View} view
 */
export function openCoach(dialogs, { replay, state }) {
  const { t } = dialogs;
  const choices = h(
    "div",
    { class: "stack" },
    button(t("review"), () => dialogs.choose({ type: "review" })),
    button(t("analyse"), () => dialogs.choose({ type: "analyse" })),
    button(t("tryPosition"), () => dialogs.choose({ type: "setPosition" })),
    !replay && !state.over && button(t("autoplay"), () => dialogs.choose({ type: "play" })),
  );
  dialogs.open(t("coach"), choices);
}
