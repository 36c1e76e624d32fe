// A row for each tile: its words, and its picture.
import { button, h, icon } from "../../view/dom.js";
import { countTiles, withoutSet } from "./draft.js";
import { scaleDown } from "./scale-down.js";

const [USUAL_ROWS, MOST_ROWS] = [11, 17];

/**
 * The items of a list as it comes from a document, a spreadsheet or a message.
 * @param {string} text
 */
function itemsOf(text) {
  const lines = text.trim().split(/\s*[\r\n]\s*/);
  const items = lines.length > 1 ? lines : text.trim().split(/\s*[,，、;；\t]\s*/);
  const isMarked =
    items.length > 1 && items.every((item) => /^(\d+([.)]\s|、)|[-*•]\s)/.test(item));
  // A comma would part a label in two.
  return items.map((item) =>
    (isMarked ? item.replace(/^(\d+[.)、]|[-*•])\s*/, "") : item)
      .replace(/[,，\t]+\s*/g, " ")
      .trim(),
  );
}

/**
 * @param {import("../embed/draft.js").Form} form
 * @returns {import("../../view/form.js").Part & { takeDrop(event: DragEvent): void }}
 */
export function tileFields({ draft, t, change, tell }) {
  /**
   * @param {"labels" | "pictures"} which
   * @param {number} from
   * @param {string[]} items
   */
  const put = (which, from, items) => {
    const all = Array.from(
      { length: MOST_ROWS },
      (_, at) => items[at - from] ?? draft.skin[which][at] ?? "",
    );
    change({ skin: { ...draft.skin, [which]: all } });
    if (from + items.length > MOST_ROWS) tell(t("tooManyTiles", MOST_ROWS));
  };
  /**
   * @param {number} from
   * @param {File[]} files
   */
  const addPictures = async (from, files) => {
    const pictures = [];
    const unread = [];
    for (const file of files) {
      const picture = await scaleDown(file).catch(() => "");
      if (picture) pictures.push(picture);
      else unread.push(file.name);
    }
    if (pictures.length > 0) draft.skin = withoutSet(t, draft.skin, from, pictures.length);
    put("pictures", from, pictures);
    if (unread.length > 0) tell(t("notAPicture", unread.join(", ")));
  };

  /** @param {number} at */
  const row = (at) => {
    const value = 2 << at;
    /**
     * @param {Event} event
     * @param {string | null | undefined} text
     */
    const takeList = (event, text) => {
      const items = itemsOf(text ?? "");
      if (items.filter(Boolean).length < 2 || !event.cancelable) return;
      event.preventDefault();
      draft.skin = withoutSet(t, draft.skin, at, items.length);
      put("labels", at, items);
    };
    /** @type {HTMLInputElement} */
    const field = h("input", {
      type: "text",
      "aria-label": t("tileWords", value),
      onpaste: (event) =>
        takeList(event, /** @type {ClipboardEvent} */ (event).clipboardData?.getData("text")),
      // A phone's keyboard pastes this way.
      onbeforeinput: (event) => takeList(event, /** @type {InputEvent} */ (event).data),
      oninput() {
        // A comma leads on to the next tile.
        const [label, isLeft] = [field.value.replace(/[,，]/g, ""), /[,，]/.test(field.value)];
        put("labels", at, [label]);
        if (!isLeft) return;
        rows[at + 1]?.field.focus();
        rows[at + 1]?.field.select();
      },
    });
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
    const onclick = () => (draft.skin.pictures[at] ? put("pictures", at, [""]) : chooser.click());
    const picture = button("", onclick, { class: "picture-button" });
    const element = h(
      "div",
      { class: "beside tile-row" },
      h("b", { "aria-hidden": "true" }, `${value}`),
      field,
      picture,
      chooser,
    );
    /** @type {string | undefined} */
    let shown;
    const paint = () => {
      const [label, source] = [draft.skin.labels[at] ?? "", draft.skin.pictures[at] ?? ""];
      element.hidden = at >= Math.max(USUAL_ROWS, countTiles(draft.skin) + 1);
      if (field.value !== label) field.value = label;
      if (source === shown) return;
      shown = source;
      picture.ariaLabel = picture.title = t(source ? "removePicture" : "addPicture", value);
      picture.replaceChildren(
        source ? h("img", { src: source, alt: "" }) : "",
        icon(source ? "close" : "picture"),
      );
    };
    return { element, field, paint };
  };
  const rows = Array.from({ length: MOST_ROWS }, (_, at) => row(at));
  return {
    element: h(
      "div",
      { class: "stack" },
      h("p", { class: "note" }, t("tilesHow")),
      ...rows.map(({ element }) => element),
    ),
    paint() {
      for (const { paint } of rows) paint();
    },
    takeDrop(event) {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length === 0) return;
      event.preventDefault();
      const hit = rows.findIndex(({ element }) => event.composedPath().includes(element));
      addPictures(hit < 0 ? draft.skin.pictures.map(Boolean).lastIndexOf(true) + 1 : hit, files);
    },
  };
}
