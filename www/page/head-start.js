// The entry of the standalone page's first script. It shows the board and takes moves on a small wasm
// with `Game` alone, while the element is on its way. The element then opens the same game, and is
// given the moves.
import { Game, gameInSave, initSync, plainSlotKey } from "#first-moves";
import wasm from "#first-moves-wasm";
import css from "#head-start-css";
import { listenForSwipes } from "../input/swipe.js";
import { ATTRIBUTES } from "../platform/attribute-names.js";
import { fromBase64 } from "../platform/base64.js";
import { PREFERS_DARK, setting } from "../platform/settings.js";
import { browserStorage } from "../platform/storage.js";
import { matchLanguage } from "../platform/strings.js";
import { BoardView } from "../view/board.js";
import { h } from "../view/dom.js";
import { Skin } from "../view/skin.js";

/** @typedef {import("#element").Direction} Direction */
/** @typedef {import("#element").State} State */

/** @type {Record<string, Direction | undefined>} */
const ARROWS = { ArrowUp: "up", ArrowRight: "right", ArrowDown: "down", ArrowLeft: "left" };

const element = /** @type {import("../types/2048.js").Game2048Element} */ (
  document.querySelector("game-2048")
);

/** Whether nothing in the address or the page chooses a game or a look. */
function isPlain() {
  const query = new URLSearchParams(location.search);
  const isWritten = (/** @type {string} */ name) =>
    query.has(name) || (name !== "keyboard" && element.hasAttribute(name));
  const isEdited = document.querySelector("link[rel=canonical], game-2048[id], game-2048 img");
  return window.top === window && !location.hash && !isEdited && !ATTRIBUTES.some(isWritten);
}

/** Nothing if the wasm or the save cannot be opened. The element says why. */
function openGame() {
  try {
    // At once, or the element's script would run first.
    initSync({ module: fromBase64(wasm) });
    const save = browserStorage()?.getItem(plainSlotKey(location.pathname));
    return { game: save ? gameInSave(save) : new Game({}), isNew: !save };
  } catch {
    return undefined;
  }
}

/** The board alone, where the element will have it. */
function standIn() {
  const isDark = setting("theme") === "auto" && matchMedia(PREFERS_DARK).matches;
  const board = new BoardView({}, new Skin(element, () => {}));
  const stage = h("div", { class: "stage" }, board.element);
  const classes = `game is-fill is-page ${setting("arrows") === "on" ? "is-arrows" : ""}`;
  const root = h(
    "div",
    { class: classes, "data-theme": isDark ? "dark" : setting("theme"), "aria-hidden": "true" },
    h("div", { class: "head" }),
    stage,
  );
  const [shadow, sheet] = [
    element.attachShadow({ mode: "open", slotAssignment: "manual" }),
    new CSSStyleSheet(),
  ];
  sheet.replaceSync(css);
  shadow.adoptedStyleSheets = [sheet];
  shadow.append(root);
  const remove = () => {
    root.remove();
    shadow.adoptedStyleSheets = shadow.adoptedStyleSheets.filter((other) => other !== sheet);
  };
  // A player's own colours need the element.
  const paint = (/** @type {State} */ state) =>
    setting("color") === "auto" && board.paint(state, "");
  return { paint, remove };
}

/** @param {{ game: Game, isNew: boolean }} opened */
function play({ game, isNew }) {
  const [start, early, listening] = [game.state, standIn(), new AbortController()];
  const { signal } = listening;
  /** @type {(state: State) => unknown} */
  let paint = early.paint;
  /** @type {Direction[]} */
  const moves = [];
  const push = (/** @type {Direction} */ direction) => {
    moves.push(direction);
    paint(game.slide(direction));
  };
  paint(start);
  addEventListener(
    "keydown",
    (event) => {
      const direction = ARROWS[event.key];
      if (!direction || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      push(direction);
    },
    { signal },
  );
  listenForSwipes(element, { board: element, push }, signal);
  element.addEventListener("game-2048-port", (event) => {
    const port = /** @type {CustomEvent<import("../port.js").Port>} */ (event).detail;
    early.remove();
    if (isNew) port.dealFirst(start.seed);
    paint = port.showHeadStart;
    paint(game.state);
    element.ready.catch(() => listening.abort());
  });
  element.addEventListener(
    "game-change",
    ({ detail }) => {
      listening.abort();
      // Unless another tab has saved in the meantime.
      const isSame = detail.seed === start.seed && `${detail.cells}` === `${start.cells}`;
      if (isSame) for (const direction of moves) element.move(direction);
    },
    { signal },
  );
}

const opened = isPlain() && document.adoptedStyleSheets && openGame();
if (opened) play(opened);
// Before the element's script, which would start in English.
element.lang =
  new URLSearchParams(location.search).get("lang") ??
  navigator.languages.map(matchLanguage).find(Boolean) ??
  "en";
