// The real element with the draft's attributes. What it complains of, the author is told.
import { h } from "../../view/dom.js";
import { attributesOf, captionsOf, picturesOf, replayIn, shownMove } from "./draft.js";

/**
 * The element speaks of attributes, which the author of a draft has never seen.
 * @type {Record<string, "unsolvable" | "alreadySolved" | "emptyBoard" | undefined>}
 */
const FAULTS = {
  "no-solution": "unsolvable",
  "already-solved": "alreadySolved",
  "empty-board": "emptyBoard",
};

/**
 * @param {Record<string, string>} attributes
 * @param {Node[]} children
 */
export function unsavedGame(attributes, ...children) {
  // With this `id`, a share link in the page's address is not one that it made.
  const game = h(
    "game-2048",
    { ...attributes, id: "preview", save: "off", "data-preview": true },
    ...children,
  );
  // Its events are not the page's.
  for (const type of ["game-change", "game-error"]) {
    game.addEventListener(type, (event) => event.stopPropagation());
  }
  return game;
}

/** @param {import("./draft.js").Draft} draft */
export function pictureElements(draft) {
  return picturesOf(draft).map(({ tile, src }) => h("img", { "data-tile": tile, src }));
}

/**
 * @param {import("./form.js").Form} form
 * @param {(fault: string) => void} judge is told what is wrong after each change, or ""
 * @returns {import("../../view/form.js").Part}
 */
export function preview({ draft, t }, judge) {
  // Inert, since it is made anew at each change.
  const frame = h("div", { class: "post", inert: true });
  const element = h(
    "div",
    { class: "preview stack" },
    h("p", { class: "note" }, t("preview")),
    frame,
  );
  return {
    element,
    async paint() {
      element.hidden = draft.kind === "replay" && replayIn(draft).length === 0;
      element.classList.toggle("of-replay", draft.kind === "replay");
      if (element.hidden) {
        frame.replaceChildren();
        return judge(t("noMoves"));
      }
      const captions = captionsOf(draft).map(([move, text]) => h("p", { "data-move": move }, text));
      const game = unsavedGame(
        attributesOf({ ...draft, replay: { ...replayIn(draft), at: shownMove(draft) } }),
        ...captions,
        ...pictureElements(draft),
      );
      let fault = "";
      game.addEventListener("game-error", ({ detail }) => {
        fault ||= t(FAULTS[detail.code] ?? "cannotShow");
      });
      frame.replaceChildren(game);
      await game.ready;
      if (draft.kind === "game" && game.isConnected && game.state?.over) fault ||= t("deadBoard");
      // Its events come in a microtask of their own.
      setTimeout(() => game.isConnected && judge(fault));
    },
  };
}
