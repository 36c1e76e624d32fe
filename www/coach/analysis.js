// The hint that stays on, with a figure on each move, and the tally of a position that is being tried.
import { button, h, icon } from "../view/dom.js";
import { hintWords } from "./hint.js";
import { aimWords, certaintyWords, oddsWords } from "./position.js";
import { figureText, measureName } from "./reasons.js";
import { coachWords } from "./words.js";

/** @typedef {import("#coach").Way} Way */
/** @typedef {import("./hint.js").Hint} Hint */

export class Analysis {
  /**
   * Of the position that is being tried.
   * @type {import("#coach").Assessment | undefined}
   */
  odds;
  #port;
  #line;
  #t;
  /**
   * The last one. Its words stay until the next, so that the line does not flicker.
   * @type {Hint | undefined}
   */
  #hint;
  #isCurrent = false;
  /** @type {Way | undefined} */
  #asked;
  /** What the line was painted for; empty while it is not ours. */
  #shown = "";

  /**
   * @param {import("../port.js").CoachPort} port
   * @param {import("./line.js").CoachLine} line
   */
  constructor(port, line) {
    this.#port = port;
    this.#line = line;
    this.#t = coachWords(port);
  }

  /**
   * Returns whether it has the line.
   * @param {Pick<import("#element").Update, "view" | "isNewBoard">} update
   */
  follow({ view: { keepsHint, tally, motion, actions }, isNewBoard }) {
    const hasLine = motion !== "autoplay" && (tally || (keepsHint && actions.length === 0));
    const [earlier, shown] = [this.#shown, hasLine ? JSON.stringify([keepsHint, tally]) : ""];
    this.#shown = shown;
    if (isNewBoard || !keepsHint) [this.#isCurrent, this.#asked] = [false, undefined];
    if (!keepsHint) this.#hint = undefined;
    if (shown && (isNewBoard || shown !== earlier)) this.#paint();
    else if (earlier && !shown && motion !== "autoplay") this.#line.hide();
    // After the board's own announcement, which would otherwise take its place.
    if (tally && tally.outcome !== null && shown !== earlier)
      queueMicrotask(() => this.#port.say(this.#t.join(...this.#tallyWords(tally))));
    return Boolean(shown);
  }

  /** @param {Hint} hint for the board on screen */
  show(hint) {
    const t = this.#t;
    [this.#hint, this.#isCurrent] = [hint, true];
    this.#paint();
    const { best } = hint.suggestion;
    const figures = this.#markers().map(({ direction, text }) =>
      t("figure", t.way(direction), text),
    );
    if (best) this.#port.say(t.join(t("bestMove", t.way(best)), ...figures));
  }

  #paint() {
    this.#line.show(
      () => this.#words(),
      () => this.#markers(),
    );
  }

  /** @returns {import("./markers.js").Marker[]} */
  #markers() {
    const [t, hint] = [this.#t, this.#hint];
    if (!hint || !this.#isCurrent) return [];
    const [{ legal, choiceOf }, { exact }] = [hintWords(t, hint), hint.assessment];
    return legal.map((direction) => {
      const [{ label, figure }, chance] = [choiceOf(direction), exact?.[direction]];
      const number = exact
        ? typeof chance === "number" && t.percent(chance, 2)
        : figureText(t, hint.measure, figure, 1);
      const text = number || t(`${label}Label`);
      const onclick = () => {
        this.#asked = direction;
        this.#line.reword();
        this.#port.say(t.join(...this.#sentences()));
      };
      return {
        direction,
        kind: label,
        text,
        press: { onclick, name: t("whyLabel", t.way(direction), text) },
      };
    });
  }

  /** @param {import("#element").Tally} tally */
  #tallyWords({ tries, made, outcome }) {
    const [t, { odds }] = [this.#t, this];
    if (!odds) return [""];
    return [
      outcome === null ? aimWords(t, odds) : t(outcome ? "tryMade" : "tryMissed"),
      t("tryTally", made, tries),
      oddsWords(t, odds),
    ];
  }

  /** The first is in bold. */
  #sentences() {
    const [t, hint, asked, { tally }] = [this.#t, this.#hint, this.#asked, this.#port.view()];
    if (hint && asked) return hintWords(t, hint).comparisonOf(asked);
    if (tally) return this.#tallyWords(tally);
    if (!hint) return [t("analyse")];
    if (!hint.suggestion.best) return [this.#port.t("over")];
    const { certainty, aim } = hint.assessment;
    const isExact = certainty === "exact" && "tile" in aim;
    const subject = isExact ? t("exactMeasure", t.tile(aim.tile)) : measureName(t, hint.measure);
    return [t("analysisOf", subject), certaintyWords(t, hint)];
  }

  #words() {
    const [port, t] = [this.#port, this.#t];
    const [lead, ...rest] = this.#sentences();
    const { tally } = port.view();
    const again = button(t("tryAgain"), () => port.send({ type: "tryAgain" }), {
      class: tally?.outcome !== null && "primary",
    });
    const stop = {
      "aria-label": port.t("stop"),
      title: port.t("stop"),
      onclick: () => port.send({ type: "stopAnalysis" }),
    };
    const words = h("p", {}, h("b", {}, lead), " ", t.join(...rest));
    // In a replay, a cross would stand under the one that closes it.
    return tally
      ? [words, h("div", { class: "row" }, again, h("button", stop, icon("close")))]
      : [words, h("button", stop, port.t("stop"))];
  }
}
