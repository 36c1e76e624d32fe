// The form that the code takes, the files that it needs, and the code to paste.
import { h } from "../../view/dom.js";
import { fixed, group, picker, when } from "../../view/form.js";
import {
  attributesOf,
  captionsOf,
  formatOf,
  HOSTED_PAGE,
  hasChildren,
  needsFiles,
  picturesOf,
  themeOf,
} from "./draft.js";
import { iframeSnippet, mdxSnippet, scriptSnippet, shortcode } from "./snippets.js";

const FORMATS = /** @type {const} */ (["iframe", "script", "mdx", "wordpress"]);
const WRITERS = { script: scriptSnippet, mdx: mdxSnippet, wordpress: shortcode };

/**
 * @param {import("./form.js").Form} form
 * @param {import("../../view/form.js").Part} files
 * @param {HTMLTextAreaElement} field
 */
export function code({ draft, t, change }, files, field) {
  const needsScript = () => hasChildren(draft);
  const format = picker(
    t("format"),
    () => FORMATS.slice(needsScript() ? 1 : 0).map((name) => [name, t(name)]),
    () => formatOf(draft),
    (format) => change({ format: /** @type {typeof draft.format} */ (format) }),
  );
  const step = h("p");
  const paint = () => {
    const [attributes, format] = [
      attributesOf({ ...draft, theme: themeOf(draft) }),
      formatOf(draft),
    ];
    const linkText = t(`${draft.kind}Link`, attributes.name ?? "2048", attributes.position);
    step.textContent = t(
      needsFiles(draft) ? "stepPaste" : format === "iframe" ? "onlyPaste" : "pasteShortcode",
    );
    field.value =
      format === "iframe"
        ? iframeSnippet(attributes, HOSTED_PAGE || undefined)
        : WRITERS[format](attributes, linkText, captionsOf(draft), picturesOf(draft));
  };
  return group(
    h("div", { class: "stack step" }),
    format,
    when(needsScript, fixed(h("p", { class: "note" }, t("scriptOnly")))),
    files,
    fixed(step),
    { element: field, paint },
  );
}
