// Some hosts serve a folder's page at `/2048`, from where the files beside it would not be found.

/** Adds the slash, unless the page is a file such as `2048.html`. Says whether it did. */
export async function enterFolder() {
  const { protocol, pathname } = location;
  if (!protocol.startsWith("http") || /(\/|\/index|\.html?)$/i.test(pathname)) return false;
  const probe = await fetch(`${pathname}/index.html`, { method: "HEAD" }).catch(() => {});
  if (probe?.ok) {
    history.replaceState(history.state, "", `${pathname}/${location.search}${location.hash}`);
  }
  return Boolean(probe?.ok);
}
