// The real game in the draft's look. It goes on from where it was as the look changes.
import { h, setAttribute } from "../../view/dom.js";
import { attributesOf, picturesOf } from "../embed/draft.js";
import { unsavedGame } from "../embed/preview.js";

/**
 * @param {import("../embed/form.js").Form} form
 * @returns {import("../embed/form.js").Part}
 */
export function playablePreview({ draft, t, tell }) {
  const game = unsavedGame({ coach: "off" });
  game.addEventListener("game-error", ({ detail }) => {
    // Without the attribute's name, which the author has never seen.
    tell(detail.message.replace(/^[^:：]*[:：]\s*/, ""));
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
    paint() {
      const attributes = attributesOf(draft);
      for (const name of ["name", "labels", "color", "goal"])
        setAttribute(game, name, attributes[name] ?? null);
      if (shown === draft.skin.pictures) return;
      shown = draft.skin.pictures;
      game.replaceChildren(
        ...picturesOf(draft).map(({ tile, src }) => h("img", { "data-tile": tile, src })),
      );
    },
  };
}
