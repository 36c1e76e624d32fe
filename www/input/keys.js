// Decides whose key it is. What the key means is Rust's business.
import { commandFor } from "#game";
import { attributeIs } from "../attributes.js";
import { DIRECTIONS } from "../commands.js";

/** @typedef {import("../table.js").Table} Table */

/** Where the arrow keys already have a job. */
const FIELDS = `input,textarea,select,dialog,video,audio,game-2048,[role$=dialog],[role$=box],
  [role^=menu],[role^=tab]:not([role=tabpanel],[role=table]),[role^=tree],[role^=radio],
  [role=slider],[role=spinbutton],[role=grid],[role=application]`;

/** @param {KeyboardEvent} event */
function isInField(event) {
  const path = event.composedPath().filter((node) => node instanceof HTMLElement);
  // A custom element that shows us nothing inside may hide a field in a closed shadow root.
  const isOpaque = path[0]?.localName.includes("-") && !path[0].shadowRoot;
  return isOpaque || path.some((node) => node.isContentEditable || node.matches(FIELDS));
}

/**
 * The command that this board takes from a key, if any.
 * @param {Table} table
 * @param {KeyboardEvent} event
 */
function claim(table, event) {
  const { element, frame, view } = table;
  const focused = frame.focused();
  if (!focused) {
    const takesArrows = attributeIs(element, "keyboard", "page") && !event.defaultPrevented;
    const isArrow = event.key.startsWith("Arrow") && !event.shiftKey;
    return takesArrows && isArrow && !isInField(event) ? commandFor(event) : undefined;
  }
  if (focused.matches("dialog,dialog *")) return;
  const command = commandFor(event);
  if (command === "leave") return view.winPrompt ? "keepGoing" : command;
  if (focused.matches("input,select")) return;
  if (command === "confirm") {
    return view.winPrompt && !focused.matches("button") ? "keepGoing" : undefined;
  }
  const needsCoach = command === "hint" || (command === "play" && !view.replaying);
  return needsCoach && attributeIs(element, "coach", "off") ? undefined : command;
}

/**
 * Listens on the window as keys come down, which is before the host's own shortcuts.
 * @param {Table} table
 * @param {AddEventListenerOptions} options
 */
export function listenForKeys(table, options) {
  const held = new Set();

  /** @param {KeyboardEvent} event */
  const forward = (event) => {
    // Autofill and scripts send key events that have no key.
    if (typeof event.key !== "string") return;
    const focused = table.frame.focused();
    // To the host, typing in our dialogs looks like keys outside any field.
    if (focused?.matches("dialog,dialog *,input,select")) event.stopImmediatePropagation();
    if (event.type === "keyup" && held.delete(event.code)) event.stopImmediatePropagation();
    const command = event.type === "keydown" && claim(table, event);
    if (!command) return;
    held.add(event.code);
    event.preventDefault();
    event.stopImmediatePropagation();
    // Away from the last button pressed, which Enter would press again.
    if (focused?.matches("button") && DIRECTIONS.includes(command)) table.frame.focusBoard();
    if (command !== "leave") return table.run(command);
    table.stopPlayback();
    if (!table.frame.ownsPage()) table.frame.blur();
  };
  for (const type of /** @type {const} */ (["keydown", "keypress", "keyup"])) {
    addEventListener(type, forward, options);
  }
}
