// The HTML that the Embed dialog hands out. docs/embedding.md shows the same.

/** Holds the game's place until the script runs. See www/styles/frame.css. */
const RESERVE = "display:block;height:0;padding-bottom:calc(min(100%,480px) + max(168px,10.5rem))";

/** @param {string} text */
function escapeHtml(text) {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/**
 * @param {Record<string, string>} attributes
 * @param {string} linkText
 */
export function scriptSnippet(attributes, linkText) {
  const written = Object.entries(attributes).map(
    ([name, value]) => ` ${name}="${escapeHtml(value)}"`,
  );
  return `<script src="/2048/2048.js" defer></script>
<game-2048${written.join("")}><a href="/2048/" style="${RESERVE}">${linkText}</a></game-2048>`;
}

/** @param {Record<string, string>} attributes */
export function iframeSnippet(attributes) {
  const query = `${new URLSearchParams(attributes)}`;
  const source = escapeHtml(`/2048/index.html${query && `?${query}`}`);
  return `<iframe src="${source}" title="2048" width="480" height="648" style="max-width:100%;border:0" allow="clipboard-write; web-share" loading="lazy"></iframe>`;
}
