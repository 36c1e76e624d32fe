// The element's side of `../port.d.ts`.
import { gameError } from "../platform/errors.js";
import { fetchCoach, fetchScript } from "./fetch-script.js";

/** @typedef {import("./screen.js").Screen} Screen */

/**
 * @param {Screen} screen
 * @returns {import("../port.js").Port}
 */
function port(screen) {
  const { t, frame, dialogs } = screen;
  return {
    ...dialogs.game,
    view: () => /** @type {import("#element").View} */ (screen.view),
    t,
    language: () => screen.language,
    say: (text) => frame.announcer.say(text),
    dialogs,
    skin: frame.skin,
    addStyles: (css) => frame.styles.add(css),
  };
}

/**
 * @param {Screen} screen
 * @returns {import("../port.js").CoachPort}
 */
export function coachPort(screen) {
  const { t, frame } = screen;
  return {
    ...port(screen),
    report: (code) => screen.report(gameError(t, code)),
    stage: frame.stage,
    panel: frame.status.panel,
    focusBoard: () => frame.focusBoard(),
    ring: (cells) => frame.board.mark("ringed", cells),
  };
}

/**
 * @param {Element} element
 * @param {Screen} screen
 * @returns {import("../port.js").PagePort}
 */
export function pagePort(element, screen) {
  const { t, frame } = screen;
  return {
    ...port(screen),
    offer: (text, label, accept) => frame.status.tell(text, { label, accept }),
    postponeBoardDescription: () => frame.postponeBoardDescription(),
    onLook: (listener) => screen.followLook(listener),
    addMenuItem: (item) => screen.menuItems.push(item),
    fetchCoach: () => fetchCoach(element).catch((code) => Promise.reject(gameError(t, code))),
    fetchScript: (name) => fetchScript(element, name),
  };
}
