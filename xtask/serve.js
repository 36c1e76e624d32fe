// Serves `dist/` on this machine alone.
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { ROOT } from "./shell.js";

/**
 * Returns the server and its address. If the port is taken, any free one is used.
 * @param {number} port
 * @param {string} checkout
 */
export async function serve(port, checkout = ROOT) {
  const server = createServer(sirv(join(checkout, "dist"), { dev: true }));
  const listen = (/** @type {number} */ port) =>
    once(server.listen(port, "127.0.0.1"), "listening");
  await listen(port).catch(() => listen(0));
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, url: `http://127.0.0.1:${address.port}/` };
}
