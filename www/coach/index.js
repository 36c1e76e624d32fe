// The entry of `2048-coach.js`. The same file runs on the page and, where allowed, as its worker.
import { Coach } from "./coach.js";
import { connect } from "./connection.js";
import { serve } from "./service.js";

if (globalThis.document) {
  /** @type {Promise<import("./connection.js").Ask> | undefined} */
  let connection;
  /** @type {import("../coach-loader.js").CoachScript} */
  const detail = {
    source: () => `(${game2048Coach})("${COACH_WASM}");\n`,
    async start(url, trusted) {
      connection ??= connect(url, trusted);
      const ask = await connection;
      return (table) => new Coach(table, ask);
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
