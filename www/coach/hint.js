// A hint: one sentence about the move to make, and a label on each move that compares it when pressed.
import { h } from "../view/dom.js";
import { explain, meritWords, tipFor } from "./reasons.js";
import { coachWords } from "./words.js";

/** @typedef {import("#coach").Way} Way */
/** @typedef {import("#coach").Hint & import("./connection.js").Judged} Hint */

/** @type {Way[]} */
const DIRECTIONS = ["up", "right", "down", "left"];

/**
 * What there is to say of each move of a hint.
 * @param {import("./words.js").Words} t
 * @param {Hint} hint
 */
export function hintWords(t, { choices }) {
  const choiceOf = (/** @type {Way} */ way) =>
    /** @type {import("#coach").Choice} */ (choices[way]);
  /** @param {Way} way */
  const comparisonOf = (way) => {
    const choice = choiceOf(way);
    const hasFault = choice.label === "fine" && choice.why?.reason.kind !== "asGood";
    return [
      t(hasFault ? "nearly" : `${choice.label}Move`, t.way(way)),
      t.join(explain(t, way, choice.why), tipFor(t, way, choice)),
    ];
  };
  return { legal: DIRECTIONS.filter((way) => choices[way]), choiceOf, comparisonOf };
}

/**
 * The sentence, whose first part is in bold, and the cells that it is about.
 * @param {import("./words.js").Words} t
 * @param {Hint} hint
 * @param {import("#coach").Gist} gist its own
 * @returns {{ words: string[], ringed: number[] }}
 */
function gistOf(t, { choices }, gist) {
  if (gist.kind === "play") {
    const merit = /** @type {import("#coach").Merit} */ (choices[gist.way]?.merit);
    return { words: meritWords(t, gist.way, merit), ringed: merit.sources };
  }
  if (gist.kind === "anythingBut") {
    const [way, { unseats, cells }] = [t.way(gist.way), gist];
    const words = unseats
      ? [t("anythingButThat", way), t("unseats", t.tile(unseats))]
      : [t("anythingBut", way)];
    return { words, ringed: cells };
  }
  const key = gist.kind === "anything" ? "anything" : gist.isAtOnce ? "allEnd" : "doomed";
  return { words: [t(key)], ringed: [] };
}

export class Hints {
  #port;
  #line;
  #commentary;
  /** The plans that have been told in the game on the board. Each is told once. */
  #told = { seed: "", kinds: new Set() };

  /**
   * @param {import("../port.js").CoachPort} port
   * @param {import("./line.js").CoachLine} line
   * @param {import("./commentary.js").Commentary} commentary
   */
  constructor(port, line, commentary) {
    this.#port = port;
    this.#line = line;
    this.#commentary = commentary;
  }

  /** @param {Hint} hint */
  show(hint) {
    const [port, line, t, { gist }] = [this.#port, this.#line, coachWords(this.#port), hint];
    // At the end of the player's own game, the result says so already.
    if (!gist) return port.view().result || this.note(() => port.t("over"));
    const { legal, choiceOf, comparisonOf } = hintWords(t, hint);
    const tipped = gist.kind === "play" && this.#isNews(choiceOf(gist.way).tip) && gist.way;
    /** @type {Way | undefined} */
    let asked;
    const sentences = () => {
      if (asked) return comparisonOf(asked);
      const more = hint.isStandIn ? t("standIn") : tipped && tipFor(t, tipped, choiceOf(tipped));
      return [...gistOf(t, hint, gist).words, more || ""];
    };
    /** @param {Way} direction */
    const marker = (direction) => {
      const kind = choiceOf(direction).label;
      const onclick = () => {
        asked = direction;
        line.reword();
        port.say(t.join(...sentences()));
      };
      const text = t(`${kind}Label`);
      const name = t("whyLabel", t.way(direction), text);
      return { direction, kind, text, press: { onclick, name } };
    };
    const words = () => {
      const [lead, ...rest] = sentences();
      const after = t.join(lead, ...rest).slice(lead.length);
      return [h("p", {}, ...this.#commentary.heading(), h("b", {}, lead), after)];
    };
    line.show(words, () => legal.map(marker), gistOf(t, hint, gist).ringed);
    port.say(t.join(...sentences()));
  }

  /** @param {import("#coach").Tip | null | undefined} tip */
  #isNews(tip) {
    const { seed } = this.#port.view().state;
    if (seed !== this.#told.seed) this.#told = { seed, kinds: new Set() };
    // That a move does no harm is an answer to "why?", and no plan.
    if (!tip || tip.kind === "harmless" || this.#told.kinds.has(tip.kind)) return false;
    this.#told.kinds.add(tip.kind);
    return true;
  }

  /**
   * Why there is no hint, or none yet.
   * @param {() => string} text
   */
  note(text) {
    this.#line.show(() => [h("p", {}, ...this.#commentary.heading(), text())]);
    this.#port.say(text());
  }
}
