// The entry of the standalone page's own script: URL parameters, focus, Embed and installing.
import css from "#page-css";
import { attributesWith } from "../platform/attribute-names.js";
import { button, h } from "../view/dom.js";
import { addEmbedToMenu } from "./embed-menu.js";
import { startOnBoard } from "./focus.js";
import { enterFolder } from "./folder.js";
import { linkGuideWhen } from "./guide.js";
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
/** @type {import("../port.js").Port} */
const port = Reflect.get(game, Symbol.for("game-2048.port"));
const isFramed = window.top !== window;

port.addStyles(css);
page.classList.toggle("framed", isFramed);
if (isFramed) {
  game.setAttribute("keyboard", "focus");
  tellFromTwins(game);
}

for (const [name, value] of new URLSearchParams(location.search)) {
  const isCoachSwitch = name === "coach" && /^\s*(on|off)\s*$/i.test(value);
  const wouldTrapScrolling = name === "keyboard" && isFramed;
  if (isCoachSwitch || (FROM_URL.some((known) => known === name) && !wouldTrapScrolling)) {
    game.setAttribute(name, value);
  }
}

if (port.look().diagram) game.removeAttribute("keyboard");

game.addEventListener("game-error", ({ detail }) => {
  // The fallback would blame the browser, and an installed app has no other way to reload.
  const reload = () => button(port.t("reload"), () => location.reload());
  if (detail.code === "crashed") game.replaceChildren(h("p", {}, reload()));
});

game.ready.then(
  () => {
    for (const node of document.querySelectorAll("title, h1"))
      node.textContent = port.skin.name || "2048";
  },
  () => {},
);

const located = enterFolder();
// Its language may have been sought in the wrong folder.
located.then(() => game.setAttribute("lang", game.lang));
followLook(port);
addEmbedToMenu(port);
if (!isFramed) {
  // For the head start, whose script has run already.
  game.dispatchEvent(new CustomEvent("game-2048-port", { detail: port }));
  installWhen(located.then(() => game.ready));
  linkGuideWhen(
    port,
    located.then(() => game.ready),
  );
  persistAfterFirstMove(game);
  startOnBoard(game, port);
  offerHomeScreen(game, port);
}
