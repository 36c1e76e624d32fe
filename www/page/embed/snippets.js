// The code that the Embed dialog hands out. docs/embedding.md shows the same.

const PAGE = "/2048/index.html";

/** The link holds the game's place until the script runs, at the size that www/styles/frame.css gives it. */
const WIDTH = "minmax(0,480px)";
const HEIGHT = {
  diagram: "min(100%,480px,100svh)",
  game: "min(min(100%,480px) + max(168px,10.5rem),100svh)",
};
/** Until then, too, captions take the room of the tallest alone. With no script they all show. */
const CAPTION_STYLE =
  "@media (scripting){game-2048:not(:defined){display:grid;max-width:480px}" +
  "game-2048:not(:defined)>[data-move]{grid-area:2/1;margin-top:.5em;visibility:hidden}}";

/** In characters. Servers refuse an address of 8,000, but never see its fragment. */
const LONGEST_QUERY = 4000;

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
  // No minifier looks into an address.
  const query = `${new URLSearchParams(attributes)}`.replace(/^data-controls=/, "controls=");
  const mark = query.length > LONGEST_QUERY ? "#" : "?";
  return `${path}${query && mark + query}`.replaceAll("&", "&amp;");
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
  const link = `<a href="${address(PAGE, attributes)}" style="display:grid;grid:0/${WIDTH};padding-bottom:${heightOf(attributes)}">${escapeHtml(linkText)}</a>`;
  const lines = [
    ...captions.map(([move, text]) => `<p data-move="${move}">${escapeHtml(text)}</p>`),
    ...pictureTags(pictures),
  ];
  const inside = lines.length > 0 ? ["", link, ...lines, ""].join("\n") : link;
  const game = `<game-2048${written(attributes)}>${inside}</game-2048>`;
  // Markdown would put the game in a paragraph, which the first caption would then end.
  const style = captions.length > 0 ? `<style>${CAPTION_STYLE}</style>\n` : "";
  return `<script src="/2048/2048.js" defer></script>
${style}${lines.length > 0 ? `<div>${game}</div>` : game}`;
}

/**
 * For React, which refuses a style that is a string, and runs only an `async` script when the reader
 * comes from another page. Text is in quotes, or MDX would read it as Markdown.
 * @type {typeof scriptSnippet}
 */
export function mdxSnippet(attributes, linkText, captions = [], pictures = []) {
  const style = `{{ display: "grid", grid: "0/${WIDTH}", paddingBottom: "${heightOf(attributes)}" }}`;
  return [
    '<script src="/2048/2048.js" async></script>',
    ...(captions.length > 0 ? [`<style>{"${CAPTION_STYLE}"}</style>`] : []),
    `<game-2048${written(attributes)}>`,
    `<a href="${address(PAGE, attributes)}" style=${style}>{${JSON.stringify(linkText)}}</a>`,
    ...captions.map(([move, text]) => `<p data-move="${move}">{${JSON.stringify(text)}}</p>`),
    ...pictureTags(pictures),
    "</game-2048>",
  ].join("\n");
}

/**
 * For www/wordpress.php. WordPress itself reads brackets and backslashes.
 * @type {typeof scriptSnippet}
 */
export function shortcode(attributes, _, captions = [], pictures = []) {
  /** @param {string} html */
  const inert = (html) => html.replace(/[[\]\\]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const start = `[game-2048${inert(written(attributes))}]`;
  const lines = [
    ...pictureTags(pictures).map(inert),
    ...captions.map(([move, text]) => `${move}: ${inert(escapeHtml(text))}`),
  ];
  return lines.length > 0 ? [start, ...lines, "[/game-2048]"].join("\n") : start;
}

/**
 * @param {Record<string, string>} attributes
 * @param {string} page
 */
export function iframeSnippet(attributes, page = PAGE) {
  const shape = isDiagram(attributes)
    ? 'height="480" style="max-width:min(100%,100svh);height:auto;aspect-ratio:1;border:0"'
    : 'height="648" style="max-width:100%;max-height:100svh;border:0" allow="clipboard-write; web-share"';
  return `<iframe src="${address(page, attributes)}" title="${escapeHtml(attributes.name ?? "2048")}" width="480" ${shape} loading="lazy"></iframe>`;
}
