// Rust to optimised wasm with JS bindings.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { WASM_TARGET } from "./setup.js";
import { CARGO_TARGET, ROOT, run } from "./shell.js";

export const WASM_OPT = join(ROOT, "node_modules/binaryen/bin/wasm-opt");

/** @typedef {{ crate: string, profile: string, features: string, level: string, hasSimd?: boolean }} Recipe */

/** @type {Recipe} */
const GAME = {
  crate: "game-2048",
  profile: "module",
  features: "web,small-allocator",
  level: "-O3",
};

/** @type {Record<string, Recipe>} */
const RECIPES = {
  element: { ...GAME, profile: "small", features: "element,small-allocator", level: "-Oz" },
  "first-moves": {
    ...GAME,
    profile: "first-moves",
    features: "first-moves,small-allocator",
    level: "-Oz",
  },
  game: GAME,
  bench: { ...GAME, features: `${GAME.features},bench` },
  coach: {
    crate: "game-2048-coach",
    profile: "release",
    features: "",
    level: "-O3",
    hasSimd: true,
  },
};

/**
 * Builds one crate at a time: together, Cargo would unify features and leak `Game` into the coach.
 * @param {string} name a key of `RECIPES`
 */
export function buildWasm(name) {
  const { crate, profile, features, level, hasSimd } = RECIPES[name];
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const flags = [
    // Or panic messages would carry the paths of the machine that built them.
    `--remap-path-prefix=${cargoHome}=cargo`,
    ...(hasSimd ? ["-Ctarget-feature=+simd128"] : []),
  ];
  const build = [
    "rustc",
    "--locked",
    "--lib",
    // With the rlib beside it, Cargo would skip link-time optimisation.
    "--crate-type=cdylib",
    "-p",
    crate,
    "--target",
    WASM_TARGET,
    "--profile",
    profile,
  ];
  run("cargo", [...build, "--no-default-features", `--features=${features}`], {
    env: { CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") },
  });

  const compiled = join(CARGO_TARGET, WASM_TARGET, profile, `${crate.replaceAll("-", "_")}.wasm`);
  const folder = join(ROOT, "target/bindings", name);
  const [wasm, stamp] = [join(folder, "bindings_bg.wasm"), join(folder, "source.sha256")];
  const hash = createHash("sha256").update(readFileSync(compiled));
  const digest = hash.update(readFileSync(new URL(import.meta.url))).digest("hex");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== digest) {
    run("cargo", [
      "run",
      "--locked",
      "--quiet",
      "--profile=tool",
      "-p",
      "xtask",
      "--",
      compiled,
      folder,
    ]);
    const strip = ["--strip-debug", "--strip-target-features"];
    run(process.execPath, [WASM_OPT, wasm, level, ...strip, "-o", wasm]);
    writeFileSync(stamp, digest);
  }
  return { bindings: join(folder, "bindings.js"), bytes: readFileSync(wasm) };
}
