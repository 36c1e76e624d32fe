// Brings a board into view for a share link, and holds it there while the page above it loads.

/** In milliseconds. */
const PATIENCE = 8000;

/** @param {HTMLElement} board */
export function reveal(board) {
  // Not smoothly, which would aim at where the board was.
  const scroll = () => board.scrollIntoView({ block: "center", behavior: "instant" });
  const growth = new ResizeObserver(scroll);
  growth.observe(board.ownerDocument.body);
  const signal = AbortSignal.timeout(PATIENCE);
  const letGo = () => growth.disconnect();
  signal.addEventListener("abort", letGo);
  for (const type of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(type, letGo, { signal, capture: true, passive: true });
  }
}
