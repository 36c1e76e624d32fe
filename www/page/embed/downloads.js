// The first step: the files for the author's site, with or without the coach.
import { explain } from "../../platform/errors.js";
import { button, download, h } from "../../view/dom.js";
import { COACH_FILES, filesToOffer } from "./files.js";
import { fixed, group, when } from "./form.js";

/**
 * Each file that is on its way, with its progress. They outlast the dialog.
 * @type {Map<string, HTMLProgressElement>}
 */
const underWay = new Map();

/**
 * @param {import("./form.js").Form} form
 * @param {import("../embed-menu.js").Source} source
 * @param {HTMLElement} meters where progress is shown
 */
export function downloads({ draft, port, t, change, tell }, source, meters) {
  const files = filesToOffer(source, (url) => t("takeFrom", url));
  meters.append(...underWay.values());

  /** @param {string} name */
  const save = async (name) => {
    tell(t("fetching", name));
    if (underWay.has(name)) return;
    const meter = meters.appendChild(h("progress", { "aria-label": name }));
    underWay.set(name, meter);
    try {
      download(name, await files[name]());
      tell(t("saved", name));
    } catch (error) {
      tell(explain(port.t, error));
    }
    underWay.delete(name);
    meter.remove();
  };
  const hasUseForCoach = () => draft.kind !== "diagram";
  const buttons = Object.keys(files).map((name) =>
    when(
      () => !COACH_FILES.includes(name) || (draft.hasCoach && hasUseForCoach()),
      fixed(button(name, () => save(name))),
    ),
  );
  /** @type {HTMLInputElement} */
  const box = h("input", {
    type: "checkbox",
    checked: draft.hasCoach,
    onchange: () => change({ hasCoach: box.checked }),
  });
  return group(
    h("div", { class: "stack step" }, h("p", {}, t("stepFiles"))),
    when(hasUseForCoach, fixed(h("label", { class: "tick" }, box, t("withCoach")))),
    group(h("div", { class: "row" }), ...buttons),
  );
}
