import { CHOICES, changeSetting, setting } from "../platform/settings.js";
import { button, h } from "../view/dom.js";
import { choice, toggle } from "../view/fields.js";

/** @typedef {import("../view/dialogs.js").Dialogs} Dialogs */

/**
 * @param {Dialogs} dialogs
 * @param {Exclude<import("../platform/settings.js").SettingName, "language">} name
 */
export function settingField({ t }, name) {
  if (CHOICES[name].length === 2) {
    const change = (/** @type {boolean} */ isOn) => changeSetting(name, isOn ? "on" : "off");
    return toggle(t(name), setting(name) === "on", change);
  }
  /** @type {[string, string][]} */
  const options = CHOICES[name].map((value) => [value, t(value)]);
  return choice(t(name), options, setting(name), (value) => changeSetting(name, value));
}

/** @param {Dialogs} dialogs */
export function openSettings(dialogs) {
  const { t, skin } = dialogs;
  /** @type {[string, string][]} */
  const languages = CHOICES.language.map((tag) => [tag, LANGUAGE_NAMES[tag] ?? t("auto")]);
  const language = setting("language");
  const isTouchScreen = matchMedia("(pointer: coarse)").matches;
  /** @param {"clock" | "strict"} name */
  const unlessByAuthor = (name) => {
    const field = settingField(dialogs, name);
    if (dialogs.game.query((game) => game.isSetByAuthor(name)))
      Object.assign(field.lastChild ?? {}, { checked: true, disabled: true });
    return field;
  };
  /** @type {HTMLDialogElement} */
  const dialog = dialogs.open(
    t("settings"),
    settingField(dialogs, "theme"),
    choice(t("language"), languages, language, async (tag) => {
      changeSetting("language", tag);
      await dialogs.languageArrival();
      if (dialog.open) openSettings(dialogs).querySelectorAll("select")[1].focus();
    }),
    !["auto", dialogs.language()].includes(language) &&
      h("p", { class: "note" }, t("languageMissing")),
    settingField(dialogs, "color"),
    skin.faces.length > 0 && settingField(dialogs, "numbers"),
    settingField(dialogs, "animation"),
    settingField(dialogs, "sound"),
    isTouchScreen && "vibrate" in navigator && settingField(dialogs, "vibration"),
    settingField(dialogs, "arrows"),
    unlessByAuthor("clock"),
    unlessByAuthor("strict"),
    h("p", { class: "note" }, t("strict-play")),
    !isTouchScreen && button(t("keys"), () => dialogs.choose({ type: "listKeys" })),
  );
  dialog.classList.add("settings");
  return dialog;
}
