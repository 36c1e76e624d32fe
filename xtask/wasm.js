// Rust to optimised wasm with JS bindings.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { WASM_TARGET } from "./setup.js";
import { CARGO_TARGET, ROOT, run } from "./shell.js";

export const WASM_OPT = join(ROOT, "node_modules/binaryen/bin/wasm-opt");

const GAME = {
  crate: "game-2048",
  profile: "module",
  features: "web,small-allocator",
  rustFlags: /** @type {string[]} */ ([]),
  passes: ["-O3"],
  traps: /** @type {string[]} */ ([]),
};

/** @type {Record<string, typeof GAME>} */
const RECIPES = {
  element: {
    crate: "game-2048",
    profile: "small",
    features: "element,small-allocator",
    // One instruction for each copy, and loops as they were written, are 2 KB smaller.
    // Data at low addresses takes fewer bytes to name, and ten boards need no megabyte of stack.
    rustFlags: [
      "-Cllvm-args=--max-store-memcpy=1",
      "-Cllvm-args=--disable-lsr",
      "-Clink-arg=--no-stack-first",
      "-Clink-arg=-zstack-size=131072",
    ],
    // Without the skipped pass, and with like functions together, it deflates better.
    passes:
      "--skip-pass=local-cse --low-memory-unused -Oz --gufa --flatten --rereloop -Oz -Oz --reorder-functions-by-name --minify-imports-and-exports-and-modules".split(
        " ",
      ),
    // With no panic hook, a panic's message is formatted for nobody. wasm-bindgen and js-sys also
    // keep their closures and tasks alive, of which there are none.
    traps: ["::panicking::", "::fmt::", "slice_index_fail", "::closures::", "::jspi::"],
  },
  game: GAME,
  bench: { ...GAME, features: `${GAME.features},bench` },
  coach: {
    crate: "game-2048-coach",
    profile: "release",
    features: "",
    rustFlags: ["-Ctarget-feature=+simd128"],
    passes: ["-O3"],
    traps: [],
  },
};

/**
 * Builds one crate at a time: together, Cargo would unify features and leak `Game` into the coach.
 * @param {string} name a key of `RECIPES`
 */
export function buildWasm(name) {
  const { crate, profile, features, rustFlags, passes, traps } = RECIPES[name];
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const flags = [
    // Or panic messages would carry the paths of the machine that built them.
    `--remap-path-prefix=${cargoHome}=cargo`,
    ...rustFlags,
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
  const report = join(folder, "renamed.json");
  const hash = createHash("sha256").update(readFileSync(compiled));
  const digest = hash.update(readFileSync(new URL(import.meta.url))).digest("hex");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== digest) {
    run("cargo", ["run", "--locked", "--quiet", "-p", "xtask", "--", compiled, folder, ...traps]);
    const strip = ["--strip-debug", "--strip-target-features"];
    const optimise = [WASM_OPT, wasm, ...passes, ...strip, "-o", wasm];
    writeFileSync(report, run(process.execPath, optimise, { stdout: "pipe" }) || "{}");
    writeFileSync(stamp, digest);
  }
  const renamed = shortNames(JSON.parse(readFileSync(report, "utf8")));
  return { bindings: join(folder, "bindings.js"), bytes: readFileSync(wasm), renamed };
}

/**
 * What wasm-opt has renamed, for the minifier to do likewise in the glue.
 * @param {{ imports?: string[][], exports?: string[][] }} report
 * @returns {Record<string, string>}
 */
function shortNames({ imports = [], exports = [] }) {
  const ofImports = imports.flatMap(([module, name, short]) => [
    [module, "a"],
    [name, short],
  ]);
  return Object.fromEntries([...ofImports, ...exports]);
}
