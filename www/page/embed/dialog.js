// The Embed dialog: puts its parts together, and repaints them when the draft changes.
import css from "#embed-css";
import strings from "#strings/embed";
import { translator } from "../../platform/strings.js";
import { boardEditor } from "../../view/board-editor.js";
import { button, h, setText } from "../../view/dom.js";
import { copy, resultLine } from "../../view/fields.js";
import { fixed, group, when } from "../../view/form.js";
import { code } from "./code.js";
import { downloads } from "./downloads.js";
import { fromScreen, hasBoard, hasWork, keeperOf, openDraft } from "./draft.js";
import { detailOptions, kindOptions } from "./options.js";
import { diagramPicture } from "./picture.js";
import { preview } from "./preview.js";
import { replayEditor } from "./replay-editor.js";

/** One line for every opening, so that a download can still report after the dialog was closed. */
const result = resultLine();
const tell = (/** @type {string} */ text) => void setText(result, text);

/** @param {import("../embed-menu.js").Source} source */
export function openEmbed(source) {
  const { port, title } = source;
  const draft = openDraft(port);
  const keep = keeperOf(draft);
  const t = translator("embed", strings, port.language);
  /** @type {import("./draft.js").Form} */
  const form = {
    draft,
    port,
    t,
    tell,
    change(changes) {
      Object.assign(draft, changes);
      keep();
      whole.paint();
    },
  };

  let fault = "";
  const field = h("textarea", { readonly: true, "aria-label": t("code") });
  const copyCode = async () => tell(fault || port.t(await copy(field)));
  const copyButton = button(t("copyCode"), copyCode, { class: "primary" });
  const judge = (/** @type {string} */ found) => {
    fault = found;
    copyButton.ariaDisabled = `${Boolean(fault)}`;
    tell(fault || (draft.kind === "puzzle" ? t("solvable") : ""));
  };
  const news = h("div", {}, result);

  const startOver = () => {
    const { board, replay } = fromScreen(port);
    form.change(draft.kind === "replay" ? replay : board);
    openEmbed(source);
  };

  const editor = boardEditor({
    draft,
    t,
    read: (text) => port.query((game) => game.readPasted(text)),
    errors: port.t,
    change: (changes) => form.change({ ...changes, hasOwnBoard: true }),
    tell,
    ring: () =>
      draft.kind === "diagram" && {
        legend: t("toolOrRing"),
        label: t("ring"),
        around: (cell) => t("ringed", cell),
      },
  });
  const shown = preview(form, judge);
  const whole = group(
    h("div", { class: "workbench" }),
    group(h("div", { class: "stack" }), ...kindOptions(form)),
    group(
      h("div", { class: "stack editor" }),
      when(() => hasBoard(draft), editor),
      when(() => draft.kind === "replay" && draft.length, replayEditor(form)),
      ...detailOptions(form),
      when(() => draft.kind === "diagram", diagramPicture(form, shown.element)),
      when(() => hasWork(draft), fixed(button(t("startOver"), startOver))),
    ),
    shown,
    code(form, downloads(form, news), field),
  );
  port.addStyles(css);
  const footer = h("div", { class: "beside footer" }, news, copyButton);
  port.dialogs.open(title(), whole.element, footer).classList.add("embed", "has-board");
  whole.paint();
}
