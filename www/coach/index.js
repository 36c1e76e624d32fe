// The entry of `2048-coach.js`. The same file runs on the page and, where allowed, as its worker.
import { Coach } from "./coach.js";
import { connect } from "./connection.js";
import { serve } from "./service.js";

if (globalThis.document) {
  // The build wraps the bundle in this function, so the script can hand out its own text.
  const source = () => `(${game2048Coach})();\n`;
  /** @type {Promise<import("./connection.js").Ask> | undefined} */
  let connection;
  /** @type {import("../coach-loader.js").CoachScript} */
  const detail = {
    source,
    async start(url, trusted) {
      connection ??= connect(source, url, trusted);
      const ask = await connection;
      return (table) => new Coach(table, ask);
    },
  };
  document.dispatchEvent(new CustomEvent("game-2048-coach", { detail }));
} else {
  const handle = serve((reply) => postMessage(reply));
  addEventListener("message", (event) => handle(event.data));
}
