// The page around the game follows the game's theme and language.

/**
 * @param {import("../port.js").PagePort} port
 * @param {Element} game
 */
export function followLook(port, game) {
  const page = document.documentElement;
  port.onLook(({ theme, language, diagram }) => {
    // A diagram takes no keys, and would complain of it.
    if (diagram) game.removeAttribute("keyboard");
    page.dataset.theme = theme;
    // Setting it has the game look again, so only a change is written.
    if (page.lang !== language) page.lang = language;
    const colour = theme === "dark" ? "#17151a" : "#faf6ee";
    for (const meta of document.querySelectorAll("meta[name=theme-color]")) {
      meta.setAttribute("content", colour);
    }
  });
}
