// The coach's line under the tools and its markers on the board. They show one thing at a time.
import { markers } from "./markers.js";

/** @typedef {{ words: () => Node[], moves: () => import("./markers.js").Marker[], ringed: number[] }} Content */

export class CoachLine {
  #port;
  /** @type {HTMLElement | undefined} */
  #markers;
  /** @type {(Content & { language: string, faces: unknown }) | undefined} */
  #shown;

  /** @param {import("../port.js").CoachPort} port */
  constructor(port) {
    this.#port = port;
    port.panel.classList.add("coach-line");
  }

  /**
   * Both are called again if the language or the tiles' names change.
   * @param {Content["words"]} words
   * @param {Content["moves"]} moves
   * @param {number[]} ringed the cells that the words are about
   */
  show(words, moves = () => [], ringed = []) {
    const { panel, stage, view, language, skin } = this.#port;
    this.hide();
    this.#shown = { words, moves, ringed, language: language(), faces: skin.faces };
    this.#markers = stage.appendChild(markers(view().state.size, moves()));
    panel.hidden = false;
    this.#port.ring(ringed);
    this.reword();
  }

  reword() {
    this.#port.panel.replaceChildren(...(this.#shown?.words() ?? []));
  }

  hide() {
    const { panel, focusBoard } = this.#port;
    if (!this.#shown) return;
    if ([panel, this.#markers].some((node) => node?.matches(":focus-within"))) focusBoard();
    this.#markers?.remove();
    this.#port.ring([]);
    [this.#shown, panel.hidden] = [undefined, true];
  }

  /** After any change to the game or its look. */
  follow() {
    const shown = this.#shown;
    const { language, skin } = this.#port;
    const isStale = shown && (shown.language !== language() || shown.faces !== skin.faces);
    if (isStale) this.show(shown.words, shown.moves, shown.ringed);
  }
}
