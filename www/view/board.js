// The grid. Cells take the new state at once; animation follows, and gives way to the next move.
import { countDigits, h, setAttribute, setText } from "./dom.js";

/** @typedef {import("../types/game.js").State} State */

/** Ranks above this share two colours. */
const LAST_COLOURED_RANK = 17;
const LONGEST_PLAIN = 9999;
const SLIDE_EASING = "cubic-bezier(.2,.7,.3,1)";

/** @param {number} value */
function shortForm(value) {
  if (value <= LONGEST_PLAIN) return `${value}`;
  const thousands = Math.floor((`${value}`.length - 1) / 3);
  return Math.floor(value / 1000 ** thousands) + " kMGT"[thousands];
}

/**
 * The class that gives a value its colour.
 * @param {number} value
 */
export function rankClass(value) {
  const rank = value && Math.round(Math.log2(value));
  return `rank-${rank > LAST_COLOURED_RANK ? LAST_COLOURED_RANK + 1 + (rank % 2) : rank}`;
}

/**
 * The classes of what holds a tile, for its colour and its type size.
 * @param {number} value
 */
function look(value) {
  return `${rankClass(value)} ${value > LONGEST_PLAIN ? "long" : `digits-${`${value}`.length}`}`;
}

/**
 * A tile that is on no board, with what holds it.
 * @param {import("./skin.js").Skin} skin
 * @param {number} value
 */
export function loneTile(skin, value, classes = "lone") {
  const short = shortForm(value);
  const tile = h("span", { class: "tile", "data-short": short });
  const type = skin.dress(tile, value) ? "dressed" : `short digits-${short.length}`;
  return h(
    "span",
    { class: `${classes} ${rankClass(value)} ${type}`, "aria-hidden": "true" },
    tile,
  );
}

export class BoardView {
  /** How long a slide takes, in milliseconds; 0 for no animation. */
  duration = 0;
  #size = 0;
  #frameRequest = 0;
  #emptyLabel = "";
  /** @type {number[]} */
  #values = [];
  /** @type {HTMLElement[]} */
  cells = [];
  /** @type {HTMLElement[]} */
  #tiles = [];
  /** @type {Animation[]} */
  #running = [];
  /** @type {HTMLElement[]} */
  #ghosts = [];
  /** Orca loses its place, and takes the arrow keys back, if what has the focus gains a child. */
  #rows = h("div", { role: "rowgroup" });

  #hasParts;
  #skin;
  /** @type {unknown} */
  #faces;

