// What a screen reader hears: one polite live region, which never queues.
import { h } from "./dom.js";
import { boardWords, resultWords, rowWords, situation, taskWords, tileWords } from "./situation.js";

/** @typedef {import("../types/game.js").State} State */

/** In milliseconds. Sooner than this after an announcement, only the latest one waits its turn. */
const PAUSE = 300;

export class Announcer {
  element = h("div", { class: "unseen", role: "status", "aria-live": "polite" });
  #t;
  #said = "";
  /** @type {string | (() => string)} */
  #latest = "";
  /** What later moves must not crowd out: a win, a notice. */
  #important = "";
  #timer = 0;
  #turns = 0;

  /** @param {import("../platform/strings.js").Translate} t */
  constructor(t) {
    this.#t = t;
  }

  /** @param {string | (() => string)} text a function is called only if its turn comes */
  say(text, important = "") {
    this.#turns++;
    this.#latest = text || this.#latest;
    if (important) this.#important += ` ${important}`;
    if (!this.#timer) this.#speak();
  }

  /**
   * Gives a way to say this later, unless something newer has been said by then.
   * @param {string} text
   */
  postpone(text) {
    const turn = this.#turns;
    return () => {
      if (turn === this.#turns) this.say(text);
    };
  }

  #speak() {
    // A modal dialog silences the region, so what was chosen in one is said once it has closed.
    if (this.element.parentElement?.querySelector(":scope > dialog[open]")) {
      this.#timer = setTimeout(() => this.#speak(), PAUSE);
      return;
    }
    const latest = typeof this.#latest === "string" ? this.#latest : this.#latest();
    const text = (latest + this.#important).trim();
    this.#latest = this.#important = "";
    this.#timer = text ? setTimeout(() => this.#speak(), PAUSE) : 0;
    if (!text) return;
    // The same words again are only spoken if the text differs, even after the region was emptied.
    this.#said = this.#said === text ? `${text}\u00a0` : text;
    this.element.textContent = this.#said;
  }

  /**
   * @param {Pick<import("#element").Update, "view" | "merged" | "gain">} update
   * @param {{ won: boolean, undone: boolean }} what
   */
  change({ view, merged, gain }, { won, undone }) {
    const { state, puzzle } = view;
    const t = this.#t;
    const { cells, spawn, size, score } = state;
    const sentences = () => [
      undone && t("undone"),
      merged.length > 0 &&
        t(
          "merged",
          merged.map((index) => t.tile(cells[index])),
        ),
      spawn &&
        t(
          "spawned",
          t.tile(spawn.value),
          Math.floor(spawn.index / size) + 1,
          (spawn.index % size) + 1,
        ),
      !spawn && (state.moves ? t("atMove", state.moves) : this.#start(view)),
      puzzle
        ? !state.over && t("movesLeftAre", puzzle.left)
        : (gain > 0 || !spawn) && !view.result && t("scoreIs", score),
      puzzle?.solution && !state.moves && situation(t, view),
      !spawn && !undone && !view.replay && !puzzle && situation(t, view),
      resultWords(t, view),
    ];
    const victory =
      won &&
      !puzzle &&
      t.join(
        t(view.win?.isFirst ? "milestone" : "won", t.tile(state.goal)),
        !state.over && t("wonKeys"),
      );
    this.say(() => t.join(...sentences()), victory || "");
  }

  /** @param {import("#element").View} view */
  #start(view) {
    const [t, state] = [this.#t, view.state];
    const tiles = state.cells.flatMap((value, index) => (value ? tileWords(t, state, index) : []));
    return [taskWords(t, view) || t("freshBoard", state.size), ...tiles].join(" ");
  }

  /**
   * @param {State} state
   * @param {number} row counted from 1
   */
  readRow(state, row) {
    this.say(rowWords(this.#t, state, row));
  }

  /** @param {State} state */
  readBoard(state) {
    this.say(`${boardWords(this.#t, state)} ${this.#t("scoreIs", state.score)}`);
  }
}
