// The coach's line under the tools and its markers on the board. They show one thing at a time.
import { markers } from "./markers.js";

export class CoachLine {
  #port;
  /** @type {HTMLElement | undefined} */
  #markers;

  /** @param {import("../port.js").Port} port */
  constructor(port) {
    this.#port = port;
    port.panel.classList.add("coach-line");
  }

  /**
   * @param {Node[]} content
   * @param {import("./markers.js").Marker[]} moves
   */
  show(content, moves = []) {
    const { panel, stage, view } = this.#port;
    this.hide();
    this.#markers = stage.appendChild(markers(view().state.size, moves));
    panel.replaceChildren(...content);
    panel.hidden = false;
    this.makeRoom();
  }

  hide() {
    const { panel, focusBoard } = this.#port;
    if (panel.hidden) return;
    if (panel.matches(":focus-within")) focusBoard();
    this.#markers?.remove();
    panel.hidden = true;
    this.makeRoom();
  }

  /** Under a replay's controls or the win, the room comes from the board, so that no post moves. */
  makeRoom() {
    const { panel, stage, view } = this.#port;
    const { replay, winPrompt, motion } = view();
    const isSecond = !panel.hidden && (replay !== null || (winPrompt && motion === "still"));
    stage.parentElement?.classList.toggle("has-second-line", isSecond);
  }
}
