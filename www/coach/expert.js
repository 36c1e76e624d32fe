// The entry of `2048-expert.js`, which only hands over its weights.
import { send } from "./send.js";

/** @type {import("../port.js").ExpertScript} */
const script = {
  version: EXPERT,
  source: () => `(${game2048Expert})("${EXPERT_WEIGHTS}");\n`,
  weights: EXPERT_WEIGHTS,
};
send(script);
