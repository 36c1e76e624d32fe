/**
 * @param {URL} url
 * @returns {import("#element").Place}
 */
function placeOf({ protocol, host, pathname, searchParams }) {
  searchParams.sort();
  return { base: `${protocol}//${host}${pathname}`, path: pathname, query: `${searchParams}` };
}

/**
 * Rust decides which of this names the page.
 * @param {boolean} isStandalone
 * @returns {import("#element").Address}
 */
export function pageAddress(isStandalone) {
  const written = document.querySelector("link[rel~=canonical i]")?.getAttribute("href")?.trim();
  const canonical = written ? resolve(written) : undefined;
  return {
    place: placeOf(new URL(location.href)),
    fragment: location.hash,
    canonical: canonical?.protocol.startsWith("http") ? placeOf(canonical) : undefined,
    isStandalone,
  };
}

/**
 * An address that the author wrote, made whole; nothing if it is none.
 * @param {string} address
 */
export function resolve(address, base = document.baseURI) {
  try {
    return new URL(address, base);
  } catch {
    return undefined;
  }
}

/** Takes the share link out of the address. A router's route stays. */
export function forgetLink() {
  const [page] = location.href.split("#");
  const route = location.hash.slice(0, Math.max(0, location.hash.indexOf("?game-2048")));
  try {
    history.replaceState(history.state, "", page + route);
  } catch {
    // A sandboxed frame may refuse, and it has no saved game to resume.
  }
}
