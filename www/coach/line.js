// The coach's line under the tools and its markers on the board. They show one thing at a time.
import { markers } from "./markers.js";

/** @typedef {{ words: () => Node[], moves: () => import("./markers.js").Marker[] }} Content */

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
   */
  show(words, moves = () => []) {
    const { panel, stage, view, language, skin } = this.#port;
    this.hide();
    this.#shown = { words, moves, language: language(), faces: skin.faces };
    this.#markers = stage.appendChild(markers(view().state.size, moves()));
    panel.hidden = false;
    this.#makeRoom();
    this.reword();
  }

  reword() {
    const { panel } = this.#port;
    panel.replaceChildren(...(this.#shown?.words() ?? []));
    // Smaller type, where the line would grow and move the post.
    panel.classList.remove("is-long");
    const isTooTall =
      panel.offsetHeight > parseFloat(getComputedStyle(panel).getPropertyValue("min-height")) + 1;
    panel.classList.toggle("is-long", isTooTall);
  }

  hide() {
    const { panel, focusBoard } = this.#port;
    if (!this.#shown) return;
    if ([panel, this.#markers].some((node) => node?.matches(":focus-within"))) focusBoard();
    this.#markers?.remove();
    [this.#shown, panel.hidden] = [undefined, true];
    this.#makeRoom();
  }

  /** After any change to the game or its look. */
  follow() {
    const shown = this.#shown;
    const { language, skin } = this.#port;
    const isStale = shown && (shown.language !== language() || shown.faces !== skin.faces);
    if (isStale) this.show(shown.words, shown.moves);
    this.#makeRoom();
  }

  /** Under a replay's controls, the room comes from the board, so that no post moves. */
  #makeRoom() {
    const { panel, stage, view } = this.#port;
    const isSecond = !panel.hidden && view().replay !== null;
    stage.parentElement?.classList.toggle("has-second-line", isSecond);
  }
}
