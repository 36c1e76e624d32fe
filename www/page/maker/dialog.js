// "Make your own": a name, a colour and the tiles, with a game to try and three ways to hand it on.
import css from "#embed-css";
import strings from "#strings/embed";
import { translator } from "../../platform/strings.js";
import { button, h, setText } from "../../view/dom.js";
import { resultLine } from "../../view/fields.js";
import { fixed, group } from "../../view/form.js";
import { code } from "../embed/code.js";
import { downloads } from "../embed/downloads.js";
import { fromScreen } from "../embed/draft.js";
import {
  countTiles,
  isStartingSet,
  keepMakersDraft,
  openMakersDraft,
  SETS,
  withSet,
} from "./draft.js";
import { outputs } from "./outputs.js";
import { playablePreview } from "./preview.js";
import { tileFields } from "./tiles.js";

/** @param {import("../embed-menu.js").Source} source */
export function openMaker({ port, title }) {
  const t = translator("embed", strings, port.language);
  const draft = openMakersDraft(port, t);
  const result = resultLine();
  const tell = (/** @type {string} */ text) => void setText(result, text);
  /** @type {import("../embed/draft.js").Form} */
  const form = {
    draft,
    port,
    t,
    tell,
    change(changes) {
      tell(keepMakersDraft(Object.assign(draft, changes)) ? "" : t("notKept"));
      whole.paint();
    },
  };

  /** @type {import("../embed/draft.js").Skin | undefined} */
  let replaced;
  const goBack = button(
    port.t("undo"),
    () => {
      form.change({ skin: replaced });
      goBack.hidden = true;
    },
    { hidden: true },
  );
  /**
   * @param {string} label
   * @param {import("../embed/draft.js").Skin} skin
   */
  const starter = (label, skin) =>
    button(label, () => {
      if (!isStartingSet(t, draft.skin) && draft.skin !== onScreen)
        [replaced, goBack.hidden] = [draft.skin, false];
      form.change({ skin });
    });
  const onScreen = fromScreen(port).game.skin;
  const sets = [
    countTiles(onScreen) > 0 && starter(t("thisGame"), onScreen),
    ...SETS.map((set) => starter(t(`${set}Set`), withSet(t, set))),
  ];
  /**
   * @param {"name" | "color"} name
   * @param {import("../../view/dom.js").Attributes} attributes
   * @returns {import("../../view/form.js").Part}
   */
  const input = (name, attributes) => {
    /** @type {HTMLInputElement} */
    const field = h("input", {
      ...attributes,
      oninput: () => form.change({ skin: { ...draft.skin, [name]: field.value } }),
    });
    const paint = () => {
      if (field.value !== draft.skin[name]) field.value = draft.skin[name];
    };
    return { element: h("label", { class: "field" }, h("span", {}, t(name)), field), paint };
  };

  const [preview, tiles] = [playablePreview(form), tileFields(form)];
  const news = h("div", {}, result);
  const field = h("textarea", { readonly: true, "aria-label": t("code") });
  const whole = group(
    h("div", { class: "workbench" }),
    fixed(
      h(
        "div",
        { class: "stack" },
        h("p", { class: "note" }, t("sets")),
        h("div", { class: "row" }, ...sets, goBack),
      ),
    ),
    group(
      h("div", { class: "stack" }),
      input("name", { type: "text" }),
      input("color", { type: "color" }),
      tiles,
    ),
    preview,
    group(
      h("div", { class: "stack step" }),
      outputs(form, field, preview.fault),
      code(form, downloads(form, news), field),
    ),
  );
  port.addStyles(css);
  const footer = h("div", { class: "beside footer" }, news);
  const dialog = port.dialogs.open(title(), whole.element, footer);
  dialog.classList.add("embed", "maker", "has-board");
  // Anywhere, or the browser would leave the page for a picture that just missed its row.
  dialog.addEventListener("dragover", (event) => event.preventDefault());
  dialog.addEventListener("drop", tiles.takeDrop);
  whole.paint();
}
