// Some hosts serve a folder's page at `/2048`, from where the files beside it would not be found.

/** Adds the slash, unless the page is a file such as `2048.html`. */
export async function enterFolder() {
  const { protocol, pathname } = location;
  if (!protocol.startsWith("http") || /(\/|\/index|\.html?)$/i.test(pathname)) return;
  const probe = await fetch(`${pathname}/index.html`, { method: "HEAD" }).catch(() => {});
  if (probe?.ok) {
    history.replaceState(history.state, "", `${pathname}/${location.search}${location.hash}`);
  }
}
