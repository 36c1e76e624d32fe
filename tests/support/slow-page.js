import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { DIST } from "./fixtures.js";

const PAGE = readFileSync(`${DIST}/index.html`, "utf8");

/** Serves the one-file page up to this one of its scripts, and the rest after `finish`. It has no other file. */
export async function serveUpTo(part) {
  const end = PAGE.indexOf(`<script data-game-part="${part}"`);
  const server = createServer(async (request, response) => {
    if (request.url !== "/") return response.writeHead(404).end();
    response.writeHead(200, { "content-type": "text/html" }).write(PAGE.slice(0, end));
    await once(server, "finish");
    response.end(PAGE.slice(end));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    finish: () => server.emit("finish"),
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
