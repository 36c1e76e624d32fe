// A private desktop with Orca and one browser. It needs a display and a session bus of its own.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const HOME = process.env.HOME;
const LOG = join(HOME, "orca.log");
/** In milliseconds: how long a phrase may take to come, and the silence that ends an answer. */
const [PATIENCE, QUIET] = [10_000, 500];
/** In Orca's log. It may span lines. */
const PHRASE = /SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)? ?(?:\{|$)/gms;

const FIREFOX = {
  "browser.aboutwelcome.enabled": false,
  "browser.newtab.preload": false,
  "browser.preonboarding.enabled": false,
  "browser.shell.checkDefaultBrowser": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "datareporting.policy.dataSubmissionEnabled": false,
  "termsofuse.bypassNotification": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.proxy.type": 0,
};

/** Each gives a command line. Neither browser can look up a name, so both stay on loopback. */
const BROWSERS = {
  firefox(home) {
    const prefs = Object.entries(FIREFOX);
    const lines = prefs.map((pref) => `user_pref(${JSON.stringify(pref).slice(1, -1)});`);
    write("profile/user.js", lines.join("\n"));
    return ["firefox-esr", "--profile", join(HOME, "profile"), home];
  },
  chromium: (home) => [
    ...["chromium", "--force-renderer-accessibility", "--no-first-run", "--test-type"],
    ...["--disable-gpu", "--disable-background-networking", "--disable-component-update"],
    ...["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
    ...["--password-store=basic", home],
  ],
};

function write(path, text) {
  mkdirSync(dirname(join(HOME, path)), { recursive: true });
  writeFileSync(join(HOME, path), text);
}

export class Desktop {
  #children = [];
  #heard = 0;

  #start(program, ...args) {
    this.#children.push(spawn(program, args, { stdio: "ignore", detached: true }));
  }

  async start(browser, home) {
    // The speech goes nowhere. Its words are read from Orca's log, which must not be buffered.
    write(".libao", "default_driver=null");
    write(
      ".config/speech-dispatcher/speechd.conf",
      'AudioOutputMethod "libao"\nAddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\n',
    );
    write(
      ".local/share/orca/orca-customizations.py",
      "import orca.debug; orca.debug.debugFile.reconfigure(line_buffering=True)",
    );
    this.#start("openbox");
    this.#start("speech-dispatcher", "--run-single", "--timeout", "0");
    const socket = join(HOME, "speech-dispatcher/speechd.sock");
    for (let tries = 0; tries < 100 && !existsSync(socket); tries++) await sleep(100);
    this.#start("orca", "--debug-file", LOG);
    if (!(await this.listen((said) => said, 60_000))) {
      throw new Error("Orca did not start. It will not if you are already running it.");
    }
    this.#start(...BROWSERS[browser](home));
  }

  press(key) {
    execFileSync("xdotool", ["key", key]);
  }

  /** What Orca has said since the last call, once that `isEnough` and it has fallen silent. */
  async listen(isEnough, patience = PATIENCE) {
    const deadline = Date.now() + patience;
    for (let before, changed; ; await sleep(100)) {
      const log = existsSync(LOG) ? readFileSync(LOG).subarray(this.#heard) : Buffer.alloc(0);
      const phrases = [...`${log}`.matchAll(PHRASE)];
      const said = phrases.map(([, phrase]) => phrase.trim()).join(" | ");
      if (said !== before) [before, changed] = [said, Date.now()];
      if (Date.now() > deadline || (isEnough(said) && Date.now() - changed > QUIET)) {
        this.#heard += log.length;
        return said;
      }
    }
  }

  /** Resolves once all have gone: the next Orca would not start beside a dying one. */
  async stop() {
    const ends = [];
    for (const child of this.#children.splice(0)) {
      try {
        process.kill(-child.pid, "SIGKILL");
        if ((child.exitCode ?? child.signalCode) === null) ends.push(once(child, "exit"));
      } catch {
        // It has ended already.
      }
    }
    await Promise.all(ends);
  }
}
