// A slow line and a slow processor.
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: -1 };
const CPU_SLOWDOWN = 4;

/**
 * Serves a folder gzipped, as static hosts do.
 * @param {string} folder
 */
export async function serveGzipped(folder) {
  /** @type {Map<string, Buffer>} */
  const packed = new Map();
  const server = createServer((request, response) => {
    const path = join(folder, new URL(request.url ?? "", "http://localhost").pathname);
    if (!existsSync(path)) return void response.writeHead(404).end();
    if (!packed.has(path)) packed.set(path, gzipSync(readFileSync(path)));
    const type = { ".html": "text/html", ".css": "text/css" }[extname(path)] ?? "text/javascript";
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip" });
    response.end(packed.get(path));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, url: `http://127.0.0.1:${port}/index.html` };
}

/** @param {import("@playwright/test").Page} page */
export async function slowDown(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.setCacheDisabled", { cacheDisabled: true });
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
}
