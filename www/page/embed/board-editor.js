// Sets tiles and rings: choose one and tap cells, or paste a board.
import { explain } from "../../platform/errors.js";
import { rankClass } from "../../view/board.js";
import { button, countDigits, h, setText } from "../../view/dom.js";
import { boardOf, places, topTile } from "./draft.js";
import { chips, doublings, fixed, group } from "./form.js";

/** @typedef {import("./form.js").Form} Form */

const RING = "ring";
/** @type {Record<string, [down: number, across: number]>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {Form} form */
export function boardEditor(form) {
  const { draft, port, t, change } = form;
  /** A tile's value, 0 to empty a cell, or the ring. */
  let tool = "2";
  let largest = 2048;
  const palette = chips(
    "palette",
    () => {
      const hasRing = draft.kind === "diagram";
      if (tool === RING && !hasRing) tool = "2";
      // One above the top tile, so that every tile can be reached.
      largest = Math.max(largest, 2 * topTile(draft));
      const tiles = doublings(2, largest).map((value) => ({
        value: `${value}`,
        label: `${value}`,
        face: digits(h("b"), value),
        look: rankClass(value),
      }));
      const empty = { value: "0", label: port.t("empty"), face: "", look: rankClass(0) };
      const ring = { value: RING, label: t("ring"), face: "", look: "rank-0 has-ring" };
      return {
        legend: t(hasRing ? "toolOrRing" : "tool"),
        chips: [empty, ...tiles, ...(hasRing ? [ring] : [])],
        chosen: tool,
      };
    },
    (chosen) => {
      tool = chosen;
    },
  );

  /**
   * A second tap takes back the first.
   * @param {string} place
   */
  const apply = (place) => {
    const { tiles, marks } = draft;
    if (tool !== RING) tiles.set(place, tiles.get(place) === Number(tool) ? 0 : Number(tool));
    else if (!marks.delete(place)) marks.add(place);
    change({ hasOwnBoard: true });
  };
  return group(h("div", { class: "stack" }), palette, cellGrid(form, apply), fixed(pasteRow(form)));
}

/**
 * @param {HTMLElement} node
 * @param {number} value
 */
function digits(node, value) {
  setText(node, value || "");
  countDigits(node, value);
  return node;
}

/**
 * One stop for Tab, in which the arrow keys move.
 * @param {Form} form
 * @param {(place: string) => void} apply
 * @returns {import("./form.js").Part}
 */
function cellGrid({ draft, port, t }, apply) {
  const element = h("div", { class: "cells", role: "toolbar", "aria-label": t("cells") });
  /** @type {Map<string, HTMLElement>} */
  const cells = new Map();
  let current = "1,1";
  // Orca does not speak a new name of the button that it is on.
  const spoken = h("p", { class: "unseen", role: "status" });

  /** @param {string} place */
  const tap = (place) => {
    apply(place);
    setText(spoken, cells.get(place)?.ariaLabel ?? "");
  };

  /** @param {string} place */
  const rove = (place) => {
    current = place;
    for (const [at, cell] of cells) cell.tabIndex = at === current ? 0 : -1;
  };
  // `input/keys.js` keeps `keydown` from the host, and sends this in its place.
  element.addEventListener("key", (event) => {
    const pressed = /** @type {CustomEvent<KeyboardEvent>} */ (event).detail;
    const step = STEPS[pressed.key];
    if (!step || pressed.altKey || pressed.ctrlKey || pressed.metaKey) return;
    pressed.preventDefault();
    const next = current.split(",").map((count, axis) => Number(count) + step[axis]);
    cells.get(`${next}`)?.focus();
  });

  const build = () => {
    cells.clear();
    for (const place of places(draft.size).flat()) {
      const listeners = { onclick: () => tap(place), onfocus: () => rove(place) };
      cells.set(place, h("button", listeners, h("b")));
    }
    element.style.setProperty("--size", draft.size);
    element.replaceChildren(...cells.values());
    rove("1,1");
  };
  return {
    element: h("div", {}, element, spoken),
    paint() {
      if (cells.size !== Number(draft.size) ** 2) build();
      for (const [place, cell] of cells) {
        const value = draft.tiles.get(place) ?? 0;
        const isRinged = draft.kind === "diagram" && draft.marks.has(place);
        const ring = isRinged ? port.t("comma") + t("ringed") : "";
        cell.className = `${rankClass(value)} ${isRinged ? "has-ring" : ""}`;
        cell.ariaLabel = t("cell", ...place.split(","), value || port.t("empty")) + ring;
        digits(/** @type {HTMLElement} */ (cell.firstChild), value);
      }
    },
  };
}

/** @param {Form} form */
function pasteRow({ port, t, change, tell }) {
  const read = () => {
    const text = field.value;
    if (!text.trim()) return change();
    try {
      change({ ...boardOf(port.query((game) => game.readPasted(text))), hasOwnBoard: true });
    } catch (error) {
      tell(explain(port.t, error));
    }
  };
  const field = h("textarea", {
    rows: 1,
    spellcheck: "false",
    "aria-label": t("paste"),
    placeholder: t("paste"),
    oninput: read,
  });
  const clear = button(t("clear"), () => {
    field.value = "";
    change({ tiles: new Map(), marks: new Set(), hasOwnBoard: true });
  });
  return h("div", { class: "beside" }, field, clear);
}
