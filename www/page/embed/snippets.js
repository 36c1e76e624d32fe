// The code that the Embed dialog hands out. docs/embedding.md shows the same.

/** The height that the link holds until the script runs. See www/styles/frame.css. */
const HEIGHT = { diagram: "min(100%,480px)", game: "calc(min(100%,480px) + max(168px,10.5rem))" };

/** In characters. Servers refuse an address of 8,000, but never see its fragment. */
const LONGEST_PARAMETER = 4000;

/**
 * Braces too, which Jekyll and Hexo would take for template code.
 * @param {string} text
 */
export function escapeHtml(text) {
  return text.replace(/[&<>"{\n]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/**
 * The standalone page with the same attributes.
 * @param {string} path
 * @param {Record<string, string>} attributes
 * @returns {string}
 */
function address(path, attributes) {
  const { replay, at: _, ...others } = attributes;
  if (replay?.length > LONGEST_PARAMETER) return `${address(path, others)}#game-2048=${replay}`;
  // No minifier looks into an address.
  const query = `${new URLSearchParams(attributes)}`.replace(/^data-controls=/, "controls=");
  return `${path}${query && `?${query}`}`.replaceAll("&", "&amp;");
}

/** @param {Record<string, string>} attributes */
const isDiagram = (attributes) => attributes["data-controls"] === "none";

/** @param {Record<string, string>} attributes */
export function written(attributes) {
  return Object.entries(attributes)
    .map(([name, value]) => ` ${name}="${escapeHtml(value)}"`)
    .join("");
}

/** @param {Record<string, string>} attributes */
const heightOf = (attributes) => HEIGHT[isDiagram(attributes) ? "diagram" : "game"];

/** @typedef {{ tile: number, src: string, alt: string }} Picture */

/**
 * Hidden, or they would take room until the script has run.
 * @param {Picture[]} pictures
 */
export function pictureTags(pictures) {
  return pictures.map(
    ({ tile, src, alt }) => `<img${written({ "data-tile": `${tile}`, alt, src })} hidden />`,
  );
}

/**
 * @param {Record<string, string>} attributes
 * @param {string} linkText
 * @param {[move: number, text: string][]} captions
 * @param {Picture[]} pictures
 */
export function scriptSnippet(attributes, linkText, captions = [], pictures = []) {
  const link = `<a href="${address("/2048/", attributes)}" style="display:block;height:0;padding-bottom:${heightOf(attributes)}">${escapeHtml(linkText)}</a>`;
  const lines = [
    ...captions.map(([move, text]) => `<p data-move="${move}">${escapeHtml(text)}</p>`),
    ...pictureTags(pictures),
  ];
  const inside = lines.length > 0 ? ["", link, ...lines, ""].join("\n") : link;
  const game = `<game-2048${written(attributes)}>${inside}</game-2048>`;
  // Markdown would put the game in a paragraph, which the first caption would then end.
  return `<script src="/2048/2048.js" defer></script>
${lines.length > 0 ? `<div>${game}</div>` : game}`;
}

/**
 * For React, which refuses a style that is a string, and runs only an `async` script when the reader
 * comes from another page. Text is in quotes, or MDX would read it as Markdown.
 * @type {typeof scriptSnippet}
 */
export function mdxSnippet(attributes, linkText, captions = [], pictures = []) {
  const style = `{{ display: "block", height: 0, paddingBottom: "${heightOf(attributes)}" }}`;
  return [
    '<script src="/2048/2048.js" async></script>',
    `<game-2048${written(attributes)}>`,
    `<a href="${address("/2048/", attributes)}" style=${style}>{${JSON.stringify(linkText)}}</a>`,
    ...captions.map(([move, text]) => `<p data-move="${move}">{${JSON.stringify(text)}}</p>`),
    ...pictureTags(pictures),
    "</game-2048>",
  ].join("\n");
}

/**
 * @param {Record<string, string>} attributes
 * @param {string} page
 */
export function iframeSnippet(attributes, page = "/2048/index.html") {
  const shape = isDiagram(attributes)
    ? 'height="480" style="max-width:100%;height:auto;aspect-ratio:1;border:0"'
    : 'height="648" style="max-width:100%;border:0" allow="clipboard-write; web-share"';
  return `<iframe src="${address(page, attributes)}" title="${escapeHtml(attributes.name ?? "2048")}" width="480" ${shape} loading="lazy"></iframe>`;
}
