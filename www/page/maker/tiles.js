// A row for each tile: its words, and its picture.
import { button, h, icon } from "../../view/dom.js";
import { countTiles, SETS, withSet } from "./draft.js";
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
 * @param {import("../embed/form.js").Form} form
 * @returns {import("../embed/form.js").Part}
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
    // A starting set's words are not what the picture shows.
    const ownWords = pictures.map((_, place) => {
      const label = draft.skin.labels[from + place] ?? "";
      return SETS.some((set) => withSet(t, set).labels[from + place] === label) ? "" : label;
    });
    put("labels", from, ownWords);
    put("pictures", from, pictures);
    if (unread.length > 0) tell(t("notAPicture", unread.join(", ")));
  };

  /** @param {number} at */
  const row = (at) => {
    const value = 2 << at;
    /** @type {HTMLInputElement} */
    const field = h("input", {
      type: "text",
      "aria-label": t("tileWords", value),
      onpaste(event) {
        const items = itemsOf(
          /** @type {ClipboardEvent} */ (event).clipboardData?.getData("text") ?? "",
        );
        if (items.length < 2) return;
        event.preventDefault();
        put("labels", at, items);
      },
      oninput() {
        // A comma leads on to the next tile. A phone's keyboard pastes this way too.
        const items = field.value.split(/[,，]\s*/);
        put("labels", at, items.length > 1 && !items.at(-1) ? items.slice(0, -1) : items);
        if (items.length > 1) rows[at + items.length - 1]?.field.focus();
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
    /** @param {Event} event */
    const ondrop = (event) => {
      const { dataTransfer } = /** @type {DragEvent} */ (event);
      const files = [...(dataTransfer?.files ?? [])];
      if (files.length === 0) return;
      event.preventDefault();
      addPictures(at, files);
    };
    const element = h(
      "div",
      { class: "beside tile-row", ondrop, ondragover: (event) => event.preventDefault() },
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
  };
}
