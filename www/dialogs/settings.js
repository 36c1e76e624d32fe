import strings from "#strings/game";
import { CHOICES, changeSetting, setting } from "../platform/settings.js";
import { translator } from "../platform/strings.js";
import { choice } from "./dialog.js";

/** @param {import("./dialog.js").Dialogs} dialogs */
export function openSettings(dialogs) {
  const { t } = dialogs;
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
  const languageName = (/** @type {string} */ tag) =>
    translator(strings, () => tag)("languageName") || t("auto");
  return dialogs.open(
    t("settings"),
    worded("theme"),
    field(
      "language",
      CHOICES.language.map((tag) => [tag, languageName(tag)]),
    ),
    worded("animation"),
    worded("arrows"),
  );
}
