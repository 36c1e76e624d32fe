// The Embed dialog: puts its parts together.
import { boardEditor } from "../../view/board-editor.js";
import { button, h } from "../../view/dom.js";
import { copy } from "../../view/fields.js";
import { fixed, group, when } from "../../view/form.js";
import { code } from "./code.js";
import { downloads } from "./downloads.js";
import { boardIn, hasBoard, replayIn, withBoard, workField } from "./draft.js";
import { Form } from "./form.js";
import { detailOptions, kindOptions } from "./options.js";
import { diagramPicture } from "./picture.js";
import { preview } from "./preview.js";
import { openDraft, store } from "./reopen.js";
import { replayEditor } from "./replay-editor.js";

/** @param {import("../embed-menu.js").Source} source */
export function openEmbed({ port, title }) {
  const form = new Form(port, store, openDraft(port));
  const { draft, t, tell, change } = form;

  let fault = "";
  const field = h("textarea", { readonly: true, "aria-label": t("code") });
  const copyCode = async () => tell(fault || port.t(await copy(field)));
  const copyButton = button(t("copyCode"), copyCode, { class: "primary" });
  const judge = (/** @type {string} */ found) => {
    fault = found;
    copyButton.ariaDisabled = `${Boolean(fault)}`;
    tell(fault || (draft.kind === "puzzle" ? t("solvable") : ""));
  };

  const hasWork = () => {
    const name = workField(draft);
    return name && draft[name];
  };
  const startOver = button(t("startOver"), () => {
    /** @type {HTMLElement} */ (startOver.closest("dialog")).focus();
    change({ [`${workField(draft)}`]: null });
  });

  const editor = boardEditor({
    board: () => boardIn(draft),
    t,
    read: (text) => port.query((game) => game.readPasted(text)),
    errors: port.t,
    change: (changes) => change(changes ? withBoard(draft, changes) : {}),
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
      when(() => draft.kind === "replay" && replayIn(draft).length, replayEditor(form)),
      ...detailOptions(form),
      when(() => draft.kind === "diagram", diagramPicture(form, shown.element)),
      when(hasWork, fixed(startOver)),
    ),
    shown,
    code(form, downloads(form), field),
  );
  form.open(title(), whole, copyButton);
}
