// The one driver behind every npm script: `node xtask/run.js TASK [ARGUMENTS]`.
// Modules that need npm packages are imported only after `setUp` has installed those.
import { join } from "node:path";
import { findChromium, setUp, WASM_TARGET } from "./setup.js";
import { CARGO_TARGET, run, runPackage, start } from "./shell.js";

const [task, ...args] = process.argv.slice(2);

async function build() {
  setUp();
  await (await import("./build.js")).build();
}

/** @param {string[]} projects of `tests/playwright.config.js` */
async function playwright(...projects) {
  const options = ["-c", "tests", ...projects.map((project) => `--project=${project}`)];
  runPackage("@playwright/test/cli.js", ["test", ...options, ...args], {
    // It opens a page in less than half the time.
    CHROMIUM: await findChromium("chromium-headless-shell"),
  });
}

/** @param {string[]} options for the test programs */
function rustTests(...options) {
  const crates = ["--workspace", "--exclude", "xtask", "--no-default-features"];
  return start("cargo", ["test", "--locked", ...crates, "--", ...options]);
}

/**
 * Trains or measures the coach, with a program compiled for this very processor.
 * @param {string} name
 */
function train(name) {
  const env = { RUSTFLAGS: "-Ctarget-cpu=native", CARGO_TARGET_DIR: join(CARGO_TARGET, "native") };
  const command = ["run", "--locked", "--release", "-p", "game-2048-train"];
  run("cargo", [...command, "--", name, ...args], { env, stdout: "inherit" });
}

/** @type {Record<string, () => unknown>} */
const TASKS = {
  build,
  // npm runs this for `npm pack` and for an install from git, and also after a plain install.
  prepare: build,
  async start() {
    await build();
    const { url } = await (await import("./serve.js")).serve(Number(process.env.PORT ?? 2048));
    console.log(`Play at ${url}\nThe examples are ${url}minimal.html and ${url}bot.html`);
  },
  async test() {
    // Side by side, since each leaves a core idle much of the time.
    await Promise.all([rustTests(), build()]);
    await playwright("node", "chromium");
  },
  async "test-slow"() {
    await Promise.all([rustTests("--ignored"), build()]);
    await playwright("slow");
  },
  async "test-hosts"() {
    await build();
    await playwright("hosts");
  },
  "test-orca": () =>
    build().then(() =>
      run(process.execPath, ["tests/orca/run.js", ...args], { stdout: "inherit" }),
    ),
  async lint() {
    await build();
    const clippy = (/** @type {string[]} */ ...options) =>
      run("cargo", ["clippy", "--locked", ...options, "--", "-D", "warnings"]);
    run("cargo", ["fmt", "--all", "--check"]);
    clippy("--workspace", "--all-targets", "--all-features");
    clippy("-p", "game-2048-app", "-p", "game-2048-coach", "--lib", "--target", WASM_TARGET);
    runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
    for (const project of ["www", "www/offline", "xtask"]) {
      runPackage("typescript/bin/tsc", ["-p", project]);
    }
  },
  async bench() {
    await build();
    await (await import("./bench/index.js")).bench(args);
  },
  train: () => train("expert"),
  "train-teacher": () => train("teacher"),
  "train-small": () => train("small"),
  teaching: () => train("teaching"),
  strength: () => train("strength"),
};

try {
  if (!(task in TASKS)) throw new Error(`The tasks are: ${Object.keys(TASKS).join(", ")}.`);
  await TASKS[task]();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
