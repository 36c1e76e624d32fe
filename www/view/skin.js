// What one board's tiles show and are called: the author's words and pictures, or else their numbers.
import { h } from "./dom.js";
import { fit, HYPHEN } from "./fit.js";

/** @typedef {{ label: string, source?: HTMLImageElement, picture?: HTMLImageElement, layout?: ReturnType<typeof fit> }} Face */

/** @param {Element} element */
export function picturesOf(element) {
  return /** @type {HTMLImageElement[]} */ ([...element.querySelectorAll("img[data-tile]")]);
}

export class Skin {
  /** Empty for the usual one. */
  name = "";
  /**
   * From the tile 2 up. It is a new array whenever any of them changes.
   * @type {Face[]}
   */
  faces = [];
  #key = "";
  #host;
  #onLoad;

  /**
   * @param {Element} host
   * @param {() => void} onLoad a picture has come
   */
  constructor(host, onLoad) {
    this.#host = host;
    this.#onLoad = onLoad;
  }

  /**
   * @param {import("#element").Skin | null} skin
   * @param {boolean} isRestyled the font or a picture's address may have changed
   * @param {Element} styled has the game's font
   */
  follow(skin, isRestyled, styled) {
    const key = JSON.stringify(skin);
    if (key === this.#key && !(isRestyled && skin)) return;
    this.#key = key;
    this.name = skin?.name ?? "";
    const [earlier, pictures] = [this.faces, picturesOf(this.#host)];
    this.faces = (skin?.faces ?? []).map(({ label, picture }, at) => {
      const source = picture === null ? undefined : pictures[picture];
      const layout = label ? fit(label, getComputedStyle(styled).fontFamily) : undefined;
      const loaded = earlier[at]?.picture;
      const isSame = source && loaded?.src === source.src && loaded.srcset === source.srcset;
      if (source && !isSame) this.#load(at, source);
      return { label, layout, source, picture: isSame ? loaded : undefined };
    });
  }

  /**
   * A copy, since the author's own may be lazy, and would never load out of sight.
   * @param {number} at
   * @param {HTMLImageElement} source
   */
  #load(at, source) {
    const picture = h("img", { alt: "", draggable: "false", sizes: "160px" });
    for (const name of ["crossorigin", "referrerpolicy", "srcset", "src"]) {
      const value = source.getAttribute(name);
      if (value !== null) picture.setAttribute(name, value);
    }
    // If it fails, the label stays.
    picture.onload = () => {
      if (this.faces[at]?.source !== source || source.src !== picture.src) return;
      this.faces = this.faces.map((face, place) => (place === at ? { ...face, picture } : face));
      this.#onLoad();
    };
  }

  /**
   * @param {number} value
   * @returns {Face | undefined} nothing for a plain number
   */
  faceOf(value) {
    const face = value > 0 ? this.faces[Math.log2(value) - 1] : undefined;
    return face?.label || face?.picture ? face : undefined;
  }

  /** @param {number} value */
  nameOf(value) {
    return this.faceOf(value)?.label || `${value}`;
  }

  /**
   * Returns whether the tile has a face of the author's.
   * @param {HTMLElement} tile
   * @param {number} value
   */
  dress(tile, value) {
    const { picture, layout } = this.faceOf(value) ?? {};
    if (!picture && !layout) return false;
    const lines =
      layout?.lines.map((line) =>
        h("span", { class: line.endsWith(HYPHEN) && "hyphenated" }, line.replace(HYPHEN, "")),
      ) ?? [];
    tile.replaceChildren(...(picture ? [picture.cloneNode()] : lines));
    tile.style.setProperty("--scale", `${layout?.scale ?? 0}`);
    tile.setAttribute("data-number", `${value}`);
    return true;
  }
}
