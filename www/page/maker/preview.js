// The real game in the draft's look. It goes on from where it was as the look changes.
import { h, setAttribute } from "../../view/dom.js";
import { attributesOf, HOSTED_PAGE } from "../embed/draft.js";
import { pictureElements, unsavedGame } from "../embed/preview.js";
import { countTiles, linkTo } from "./draft.js";

/**
 * @param {import("../embed/form.js").Form} form
 * @returns {import("../../view/form.js").Part & { fault(): string }} the fault is why it cannot be handed on
 */
export function playablePreview({ draft, t, tell }) {
  const game = unsavedGame({ coach: "off" });
  let fault = "";
  game.addEventListener("game-error", ({ detail }) => {
    // Without the attribute's name, which the author has never seen.
    fault = detail.message.replace(/^[^:：]*[:：]\s*/, "");
    tell(fault);
  });
  /** @type {unknown} */
  let shown;
  return {
    element: h(
      "div",
      { class: "preview stack" },
      h("p", { class: "note" }, t("tryIt")),
      h("div", { class: "post" }, game),
    ),
    fault: () => fault || ([1, 2].includes(countTiles(draft)) ? t("tooFewTiles") : ""),
    paint() {
      const attributes = attributesOf(draft);
      for (const name of ["name", "labels", "color", "goal"]) {
        // The game then says anew what is wrong.
        if (setAttribute(game, name, attributes[name] ?? null)) fault = "";
      }
      setAttribute(game, "share-url", HOSTED_PAGE ? linkTo(draft) : null);
      if (shown === draft.pictures) return;
      shown = draft.pictures;
      game.replaceChildren(...pictureElements(draft));
    },
  };
}
