// The entry of `2048-coach.js`. The same file runs on the page and, where allowed, as its worker.
import { createCoach } from "./coach.js";
import { connect } from "./connection.js";
import { serve } from "./service.js";

if (globalThis.document) {
  /** @type {Promise<import("./connection.js").Ask> | undefined} */
  let connection;
  // After a stall this differs from the address that was first asked for, and is the one in the cache.
  const tagUrl = document.currentScript?.getAttribute("src");
  /** @type {import("../port.js").CoachScript} */
  const detail = {
    build: BUILD,
    source: () => `(${game2048Coach})("${COACH_WASM}");\n`,
    async connect(url, trusted) {
      connection ??= connect(tagUrl?.startsWith("http") ? tagUrl : url, trusted);
      const ask = await connection;
      return (port) => createCoach(port, ask);
    },
  };
  document.dispatchEvent(new CustomEvent("game-2048-coach", { detail }));
} else {
  // A worker's first message is the wasm, and the rest are requests.
  /** @type {ReturnType<typeof serve> | undefined} */
  let handle;
  addEventListener("message", ({ data }) => {
    if (handle) handle(data);
    else handle = serve(data, (reply) => postMessage(reply));
  });
}
