// The files for the author's site, with or without the coach.
import { explain } from "../../platform/errors.js";
import { button, download, h } from "../../view/dom.js";
import { fixed, group, when } from "../../view/form.js";
import { needsFiles } from "./draft.js";
import { zipOfFiles } from "./files.js";

const NAME = "2048.zip";

/** In the document while the files are on their way, which may outlast the dialog. */
const meter = h("progress", { "aria-label": NAME });

/** @param {import("./form.js").Form} form */
export function downloads({ draft, port, t, change, tell, news }) {
  if (meter.parentNode) news.append(meter);
  const save = async () => {
    tell(t("fetching", NAME));
    if (meter.parentNode) return;
    news.append(meter);
    try {
      download(NAME, await zipOfFiles(port, draft.hasCoach, (url) => t("takeFrom", url)));
      tell(t("saved", NAME));
    } catch (error) {
      tell(explain(port.t, error));
    }
    meter.remove();
  };
  /** @type {HTMLInputElement} */
  const box = h("input", {
    type: "checkbox",
    checked: draft.hasCoach,
    onchange: () => change({ hasCoach: box.checked }),
  });
  return group(
    h("div", { class: "stack" }),
    when(() => draft.kind !== "diagram", fixed(h("label", { class: "tick" }, box, t("withCoach")))),
    when(
      () => needsFiles(draft),
      fixed(h("div", { class: "stack" }, h("p", {}, t("stepFiles")), button(t("download"), save))),
    ),
  );
}
