// The second step: the HTML to paste.
import { h } from "../../view/dom.js";
import { attributesOf, captionsOf } from "./draft.js";
import { fixed, group, picker, when } from "./form.js";
import { iframeSnippet, scriptSnippet } from "./snippets.js";

/**
 * @param {import("./form.js").Form} form
 * @param {HTMLTextAreaElement} field
 */
export function code({ draft, t, change }, field) {
  const hasCaptions = () => captionsOf(draft).length > 0;
  const format = picker(
    t("format"),
    () => [
      ["script", t("script")],
      ["iframe", t("iframe")],
    ],
    () => draft.format,
    (format) => change({ format }),
  );
  const paint = () => {
    const attributes = attributesOf(draft);
    const linkText = t(`${draft.kind}Link`, attributes.position);
    field.value =
      draft.format === "iframe" && !hasCaptions()
        ? iframeSnippet(attributes)
        : scriptSnippet(attributes, linkText, captionsOf(draft));
  };
  return group(
    h("div", { class: "stack step" }, h("p", {}, t("stepPaste"))),
    when(() => !hasCaptions(), format),
    when(hasCaptions, fixed(h("p", { class: "note" }, t("scriptOnly")))),
    { element: field, paint },
  );
}
