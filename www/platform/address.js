/** @returns {import("#element").Address} */
export function pageAddress() {
  const { href, pathname, searchParams } = new URL(location.href);
  searchParams.sort();
  return { url: href.split("#")[0], path: pathname, sortedQuery: `${searchParams}` };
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

export function forgetFragment() {
  try {
    history.replaceState(history.state, "", pageAddress().url);
  } catch {
    // A sandboxed frame may refuse, and it has no saved game to resume.
  }
}
