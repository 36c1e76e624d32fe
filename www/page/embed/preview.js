// The real element with the draft's attributes. What it complains of, the author is told.
import { h } from "../../view/dom.js";
import { attributesOf, captionsOf } from "./draft.js";
import { trialGame } from "./trial.js";

/**
 * @param {import("./form.js").Form} form
 * @param {(fault: string) => void} judge is told what is wrong after each change, or ""
 * @returns {import("./form.js").Part}
 */
export function preview({ draft, t }, judge) {
  // Inert, because the page's own board takes every key that is pressed in its dialog.
  const frame = h("div", { inert: true });
  const element = h(
    "div",
    { class: "preview stack" },
    h("p", { class: "note" }, t("preview")),
    frame,
  );
  return {
    element,
    async paint() {
      element.hidden = draft.kind === "replay" && draft.length === 0;
      element.classList.toggle("of-replay", draft.kind === "replay");
      if (element.hidden) {
        frame.replaceChildren();
        return judge(t("noMoves"));
      }
      const captions = captionsOf(draft).map(([move, text]) => h("p", { "data-move": move }, text));
      const game = trialGame(attributesOf({ ...draft, at: draft.shown }), ...captions);
      let fault = "";
      game.addEventListener("game-error", ({ detail }) => {
        fault ||= detail.code === "no-solution" ? t("unsolvable") : detail.message;
      });
      frame.replaceChildren(game);
      await game.ready;
      // Its events come in a microtask of their own.
      setTimeout(() => game.isConnected && judge(fault));
    },
  };
}
