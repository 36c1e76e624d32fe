import { button } from "../view/dom.js";
import { choice } from "../view/fields.js";

/** @typedef {import("../view/dialogs.js").Dialogs} Dialogs */

/**
 * @param {Dialogs} dialogs
 * @param {Exclude<import("../platform/settings.js").SettingName, "language">} name
 */
export function settingField({ t, settings: { CHOICES, setting, changeSetting } }, name) {
  /** @type {[string, string][]} */
  const options = CHOICES[name].map((value) => [value, t(value)]);
  return choice(t(name), options, setting(name), (value) => changeSetting(name, value));
}

/** @param {Dialogs} dialogs */
export function openSettings(dialogs) {
  const { t, settings, languageName, skin } = dialogs;
  /** @type {[string, string][]} */
  const languages = settings.CHOICES.language.map((tag) => [tag, languageName(tag) || t("auto")]);
  const isTouchScreen = matchMedia("(pointer: coarse)").matches;
  return dialogs.open(
    t("settings"),
    settingField(dialogs, "theme"),
    choice(t("language"), languages, settings.setting("language"), (tag) => {
      settings.changeSetting("language", tag);
      openSettings(dialogs).querySelectorAll("select")[1].focus();
    }),
    settingField(dialogs, "color"),
    skin.faces.length > 0 && settingField(dialogs, "numbers"),
    settingField(dialogs, "animation"),
    settingField(dialogs, "sound"),
    isTouchScreen && "vibrate" in navigator && settingField(dialogs, "vibration"),
    settingField(dialogs, "arrows"),
    !isTouchScreen && button(t("keys"), () => dialogs.choose({ type: "listKeys" })),
  );
}
