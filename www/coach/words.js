import strings from "#strings/coach";
import { translator } from "../platform/strings.js";

/** @typedef {ReturnType<typeof coachWords>} Words */

/** @param {import("../port.js").Port} port */
export function coachWords(port) {
  return translator(strings, port.language);
}
