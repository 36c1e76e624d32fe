import strings from "#strings/coach";
import { translator } from "../platform/strings.js";

/** @typedef {ReturnType<typeof coachWords>} Words */

/** @param {import("../port.js").CoachPort} port */
export function coachWords(port) {
  const t = translator("coach", strings, port.language, port.t.tile);
  return Object.assign(t, {
    /** @param {import("#coach").Way} direction */
    way: (direction) => port.t(direction),
    /** @param {import("#coach").Weights} weights */
    waitFor: (weights) => (weights === "expert" ? t("expertLoading") : port.t("coachLoading")),
  });
}
