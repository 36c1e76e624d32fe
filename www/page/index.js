// The entry of the standalone page's own script: URL parameters, focus, Embed and installing.
// It runs before the element's, which so starts with its final attributes.
import { attributesWith } from "../platform/attribute-names.js";
import { matchLanguage } from "../platform/strings.js";
import { button, h } from "../view/dom.js";
import { addEmbedToMenu } from "./embed-menu.js";
import { startOnBoard } from "./focus.js";
import { enterFolder } from "./folder.js";
import { offerHomeScreen } from "./home-screen.js";
import { installWhen } from "./install.js";
import { persistAfterFirstMove } from "./persist.js";
import { followLook } from "./surround.js";
import { tellFromTwins } from "./twins.js";

/** None of these is an address: a link must never make the page load or point to another site. */
const FROM_URL = attributesWith("game", "look", "free");

const page = document.documentElement;
const game = /** @type {import("../types/2048.js").Game2048Element} */ (
  document.querySelector("game-2048")
);
const isFramed = window.top !== window;

game.lang = navigator.languages.map(matchLanguage).find(Boolean) ?? "en";
page.classList.toggle("framed", isFramed);
if (isFramed) {
  game.setAttribute("keyboard", "focus");
  tellFromTwins(game);
}

// Servers refuse a long query, so a long replay's parameters come after a `#`.
const parameters = [location.search, location.hash].flatMap((text) => [
  ...new URLSearchParams(text.slice(1)),
]);
for (const [name, value] of parameters) {
  const isCoachSwitch = name === "coach" && /^\s*(on|off)\s*$/i.test(value);
  const wouldTrapScrolling = name === "keyboard" && isFramed;
  if (isCoachSwitch || (FROM_URL.some((known) => known === name) && !wouldTrapScrolling)) {
    game.setAttribute(name, value);
  }
}

customElements.whenDefined("game-2048").then(() => {
  /** @type {import("../port.js").PagePort} */
  const port = Reflect.get(game, Symbol.for("game-2048.port"));

  game.addEventListener("game-error", ({ detail }) => {
    // The fallback would blame the browser, and an installed app has no other way to reload.
    const reload = () => button(port.t("reload"), () => location.reload());
    if (detail.code === "crashed") game.replaceChildren(h("p", {}, reload()));
  });

  game.ready.then(
    () => {
      if (!port.skin.name) return;
      for (const node of document.querySelectorAll("title, h1")) node.textContent = port.skin.name;
    },
    () => {},
  );

  followLook(port, game);
  addEmbedToMenu(port);
  const located = enterFolder().then((hasMoved) => {
    // Its language may have been sought in the wrong folder.
    if (hasMoved) game.setAttribute("lang", game.lang);
  });
  if (isFramed) return;
  // After the game's first frame, since nobody waits for it.
  const painted = located
    .then(() => game.ready)
    .then(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  // An installed app opens the bare page, which is not an author's own game.
  const isPlain = !["name", "labels"].some((name) => game.hasAttribute(name));
  installWhen(painted, isPlain);
  persistAfterFirstMove(game);
  startOnBoard(game, port);
  offerHomeScreen(game, port);
});
