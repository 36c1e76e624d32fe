// Sets tiles and rings: choose one and tap cells, or paste a board.
import { explain } from "../platform/errors.js";
import { rankClass } from "./board.js";
import { button, countDigits, h, setText } from "./dom.js";
import { chips, doublings, fixed, group } from "./form.js";

/**
 * Tiles and rings go by place. Those beyond `size` wait for a larger board.
 * @typedef {{ size: string, tiles: Record<string, number>, marks: string[] }} Board
 */
/**
 * @typedef {object} Editor
 * @property {() => Board} board
 * @property {(key: "tool" | "cells" | "cell" | "paste" | "clear" | "empty", ...values: string[]) => string} t
 * @property {(text: string) => import("#element").State} read a pasted board, or throws
 * @property {import("../platform/strings.js").Translate} errors
 * @property {(changes?: Partial<Board>) => void} change repaints it
 * @property {(text: string) => void} tell
 * @property {() => { legend: string, label: string, around(cell: string): string } | false} ring its words, if it is offered
 */

const RING = "ring";
/** @type {Record<string, [down: number, across: number]>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * The places of a board, row by row, each written as in `mark`.
 * @param {string | number} size
 */
export function places(size) {
  const counts = Array.from({ length: Number(size) }, (_, index) => index + 1);
  return counts.map((row) => counts.map((column) => `${row},${column}`));
}

/** @param {import("#element").State} state */
export function boardOf({ size, cells }) {
  const all = places(size).flat();
  return {
    size: `${size}`,
    tiles: Object.fromEntries(all.map((place, index) => [place, cells[index]])),
  };
}

/** @param {Board} board */
export function topTile({ size, tiles }) {
  return Math.max(...places(size).flatMap((row) => row.map((place) => tiles[place] ?? 0)));
}

/** @param {Editor} form */
export function boardEditor(form) {
  const { board, t, change } = form;
  /** A tile's value, 0 to empty a cell, or the ring. */
  let tool = "2";
  let largest = 2048;
  const palette = chips(
    "palette",
    () => {
      const words = form.ring();
      if (tool === RING && !words) tool = "2";
      // One above the top tile, so that every tile can be reached.
      largest = Math.max(largest, 2 * topTile(board()));
      const tiles = doublings(2, largest).map((value) => ({
        value: `${value}`,
        label: `${value}`,
        face: digits(h("b"), value),
        look: rankClass(value),
      }));
      const empty = { value: "0", label: t("empty"), face: "", look: rankClass(0) };
      const ring = words && { value: RING, label: words.label, face: "", look: "rank-0 has-ring" };
      return {
        legend: words ? words.legend : t("tool"),
        chips: [empty, ...tiles, ...(ring ? [ring] : [])],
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
    const { tiles, marks } = board();
    const value = Number(tool);
    if (tool !== RING) change({ tiles: { ...tiles, [place]: tiles[place] === value ? 0 : value } });
    else if (marks.includes(place)) change({ marks: marks.filter((other) => other !== place) });
    else change({ marks: [...marks, place] });
  };
  return group(
    h("div", { class: "stack board-editor" }),
    palette,
    cellGrid(form, apply),
    fixed(pasteRow(form)),
  );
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
 * @param {Editor} form
 * @param {(place: string) => void} apply
 * @returns {import("./form.js").Part}
 */
function cellGrid({ board, t, ring }, apply) {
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
    for (const place of places(board().size).flat()) {
      const listeners = { onclick: () => tap(place), onfocus: () => rove(place) };
      cells.set(place, h("button", listeners, h("b")));
    }
    element.style.setProperty("--size", board().size);
    element.replaceChildren(...cells.values());
    rove("1,1");
  };
  return {
    element: h("div", {}, element, spoken),
    paint() {
      if (cells.size !== Number(board().size) ** 2) build();
      for (const [place, cell] of cells) {
        const value = board().tiles[place] ?? 0;
        const ringed = board().marks.includes(place) && ring();
        const name = t("cell", ...place.split(","), `${value || t("empty")}`);
        cell.className = `${rankClass(value)} ${ringed ? "has-ring" : ""}`;
        cell.ariaLabel = ringed ? ringed.around(name) : name;
        digits(/** @type {HTMLElement} */ (cell.firstChild), value);
      }
    },
  };
}

/** @param {Editor} form */
function pasteRow({ t, read, errors, change, tell }) {
  const take = () => {
    const text = field.value;
    if (!text.trim()) return change();
    try {
      change(boardOf(read(text)));
    } catch (error) {
      tell(explain(errors, error));
    }
  };
  const field = h("textarea", {
    rows: 1,
    spellcheck: "false",
    "aria-label": t("paste"),
    placeholder: t("paste"),
    oninput: take,
  });
  const clear = button(t("clear"), () => {
    field.value = "";
    change({ tiles: {}, marks: [] });
  });
  return h("div", { class: "beside" }, field, clear);
}
