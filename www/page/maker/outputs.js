// The three ways to hand a game on: a link, one file, and the code for a post.
import { explain } from "../../platform/errors.js";
import { button, download, h } from "../../view/dom.js";
import { copy } from "../../view/fields.js";
import { fixed, group, when } from "../../view/form.js";
import { attributesOf, HOSTED_PAGE, picturesOf } from "../embed/draft.js";
import { coachFile, gameFiles, languageFile, withGame } from "../embed/files.js";
import { escapeHtml, pictureTags } from "../embed/snippets.js";
import { linkTo } from "./draft.js";

/** @typedef {import("../embed/form.js").Form} Form */

/**
 * The standalone page with the look, the pictures, the language and the coach inside it.
 * @param {Form} form
 */
async function oneFile({ draft, port, t }) {
  const { "index.html": page } = await gameFiles((url) => t("takeFrom", url));
  const coach = draft.hasCoach && `data:text/javascript;base64,${btoa(await coachFile(port))}`;
  const attributes = { ...attributesOf(draft), ...(coach && { coach }) };
  const name = escapeHtml(draft.name.trim() || "2048");
  const language = await languageFile(port, port.language());
  return withGame(page, attributes, pictureTags(picturesOf(draft)).join(""))
    .replace("</head>", (end) => (language && `<script>${language}</script>`) + end)
    .replace("<title>2048<", () => `<title>${name}<`)
    .replace('"og:title" content="2048"', () => `"og:title" content="${name}"`);
}

/**
 * @param {Form} form
 * @param {HTMLTextAreaElement} code
 * @param {() => string} fault
 * @returns {import("../../view/form.js").Part}
 */
export function outputs(form, code, fault) {
  const { draft, port, t, tell } = form;
  const link = h("textarea", { readonly: true, hidden: true, "aria-label": port.t("link") });
  const copyLink = async () => {
    const copied = port.t(await copy(link));
    tell(picturesOf(draft).length > 0 ? `${copied} ${t("linkLacksPictures")}` : copied);
  };
  const saveFile = async () => {
    const name = `${draft.name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "2048"}.html`;
    tell(t("fetching", name));
    try {
      download(name, await oneFile(form));
      tell(t("saved", name));
    } catch (error) {
      tell(explain(port.t, error));
    }
  };
  /**
   * @param {"copyLink" | "saveOneFile" | "copyPost"} key
   * @param {() => unknown} act
   */
  const output = (key, act) =>
    fixed(
      button(t(key), () => (fault() ? tell(fault()) : act()), {
        class: key === "copyLink" && "primary",
      }),
    );
  const paint = () => {
    link.value = linkTo(draft);
  };
  return group(
    h("div", { class: "stack" }, h("p", { class: "note" }, t("handOn"))),
    group(
      h("div", { class: "row" }),
      when(() => HOSTED_PAGE, output("copyLink", copyLink)),
      output("saveOneFile", saveFile),
      output("copyPost", async () => tell(port.t(await copy(code)))),
    ),
    { element: link, paint },
  );
}
