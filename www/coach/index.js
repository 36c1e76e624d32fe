// The entry of `2048-coach.js`. The same file runs on the page and, where allowed, as its worker.
import { createCoach } from "./coach.js";
import { openConnection } from "./connection.js";
import { serve } from "./service.js";

/** @type {Promise<import("./connection.js").Ask> | undefined} */
let connection;

/** @type {import("../port.js").CoachScript["connect"]} */
export async function connect(host) {
  connection ??= openConnection(host);
  const ask = await connection;
  return (port) => createCoach(port, ask);
}

if (!globalThis.document) {
  // A worker's first message is the wasm, and the rest are requests.
  /** @type {ReturnType<typeof serve> | undefined} */
  let handle;
  addEventListener("message", ({ data }) => {
    if (handle) handle(data);
    else handle = serve(data, (reply) => postMessage(reply));
  });
}