  /**
   * @param {import("./dom.js").Attributes} attributes
   * @param {import("./skin.js").Skin} skin
   */
  constructor(attributes, skin) {
    this.#skin = skin;
    this.#hasParts = "part" in attributes;
    this.element = h("div", { class: "board", role: "grid", translate: "no", ...attributes });
    this.element.append(this.#rows);
  }

  /**
   * A grid is played on, and a table is only read. The cells follow with the next paint.
   * @param {boolean} isPlayable
   */
  setPlayable(isPlayable) {
    if (!setAttribute(this.element, "role", isPlayable ? "grid" : "table")) return;
    setAttribute(this.element, "tabindex", isPlayable ? "0" : null);
    this.#size = 0;
  }

  /**
   * @param {"ringed" | "is-top"} name of a class, which the other cells lose
   * @param {number[]} indexes
   */
  mark(name, indexes) {
    for (const [index, cell] of this.cells.entries()) {
      cell.classList.toggle(name, indexes.includes(index));
    }
  }

  /** @param {number} size */
  #build(size) {
    cancelAnimationFrame(this.#frameRequest);
    this.#size = size;
    const isGrid = this.element.getAttribute("role") === "grid";
    const cell = { part: this.#hasParts && "cell", role: isGrid ? "gridcell" : "cell" };
    this.#tiles = Array.from({ length: size * size }, () =>
      h("span", { class: "tile", part: this.#hasParts && "tile" }),
    );
    this.cells = this.#tiles.map((tile) => h("div", cell, tile));
    const rows = Array.from({ length: size }, (_, row) =>
      h("div", { role: "row" }, ...this.cells.slice(row * size, (row + 1) * size)),
    );
    this.element.style.setProperty("--size", `${size}`);
    // Firefox counts no columns after a change of size.
    this.element.ariaColCount = `${size}`;
    this.#rows.replaceChildren(...rows);
  }

  /**
   * @param {Pick<State, "size" | "cells"> & Partial<State>} state
   * @param {string} emptyLabel what a screen reader calls an empty cell
   * @param {number[]} merged the cells that two tiles went to
   */
  paint({ size, cells, moved, paths, spawn }, emptyLabel, merged = []) {
    const skin = this.#skin;
    const isAfresh =
      size !== this.#size || emptyLabel !== this.#emptyLabel || skin.faces !== this.#faces;
    this.#faces = skin.faces;
    const before = isAfresh ? [] : this.#values;
    if (size !== this.#size) this.#build(size);
    cells.forEach((value, index) => {
      if (value === before[index]) return;
      const [cell, tile] = [this.cells[index], this.#tiles[index]];
      if (skin.dress(tile, value)) {
        cell.className = `${rankClass(value)} dressed`;
        cell.ariaLabel = skin.nameOf(value);
        return;
      }
      cell.className = look(value);
      if (tile.firstElementChild) tile.replaceChildren();
      setText(tile, value || "");
      if (value > LONGEST_PLAIN) {
        // The style sheet draws the short form where the digits do not fit. It is not to be read out.
        tile.dataset.short = shortForm(value);
        countDigits(tile, value);
      }
      const label = value > LONGEST_PLAIN ? `${value}` : value ? null : emptyLabel;
      if (label !== cell.ariaLabel) cell.ariaLabel = label;
    });
    this.#values = [...cells];
    this.#emptyLabel = emptyLabel;
    if (!moved) return;
    cancelAnimationFrame(this.#frameRequest);
    // Just before the next paint, so a key pays nothing for it, and a burst animates only its last.
    this.#frameRequest = requestAnimationFrame(() => {
      this.#settle();
      if (!this.duration) return;
      if (paths?.length) this.#animateMove(paths, merged, spawn);
      else this.#animate(this.element, { opacity: [0.6, 1] }, 1.5);
    });
  }

  /**
   * @param {State["paths"]} paths
   * @param {number[]} merged
   * @param {State["spawn"] | undefined} spawn
   */
  #animateMove(paths, merged, spawn) {
    for (const { from, to } of paths) {
      const step = (/** @type {number} */ cells) => `calc(${cells}*(100% + var(--gap)))`;
      const across = (from % this.#size) - (to % this.#size);
      const translate = [`${step(across)} ${step((from - to - across) / this.#size)}`, "0 0"];
      if (merged.includes(to)) {
        // The cell already holds the sum, so two stand-ins make the journey.
        const ghost = loneTile(this.#skin, this.#values[to] / 2, "ghost");
        const tile = /** @type {HTMLElement} */ (ghost.firstChild);
        tile.part.add("tile");
        this.#ghosts.push(this.cells[to].appendChild(ghost));
        this.#animate(tile, { translate, opacity: [1, 1] }, 1, SLIDE_EASING);
      } else if (from !== to) {
        this.#animate(this.#tiles[to], { translate }, 1, SLIDE_EASING);
      }
    }
    for (const index of merged) {
      const pop = { opacity: [0, 0, 1, 1, 1], scale: [1, 1, 1, 1.14, 1] };
      this.#animate(this.#tiles[index], { ...pop, offset: [0, 0.39, 0.39, 0.65, 1] }, 2.2);
    }
    const appear = { scale: [0, 0, 0.9, 1], offset: [0, 0.35, 0.75, 1] };
    if (spawn) this.#animate(this.#tiles[spawn.index], appear, 2.2);
    // The last one ends last.
    this.#running[this.#running.length - 1].onfinish = () => this.#settle();
  }

  /**
   * Leans toward a move that is blocked.
   * @param {import("#element").Direction} direction
   */
  nudge(direction) {
    const lean = { up: "0 -3px", right: "3px 0", down: "0 3px", left: "-3px 0" }[direction];
    this.#settle();
    if (!this.duration) return;
    for (const [index, tile] of this.#tiles.entries()) {
      if (this.#values[index]) this.#animate(tile, { translate: ["0 0", lean, "0 0"] }, 1.4);
    }
  }

  /**
   * @param {HTMLElement} element
   * @param {PropertyIndexedKeyframes | Record<string, (string | number)[]>} keyframes
   * @param {number} slides its length, in slides
   */
  #animate(element, keyframes, slides, easing = "linear") {
    const frames = /** @type {PropertyIndexedKeyframes} */ (keyframes);
    this.#running.push(element.animate(frames, { duration: this.duration * slides, easing }));
  }

  #settle() {
    for (const animation of this.#running.splice(0)) animation.cancel();
    for (const ghost of this.#ghosts.splice(0)) ghost.remove();
  }
}
