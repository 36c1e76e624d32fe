/**
 * Runs in the page. Lists the text that is small, cut off, broken inside a word or on top of other
 * text. A tile's digits are part of its drawing, and have tests of their own.
 */
export function misfits(root) {
  const [found, seen] = [[], []];
  const dialog = root.querySelector(":scope > dialog[open]");
  const walker = document.createTreeWalker(dialog ?? root, NodeFilter.SHOW_TEXT);
  for (let text = walker.nextNode(); text; text = walker.nextNode()) {
    const element = text.parentElement;
    const { fontSize, clipPath } = getComputedStyle(element);
    if (
      !text.data.trim() ||
      clipPath !== "none" ||
      fontSize === "0px" ||
      element.closest("option, textarea, .tile, .cells, .stat i, details:not([open]) > div") ||
      !element.checkVisibility({ visibilityProperty: true })
    )
      continue;
    if (parseFloat(fontSize) < 14) found.push(`${fontSize}: ${text.data}`);
    const holder = element.closest("button, a:not(p a), .ending, .sheet, .head, .status") ?? root;
    const box = holder.getBoundingClientRect();
    const outer = (
      dialog?.firstChild ??
      element.closest(".status") ??
      root
    ).getBoundingClientRect();
    for (const { 0: word, index } of text.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}\d]+|\S/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const [rect, ...more] = [...range.getClientRects()].filter(({ width }) => width > 0);
      if (!rect) continue;
      // A line's box is taller than its letters.
      const slack = (rect.height - 0.8 * parseFloat(fontSize)) / 2;
      const [top, bottom] = [rect.top + slack, rect.bottom - slack];
      // A streak's badge hangs over its button's corner.
      const isInside = (element.matches(".bar b") ? [outer] : [box, outer]).every(
        (edge) =>
          rect.left >= edge.left - 1 &&
          rect.right <= edge.right + 1 &&
          top >= edge.top - 1 &&
          bottom <= edge.bottom + 1,
      );
      if (!isInside || more.length > 0) found.push(`cut: ${text.data}`);
      const layer = element.closest(".footer");
      const other = seen.find(
        (other) =>
          other.text !== text &&
          other.layer === layer &&
          Math.min(rect.right, other.rect.right) - Math.max(rect.left, other.rect.left) > 1 &&
          Math.min(bottom, other.bottom) > Math.max(top, other.top),
      );
      if (other) found.push(`${text.data} on ${other.text.data}`);
      seen.push({ text, layer, rect, top, bottom });
    }
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  const isPage = root.classList.contains("is-fill");
  if (scrollWidth > innerWidth || (isPage && scrollHeight > innerHeight))
    found.push("page scrolls");
  const { width, height } = root.getBoundingClientRect();
  if (!isPage && height !== width + 168) found.push(`post of ${width} by ${height}`);
  return [...new Set(found)];
}
