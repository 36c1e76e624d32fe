// Steps through the replay, to put captions at moves and to choose where it opens.
import { button, h, icon, setText } from "../../view/dom.js";
import { opensAt } from "./draft.js";

/** @typedef {import("./draft.js").Form} Form */

/**
 * @param {Form} form
 * @returns {import("../../view/form.js").Part}
 */
export function replayEditor({ draft, t, change }) {
  const { captions, length } = draft;
  const show = (/** @type {number} */ move) =>
    change({ shown: Math.max(0, Math.min(move, length)) });
  /** @type {HTMLInputElement} */
  const slider = h("input", {
    type: "range",
    max: length,
    "aria-label": t("replay"),
    oninput: () => show(slider.valueAsNumber),
  });
  /**
   * @param {"earlier" | "later"} name
   * @param {"left" | "right"} way
   * @param {number} by
   */
  const stepper = (name, way, by) =>
    h("button", { "aria-label": t(name), onclick: () => show(draft.shown + by) }, icon(way));
  const [where, opening] = [h("p", { role: "status" }), h("p", { class: "note", role: "status" })];
  const list = h("div", { class: "stack" });

  /** @param {number} move */
  const captionRow = (move) => {
    /** @type {HTMLTextAreaElement} */
    const field = h(
      "textarea",
      {
        "data-at": move,
        onfocus: () => show(move),
        oninput: () => {
          captions.set(move, field.value);
          change();
        },
      },
      captions.get(move),
    );
    const remove = () => {
      captions.delete(move);
      add.focus();
      listCaptions();
      change();
    };
    return h(
      "div",
      { class: "beside" },
      h("label", { class: "stack" }, h("span", { class: "note" }, t("captionAt", move)), field),
      h(
        "button",
        { class: "quiet", "aria-label": t("removeCaption", move), onclick: remove },
        icon("close"),
      ),
    );
  };
  const listCaptions = () =>
    list.replaceChildren(...[...captions.keys()].sort((one, other) => one - other).map(captionRow));
  const add = button(t("addCaption"), () => {
    captions.set(draft.shown, captions.get(draft.shown) ?? "");
    listCaptions();
    /** @type {HTMLElement} */ (list.querySelector(`[data-at="${draft.shown}"]`)).focus();
  });
  const openHere = button(t("openHere"), () => change({ at: draft.shown }));
  listCaptions();

  const steps = [stepper("earlier", "left", -1), slider, stepper("later", "right", 1)];
  return {
    element: h(
      "div",
      { class: "stack" },
      where,
      h("div", { class: "beside steps" }, ...steps),
      h("div", { class: "row" }, add, openHere),
      opening,
      list,
    ),
    paint() {
      slider.valueAsNumber = draft.shown;
      setText(where, t("moveOf", draft.shown, length));
      setText(opening, t("opensAt", opensAt(draft)));
    },
  };
}
