// A slow line and a slow processor.
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

const NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: -1 };
const CPU_SLOWDOWN = 4;
const POST =
  '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><h1>A post</h1>';

/**
 * Serves a folder gzipped, as static hosts do. The browser must ask whether its copies still hold.
 * @param {string} folder
 * @param {object} [options]
 * @param {boolean} [options.isSlow] the browser's own slowing would pass a service worker by
 * @param {string} [options.post] what `post.html` holds besides its text
 */
export async function serveGzipped(folder, { isSlow = false, post = "" } = {}) {
  /** @type {Map<string, Buffer>} */
  const packed = new Map([[join(folder, "post.html"), gzipSync(POST + post)]]);
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const path = join(folder, pathname.replace(/\/$/, "/index.html"));
    if (isSlow) await sleep(NETWORK.latency);
    if (!packed.has(path) && !existsSync(path)) return void response.writeHead(404).end();
    if (request.headers["if-none-match"]) return void response.writeHead(304).end();
    const body = packed.get(path) ?? gzipSync(readFileSync(path));
    packed.set(path, body);
    if (isSlow) await sleep((1000 * body.length) / NETWORK.downloadThroughput);
    const type = { ".html": "text/html", ".css": "text/css" }[extname(path)] ?? "text/javascript";
    const headers = { "content-encoding": "gzip", "cache-control": "no-cache", etag: '"1"' };
    response.writeHead(200, { "content-type": type, ...headers }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, url: `http://127.0.0.1:${port}/index.html` };
}

/** @param {import("@playwright/test").Page} page */
export async function slowDown(page, isLineSlow = true) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  if (!isLineSlow) return;
  await session.send("Network.enable");
  await session.send("Network.setCacheDisabled", { cacheDisabled: true });
  await session.send("Network.emulateNetworkConditions", NETWORK);
}
