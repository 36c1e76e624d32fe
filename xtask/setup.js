// Installs what a machine with only rustup and Node lacks. It imports no npm package itself.
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { findOnPath, ROOT, run, runPackage } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

export function setUp() {
  const installed = statSync(join(ROOT, "node_modules/.package-lock.json"), {
    throwIfNoEntry: false,
  });
  const wanted = statSync(join(ROOT, "package-lock.json"));
  // npm writes the two within a moment of each other, in either order.
  if (!installed || installed.mtimeMs < wanted.mtimeMs - 5000) {
    // Without scripts, or `prepare` would start this build again.
    run("npm", [
      "ci",
      "--include=dev",
      "--ignore-scripts",
      "--no-dry-run",
      "--no-audit",
      "--no-fund",
    ]);
  }
  const library = run("rustc", ["--print", "target-libdir", "--target", WASM_TARGET], {
    stdout: "pipe",
  });
  if (!existsSync(library)) run("rustup", ["target", "add", WASM_TARGET]);
}

/**
 * The path of a Chromium: from `CHROMIUM`, from PATH, or Playwright's own.
 * @param {string[]} preferred names to look for first
 */
export async function findChromium(...preferred) {
  const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
  const found = process.env.CHROMIUM || findOnPath(...preferred, ...names);
  if (found) return found;
  const own = (await import("@playwright/test")).chromium.executablePath();
  if (existsSync(own)) return own;
  try {
    runPackage("@playwright/test/cli.js", ["install", "chromium"]);
    return own;
  } catch {
    if (process.getuid?.() !== 0 || !findOnPath("apt-get")) {
      throw new Error(
        "The browser tests need Chromium. Install it (on Debian: sudo apt-get install chromium), " +
          "or set CHROMIUM to the path of Chromium or Chrome.",
      );
    }
    run("apt-get", ["update"]);
    run("apt-get", ["install", "-y", "chromium"], { env: { DEBIAN_FRONTEND: "noninteractive" } });
    return "/usr/bin/chromium";
  }
}
