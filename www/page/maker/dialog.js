// "Make your own": a name, a colour and the tiles, with a game to try and three ways to hand it on.
import { button, h } from "../../view/dom.js";
import { fixed, group, setValue } from "../../view/form.js";
import { code } from "../embed/code.js";
import { downloads } from "../embed/downloads.js";
import { freshDraft } from "../embed/draft.js";
import { embedWords, Form } from "../embed/form.js";
import {
  changeSkin,
  countTiles,
  followTiles,
  openMakersDraft,
  SETS,
  store,
  withSet,
} from "./draft.js";
import { outputs } from "./outputs.js";
import { playablePreview } from "./preview.js";
import { tileFields } from "./tiles.js";

/** @param {import("../embed-menu.js").Source} source */
export function openMaker({ port, title }) {
  const form = new Form(port, store, openMakersDraft(port, embedWords(port)));
  const { draft, t } = form;

  /**
   * @param {string} label
   * @param {import("../embed/draft.js").Skin} skin
   */
  const starter = (label, { name, color, labels, pictures }) =>
    button(label, () =>
      changeSkin(form, { name, color, labels, pictures, isSample: false }, "set"),
    );
  const onScreen = freshDraft(port);
  const sets = [
    countTiles(onScreen) > 0 && starter(t("thisGame"), onScreen),
    ...SETS.map((set) => starter(t(`${set}Set`), withSet(t, set))),
  ];
  /**
   * @param {"name" | "color"} name
   * @param {string} type
   * @returns {import("../../view/form.js").Part}
   */
  const input = (name, type) => {
    /** @type {HTMLInputElement} */
    const field = h("input", {
      type,
      oninput: () => changeSkin(form, { [name]: field.value }, name),
    });
    const element = h("label", { class: "field" }, h("span", {}, t(name)), field);
    return { element, paint: () => setValue(field, draft[name]) };
  };

  const [preview, tiles] = [playablePreview(form), tileFields(form)];
  const field = h("textarea", { readonly: true, "aria-label": t("code") });
  const whole = group(
    h("div", { class: "workbench" }),
    fixed(
      h(
        "div",
        { class: "stack" },
        h("p", { class: "note" }, t("sets")),
        h("div", { class: "row" }, ...sets),
      ),
    ),
    group(h("div", { class: "stack" }), input("name", "text"), input("color", "color"), tiles),
    preview,
    group(
      h("div", { class: "stack step" }),
      outputs(form, field, preview.fault),
      code(form, downloads(form), field),
    ),
  );
  const paint = () => {
    followTiles(form);
    whole.paint();
  };
  const dialog = form.open(title(), { element: whole.element, paint });
  dialog.classList.add("maker");
  // Anywhere, or the browser would leave the page for a picture that just missed its row.
  dialog.addEventListener("dragover", (event) => event.preventDefault());
  dialog.addEventListener("drop", tiles.takeDrop);
}
