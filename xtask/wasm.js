// Rust to optimised wasm with JS bindings.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { WASM_TARGET } from "./setup.js";
import { CARGO_TARGET, ROOT, start } from "./shell.js";

const WASM_OPT = join(ROOT, "node_modules/binaryen/bin/wasm-opt");

/** @typedef {{ bindings: string, bytes: Buffer }} Wasm */
/** @typedef {{ cargo: string[], file: string, level: string }} Recipe */

/** A library with its rlib beside it would get no link-time optimisation. */
const LIBRARY = ["--lib", "--crate-type=cdylib"];

/** @type {Record<string, Recipe>} */
const RECIPES = {
  // Every reader downloads it, so it is compiled for size.
  element: {
    cargo: ["-p", "game-2048-app", ...LIBRARY, "--config", 'profile.release.opt-level="z"'],
    file: "game_2048_app",
    level: "-Oz",
  },
  coach: {
    cargo: ["-p", "game-2048-coach", ...LIBRARY, "--", "-Ctarget-feature=+simd128"],
    file: "game_2048_coach",
    level: "-O3",
  },
  game: { cargo: ["-p", "game-2048", ...LIBRARY], file: "game_2048", level: "-O3" },
};

/** @param {string} name */
function compile(name) {
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  // Or panic messages would carry the paths of the machine that built them.
  const env = { CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${cargoHome}=cargo` };
  const options = ["--locked", "--release", "--target", WASM_TARGET];
  return start("cargo", ["rustc", ...options, ...RECIPES[name].cargo], env);
}

/**
 * @param {string} name
 * @returns {Promise<Wasm>}
 */
async function bind(name) {
  const { file, level } = RECIPES[name];
  const compiled = join(CARGO_TARGET, WASM_TARGET, "release", `${file}.wasm`);
  const folder = join(ROOT, "target/bindings", name);
  const [wasm, stamp] = [join(folder, "bindings_bg.wasm"), join(folder, "source.sha256")];
  const hash = createHash("sha256").update(readFileSync(compiled));
  const digest = hash.update(readFileSync(new URL(import.meta.url))).digest("hex");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== digest) {
    await start("cargo", ["run", "--locked", "--quiet", "-p", "xtask", "--", compiled, folder]);
    const strip = ["--strip-debug", "--strip-target-features"];
    await start(process.execPath, [WASM_OPT, wasm, level, ...strip, "-o", wasm]);
    writeFileSync(stamp, digest);
  }
  return { bindings: join(folder, "bindings.js"), bytes: readFileSync(wasm) };
}

/**
 * Compiles one crate at a time, since together Cargo would unify features and leak `Game` into the
 * others. Each is bound and optimised while the next compiles.
 * @param {string[]} names keys of `RECIPES`
 */
export function buildWasms(names) {
  let compiling = Promise.resolve();
  return Promise.all(
    names.map((name) => {
      compiling = compiling.then(() => compile(name));
      return compiling.then(() => bind(name));
    }),
  );
}
