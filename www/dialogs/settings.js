import { CHOICES, changeSetting, setting } from "../platform/settings.js";
import { button, h } from "../view/dom.js";
import { choice } from "../view/fields.js";

/** @typedef {import("../view/dialogs.js").Dialogs} Dialogs */

/**
 * @param {Dialogs} dialogs
 * @param {Exclude<import("../platform/settings.js").SettingName, "language">} name
 */
export function settingField({ t }, name) {
  /** @type {[string, string][]} */
  const options = CHOICES[name].map((value) => [value, t(value)]);
  return choice(t(name), options, setting(name), (value) => changeSetting(name, value));
}

/**
 * @param {Dialogs} dialogs
 * @param {import("#element").View} view
 */
export function openSettings(dialogs, view) {
  const { t, skin } = dialogs;
  /** @type {[string, string][]} */
  const languages = CHOICES.language.map((tag) => [tag, LANGUAGE_NAMES[tag] ?? t("auto")]);
  const language = setting("language");
  const isTouchScreen = matchMedia("(pointer: coarse)").matches;
  /**
   * @param {"clock" | "strict"} name
   * @param {boolean} isOn if it is and the player has not chosen that, the page has
   */
  const unlessByAuthor = (name, isOn) => {
    const field = settingField(dialogs, name);
    if (isOn && setting(name) === "off")
      Object.assign(field.lastChild ?? {}, { value: "on", disabled: true });
    return field;
  };
  /** @type {HTMLDialogElement} */
  const dialog = dialogs.open(
    t("settings"),
    settingField(dialogs, "theme"),
    choice(t("language"), languages, language, async (tag) => {
      changeSetting("language", tag);
      await dialogs.languageArrival();
      if (dialog.open) openSettings(dialogs, view).querySelectorAll("select")[1].focus();
    }),
    !["auto", dialogs.language()].includes(language) &&
      h("p", { class: "note" }, t("languageMissing")),
    settingField(dialogs, "color"),
    skin.faces.length > 0 && settingField(dialogs, "numbers"),
    settingField(dialogs, "animation"),
    settingField(dialogs, "sound"),
    isTouchScreen && "vibrate" in navigator && settingField(dialogs, "vibration"),
    settingField(dialogs, "arrows"),
    unlessByAuthor("clock", Boolean(view.clock)),
    unlessByAuthor("strict", view.isLocked),
    h("p", { class: "note" }, t("strict-play")),
    h(
      "div",
      { class: "row" },
      view.clock && button(t("splits"), () => dialogs.choose({ type: "splits" })),
      !isTouchScreen && button(t("keys"), () => dialogs.choose({ type: "listKeys" })),
    ),
  );
  return dialog;
}
