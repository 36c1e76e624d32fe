// A row for each tile: its words, and its picture.
import { button, h, icon } from "../../view/dom.js";
import { setValue } from "../../view/form.js";
import { changeSkin, countTiles, withoutSet } from "./draft.js";
import { itemsOf } from "./list.js";
import { readPictures } from "./pictures.js";

const [USUAL_ROWS, MOST_ROWS] = [11, 17];

/**
 * @param {string[]} all
 * @param {number} from
 * @param {(string | undefined)[]} items those that are undefined leave their tile as it is
 */
const overwritten = (all, from, items) =>
  Array.from({ length: MOST_ROWS }, (_, at) => items[at - from] ?? all[at] ?? "");

/**
 * @param {import("../embed/form.js").Form} form
 * @returns {import("../../view/form.js").Part & { takeDrop(event: DragEvent): void }}
 */
export function tileFields(form) {
  const { draft, t, tell } = form;
  /** @param {number} end */
  const excess = (end) => end > MOST_ROWS && t("tooManyTiles", MOST_ROWS);
  /**
   * From the first tile, it is the whole game.
   * @param {number} from
   * @param {string[]} items
   */
  const putList = (from, items) => {
    const rest = withoutSet(form, from, true);
    changeSkin(form, { ...rest, labels: overwritten(from ? rest.labels : [], from, items) });
    if (excess(from + items.length)) tell(`${excess(from + items.length)}`);
  };
  /**
   * @param {number} from
   * @param {File[]} files
   */
  const addPictures = async (from, files) => {
    const { pictures, notes } = await readPictures(t, files, MOST_ROWS - from, tell);
    if (pictures.some(Boolean)) {
      const rest = withoutSet(form, from, files.length > 1);
      changeSkin(form, { ...rest, pictures: overwritten(draft.pictures, from, pictures) });
    }
    tell(t.join(...notes, excess(from + files.length)));
  };

  /** @param {number} at */
  const wordsField = (at) => {
    /**
     * @param {Event} event
     * @param {string | null | undefined} text
     */
    const takeList = (event, text) => {
      const items = itemsOf(text ?? "");
      // What an input method is composing cannot be cancelled, and is not finished.
      if (items.length < 2 || !event.cancelable) return;
      event.preventDefault();
      putList(at, items);
    };
    /** @type {HTMLInputElement} */
    const field = h("input", {
      type: "text",
      enterkeyhint: "next",
      "aria-label": t("tileWords", 2 << at),
      onpaste: (event) =>
        takeList(event, /** @type {ClipboardEvent} */ (event).clipboardData?.getData("text")),
      // A phone's keyboard pastes this way.
      onbeforeinput: (event) => takeList(event, /** @type {InputEvent} */ (event).data),
      oninput() {
        const rest = withoutSet(form, at, false);
        changeSkin(
          form,
          { ...rest, labels: overwritten(rest.labels, at, [field.value]) },
          `label ${at}`,
        );
      },
      onkey(event) {
        const { key, isComposing } = /** @type {CustomEvent<KeyboardEvent>} */ (event).detail;
        if (key === "Enter" && !isComposing) rows[at + 1]?.field.focus();
      },
    });
    return field;
  };

  /**
   * Swaps a picture with its neighbour's, and the focus goes with it.
   * @param {number} at
   * @param {-1 | 1} by
   */
  const mover = (at, by) => {
    const onclick = () => {
      if (!rows[at + by]) return;
      const pictures = overwritten(draft.pictures, 0, []);
      [pictures[at], pictures[at + by]] = [pictures[at + by], pictures[at]];
      changeSkin(form, { pictures }, "move");
      rows[at + by].movers[by < 0 ? 0 : 1].focus();
    };
    const name = t(by < 0 ? "pictureUp" : "pictureDown", 2 << at);
    const attributes = {
      "aria-label": name,
      title: name,
      "aria-disabled": `${at + by < 0 || at + by === MOST_ROWS}`,
    };
    return h(
      "button",
      { class: "quiet mover", onclick, ...attributes },
      icon(by < 0 ? "up" : "down"),
    );
  };

  /** @param {number} at */
  const row = (at) => {
    const [value, field, movers] = [2 << at, wordsField(at), [mover(at, -1), mover(at, 1)]];
    /** @type {HTMLInputElement} */
    const chooser = h("input", {
      type: "file",
      accept: "image/*",
      multiple: true,
      hidden: true,
      async onchange() {
        await addPictures(at, [...(chooser.files ?? [])]);
        chooser.value = "";
      },
    });
    const remove = () => changeSkin(form, { pictures: overwritten(draft.pictures, at, [""]) });
    const picture = button("", () => (draft.pictures[at] ? remove() : chooser.click()), {
      class: "picture-button",
    });
    const number = h("b", { "aria-hidden": "true" }, `${value}`);
    const element = h(
      "div",
      { class: "beside tile-row" },
      number,
      field,
      ...movers,
      picture,
      chooser,
    );
    /** @type {string | undefined} */
    let shown;
    const paint = () => {
      const [label, source] = [draft.labels[at] ?? "", draft.pictures[at] ?? ""];
      element.hidden = at >= Math.max(USUAL_ROWS, countTiles(draft) + 1);
      setValue(field, draft.isSample ? "" : label);
      field.placeholder = draft.isSample ? label : "";
      if (source === shown) return;
      shown = source;
      for (const control of movers) control.hidden = !source;
      picture.ariaLabel = picture.title = t(source ? "removePicture" : "addPicture", value);
      picture.replaceChildren(
        source ? h("img", { src: source, alt: "" }) : "",
        icon(source ? "close" : "picture"),
      );
    };
    return { element, field, movers, paint };
  };
  /** @type {{ element: HTMLElement, field: HTMLInputElement, movers: HTMLElement[], paint(): void }[]} */
  const rows = Array.from({ length: MOST_ROWS }, (_, at) => row(at));
  const warning = h("p", { class: "warning", role: "alert" }, t("hardGoal", USUAL_ROWS));
  return {
    element: h(
      "div",
      { class: "stack" },
      h("p", { class: "note" }, t("tilesHow")),
      warning,
      ...rows.map(({ element }) => element),
    ),
    paint() {
      warning.hidden = countTiles(draft) <= USUAL_ROWS;
      for (const { paint } of rows) paint();
    },
    takeDrop(event) {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length === 0) return;
      event.preventDefault();
      const hit = rows.findIndex(({ element }) => event.composedPath().includes(element));
      addPictures(hit < 0 ? draft.pictures.map(Boolean).lastIndexOf(true) + 1 : hit, files);
    },
  };
}
