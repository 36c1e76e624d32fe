// Steps through the replay, to put captions at moves and to choose where it opens.
import { button, h, icon, setText } from "../../view/dom.js";
import { setValue } from "../../view/form.js";
import { opensAt, replayIn, shownMove } from "./draft.js";

/** @typedef {import("./form.js").Form} Form */

/**
 * @param {Form} form
 * @returns {import("../../view/form.js").Part}
 */
export function replayEditor({ draft, t, change }) {
  const show = (/** @type {number} */ move) => change({ shown: Math.max(0, move) });
  /**
   * @param {number} move
   * @param {string} [text] with none, it is removed
   */
  const write = (move, text) => {
    const { [move]: _, ...others } = replayIn(draft).captions;
    const captions = text === undefined ? others : { ...others, [move]: text };
    change(
      { replay: { ...replayIn(draft), captions } },
      text === undefined ? undefined : `caption ${move}`,
    );
  };
  /** @type {HTMLInputElement} */
  const slider = h("input", {
    type: "range",
    "aria-label": t("replay"),
    oninput: () => show(slider.valueAsNumber),
  });
  /**
   * @param {"earlier" | "later"} name
   * @param {"left" | "right"} way
   * @param {number} by
   */
  const stepper = (name, way, by) =>
    h("button", { "aria-label": t(name), onclick: () => show(shownMove(draft) + by) }, icon(way));
  const [where, opening] = [h("p", { role: "status" }), h("p", { class: "note", role: "status" })];
  const list = h("div", { class: "stack" });

  /** @param {number} move */
  const captionRow = (move) => {
    /** @type {HTMLTextAreaElement} */
    const field = h("textarea", {
      "data-at": move,
      onfocus: () => show(move),
      oninput: () => write(move, field.value),
    });
    const remove = () => {
      add.focus();
      write(move);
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
  const fieldAt = (/** @type {number} */ move) =>
    /** @type {HTMLTextAreaElement} */ (list.querySelector(`[data-at="${move}"]`));
  const add = button(t("addCaption"), () => {
    const move = shownMove(draft);
    write(move, replayIn(draft).captions[move] ?? "");
    fieldAt(move).focus();
  });
  const openHere = button(t("openHere"), () =>
    change({ replay: { ...replayIn(draft), at: shownMove(draft) } }),
  );
  let listed = "";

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
      const { captions, length } = replayIn(draft);
      const moves = Object.keys(captions).map(Number);
      if (`${moves}` !== listed) list.replaceChildren(...moves.map(captionRow));
      listed = `${moves}`;
      for (const move of moves) setValue(fieldAt(move), captions[move]);
      Object.assign(slider, { max: length, valueAsNumber: shownMove(draft) });
      setText(where, t("moveOf", shownMove(draft), length));
      setText(opening, t("opensAt", opensAt(draft)));
    },
  };
}
