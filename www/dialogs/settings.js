import { choice } from "../view/fields.js";

/** @param {import("../view/dialogs.js").Dialogs} dialogs */
export function openSettings(dialogs) {
  const { t, settings, languageName } = dialogs;
  const { CHOICES, setting, changeSetting } = settings;
  /**
   * @param {import("../platform/settings.js").SettingName} name
   * @param {[value: string, text: string][]} options
   */
  const field = (name, options) =>
    choice(t(name), options, setting(name), (value) => {
      changeSetting(name, value);
      if (name === "language") openSettings(dialogs).querySelectorAll("select")[1].focus();
    });
  /** @param {"theme" | "animation" | "arrows"} name */
  const worded = (name) =>
    field(
      name,
      CHOICES[name].map((value) => [value, t(value)]),
    );
  return dialogs.open(
    t("settings"),
    worded("theme"),
    field(
      "language",
      CHOICES.language.map((tag) => [tag, languageName(tag) || t("auto")]),
    ),
    worded("animation"),
    worded("arrows"),
  );
}
