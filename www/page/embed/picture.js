// A diagram as an image, for places that take no script.
import { button, download, h } from "../../view/dom.js";
import { copy } from "../../view/fields.js";

/**
 * @param {import("./form.js").Form} form
 * @param {HTMLElement} preview
 * @returns {import("../../view/form.js").Part}
 */
export function diagramPicture({ port, t, tell }, preview) {
  const alt = h("textarea", { readonly: true, "aria-label": t("altText") });
  const copyAlt = button(t("copyAlt"), async () => tell(port.t(await copy(alt))));
  const words = h("div", { class: "stack", hidden: true }, alt, copyAlt);
  const save = async () => {
    const game = /** @type {import("../../types/2048.js").Game2048Element} */ (
      preview.querySelector("game-2048")
    );
    await game.ready;
    /** @type {import("../../port.js").PagePort} */
    const previewed = Reflect.get(game, Symbol.for("game-2048.port"));
    const picture = await previewed.dialogs.picture();
    download(picture.file.name, picture.file);
    [alt.value, words.hidden] = [picture.alt, false];
    tell(t("saved", picture.file.name));
  };
  return {
    element: h("div", { class: "stack" }, button(t("savePicture"), save), words),
    paint() {
      // It was of the diagram as it was.
      words.hidden = true;
    },
  };
}
