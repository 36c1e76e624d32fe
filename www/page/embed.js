// The Embed dialog. It ships with the standalone page only.
import strings from "#strings/page";
import { choice, copy, resultLine } from "../dialogs/dialog.js";
import { explain } from "../platform/errors.js";
import { translator } from "../platform/strings.js";
import { button, download, h } from "../view/dom.js";
import { filesToOffer } from "./files.js";
import { iframeSnippet, scriptSnippet } from "./snippets.js";

/** @typedef {import("../port.js").Port} Port */
/** @typedef {import("../platform/strings.js").Translate<(typeof strings.keys)[number]>} Translate */

/**
 * @param {Port} port
 */
export function addEmbedDialog(port) {
  const t = translator(strings, port.language);
  port.addMenuItem(() => button(t("embed"), () => openEmbed(port, t), { class: "quiet" }));
}

/**
 * @param {import("#element").State} state the game on the page
 * @param {Record<string, string>} chosen
 */
function attributesFor(state, { start, size, theme }) {
  const rows = Array.from({ length: state.size }, (_, row) =>
    state.cells.slice(row * state.size, (row + 1) * state.size).map((value) => value || "."),
  );
  /** @type {Record<string, string>} */
  const attributes = {};
  if (start === "position") attributes.position = rows.map((row) => row.join(" ")).join(" / ");
  else if (size !== "4") attributes.size = size;
  if (start === "seed") attributes.seed = state.seed;
  if (start === "daily") attributes.daily = "";
  if (theme !== "auto") attributes.theme = theme;
  return attributes;
}

/**
 * @param {Port} port
 * @param {Translate} t
 */
function openEmbed(port, t) {
  const { state } = port.view();
  /** @type {Record<string, string>} */
  const chosen = { start: "fresh", size: `${state.size}`, theme: "auto", kind: "script" };
  const preview = h("div", { inert: true });
  const code = h("textarea", { readonly: true, "aria-label": t("code") });
  const result = resultLine();
  preview.style.cssText = "width:min(100%,240px);margin:auto";
  // The preview is a real game, and its events are not the page's.
  preview.addEventListener("game-change", (event) => event.stopPropagation());

  const refresh = () => {
    const attributes = attributesFor(state, chosen);
    const game = document.createElement("game-2048");
    for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
    game.setAttribute("save", "off");
    preview.replaceChildren(game);
    /** @type {HTMLSelectElement} */ (size.lastChild).disabled = chosen.start === "position";
    const isScript = chosen.kind === "script";
    code.value = isScript ? scriptSnippet(attributes, t("fallback")) : iframeSnippet(attributes);
    result.textContent = "";
  };
  /**
   * @template {string} Value
   * @param {"start" | "size" | "theme" | "kind"} name
   * @param {Value[]} values
   * @param {(value: NoInfer<Value>) => string} text
   */
  const field = (name, values, text) =>
    choice(
      t(name),
      values.map((value) => [value, text(value)]),
      chosen[name],
      (value) => {
        chosen[name] = value;
        refresh();
      },
    );
  const size = field("size", [..."345678"], (side) => `${side}×${side}`);
  const files = filesToOffer(port.coachSource, (url) => t("takeFrom", url));
  const downloads = Object.entries(files).map(([name, read]) =>
    button(name, async () => {
      try {
        download(name, await read());
      } catch (error) {
        result.textContent = explain(port.t, error);
      }
    }),
  );
  const copyCode = async () => {
    result.textContent = port.t(await copy(code));
  };

  port.dialogs.open(
    t("embed"),
    field("start", ["fresh", "seed", "position", "daily"], t),
    size,
    field("theme", ["auto", "light", "dark"], port.t),
    preview,
    h("p", {}, t("stepFiles")),
    h("div", { class: "choices" }, ...downloads),
    h("p", {}, t("stepPaste")),
    field("kind", ["script", "iframe"], t),
    code,
    button(t("copyCode"), copyCode, { class: "primary" }),
    result,
  );
  refresh();
}
