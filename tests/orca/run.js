// `npm run test:orca [firefox|chromium]`: gives play.js a display, a bus and a home of its own.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findOnPath, ROOT } from "../../xtask/shell.js";

const BROWSERS = { firefox: "firefox-esr", chromium: "chromium" };
/** The Debian packages that each program needs. */
const PACKAGES = {
  orca: "orca at-spi2-core gsettings-desktop-schemas",
  "speech-dispatcher": "speech-dispatcher speech-dispatcher-espeak-ng",
  "dbus-run-session": "dbus",
  "xvfb-run": "xvfb",
  xauth: "xauth",
  xdotool: "xdotool",
  openbox: "openbox",
};

function stop(message) {
  console.error(message);
  process.exit(1);
}

const browsers = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BROWSERS);
if (!browsers.every((name) => Object.hasOwn(BROWSERS, name))) {
  stop("Usage: npm run test:orca [firefox|chromium]");
}
const missing = [...Object.keys(PACKAGES), ...browsers.map((name) => BROWSERS[name])]
  .filter((program) => !findOnPath(program))
  .map((program) => PACKAGES[program] ?? program);
if (missing.length > 0) {
  stop(`Programs are missing. On Debian:\n  apt-get install ${missing.join(" ")}`);
}

for (const browser of browsers) {
  const home = mkdtempSync(join(tmpdir(), "orca-"));
  const play = [process.execPath, join(ROOT, "tests/orca/play.js"), browser];
  const screen = ["-a", "-s", "-screen 0 1100x900x24 -noreset"];
  const { status, stderr } = spawnSync("xvfb-run", [...screen, "dbus-run-session", "--", ...play], {
    stdio: ["ignore", "inherit", "pipe"],
    env: {
      PATH: process.env.PATH,
      HOME: home,
      XDG_RUNTIME_DIR: home,
      LANG: "C.UTF-8",
      GSETTINGS_BACKEND: "memory",
      GNOME_ACCESSIBILITY: "1",
      ACCESSIBILITY_ENABLED: "1",
    },
  });
  if (status === 0) rmSync(home, { recursive: true, force: true });
  else {
    console.error(`${stderr}\nFailed in ${browser}. Orca's log is in ${home}`);
    process.exitCode = 1;
  }
}
