import { boards } from "../boards.js";
import { CHOICES, changeSetting, setting } from "../settings.js";
import { translator } from "../strings.js";
import { choice, openDialog } from "./dialog.js";

/** @param {import("../table.js").Table} table */
export function openSettings(table) {
  const { t } = table;
  const names = /** @type {import("../settings.js").SettingName[]} */ (Object.keys(CHOICES));
  const fields = names.map((name, index) => {
    /** @type {[string, string][]} */
    const options = CHOICES[name].map((value) => [
      value,
      t(value) || translator(() => value)("languageName"),
    ]);
    return choice(t(name), options, setting(name), (value) => {
      changeSetting(name, value);
      for (const board of boards) board.applyLook();
      if (name === "language") openSettings(table).querySelectorAll("select")[index].focus();
    });
  });
  return openDialog(table, t("settings"), ...fields);
}
