import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { DIST, ready, SCRIPT, visit } from "./fixtures.js";

const GAME = '<game-2048 seed="host"><a href="/">Play 2048</a></game-2048>';
export const STRICT = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'";
const under =
  (policy) =>
  ({ page, site }) =>
    visit(page, site.post(SCRIPT + GAME, { "content-security-policy": policy }));

/** Each opens a post under one condition of a host, and returns the game in it. */
export const HOSTS = {
  "a file on disk": ({ page }, info) => {
    writeFileSync(
      info.outputPath("post.html"),
      `<script src="${pathToFileURL(DIST)}/2048.js"></script>${GAME}`,
    );
    return visit(page, pathToFileURL(info.outputPath("post.html")).href);
  },
  "another origin without CORS": ({ page, site }) =>
    visit(
      page,
      site.post(
        `${GAME}<script src="${site.url.replace("127.0.0.1", "localhost")}/2048.js"></script>`,
      ),
    ),
  "a sandboxed frame": async ({ page, site }) => {
    await page.goto(
      site.post(
        `<iframe sandbox="allow-scripts" width="500" height="700" src="${site.post(SCRIPT + GAME)}"></iframe>`,
      ),
    );
    return ready(page.frameLocator("iframe"));
  },
  "blocked storage": async ({ page, site }) => {
    await page.addInitScript(() => {
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    });
    return visit(page, site.post(SCRIPT + GAME));
  },
  "a strict CSP": under(STRICT),
  "a CSP that forbids workers": under(`${STRICT}; worker-src 'none'`),
  "Trusted Types": under("require-trusted-types-for 'script'"),
};
