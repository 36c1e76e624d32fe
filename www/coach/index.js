// The entry of `2048-coach.js`. The same file runs on the page and, where allowed, as its worker.
import { createCoach } from "./coach.js";
import { connect } from "./connection.js";
import { send } from "./send.js";
import { serve } from "./service.js";

if (globalThis.document) {
  /** @type {Promise<import("./connection.js").Ask> | undefined} */
  let connection;
  /** @type {import("../port.js").CoachScript} */
  const script = {
    version: BUILD,
    source: () => `(${game2048Coach})("${COACH_WASM}");\n`,
    async connect(host) {
      connection ??= connect(host);
      const ask = await connection;
      return (port) => createCoach(port, ask);
    },
  };
  send(script);
} else {
  // A worker's first message is the wasm, and the rest are requests.
  /** @type {ReturnType<typeof serve> | undefined} */
  let handle;
  addEventListener("message", ({ data }) => {
    if (handle) handle(data);
    else handle = serve(data, (reply) => postMessage(reply));
  });
}
