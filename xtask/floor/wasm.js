// Whether a module keeps to the WebAssembly features that the floor has.
import { spawnSync } from "node:child_process";
import { WASM_OPT } from "../wasm.js";
import { browsersWithout } from "./support.js";

/** wasm-opt's names for each feature of the data. Any other is refused. */
const FLAGS = {
  "bulk-memory-operations": ["bulk-memory", "bulk-memory-opt"],
  "fixed-width-SIMD": ["simd"],
  "multi-value": ["multivalue"],
  "non-trapping-float-to-int-conversions": ["nontrapping-float-to-int"],
  "reference-types": ["reference-types", "call-indirect-overlong"],
  "sign-extension-operations": ["sign-ext"],
  "api.Global": ["mutable-globals"],
};

/**
 * wasm-opt's first complaint, if it has one.
 * @param {string} file without a `target_features` section, which would allow what it lists
 */
export function wasmComplaint(file) {
  const allowed = Object.entries(FLAGS)
    .filter(([name]) => browsersWithout({ feature: `webassembly.${name}` }).length === 0)
    .flatMap(([, flags]) => flags.map((flag) => `--enable-${flag}`));
  const args = [WASM_OPT, file, "--mvp-features", ...allowed, "--quiet"];
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  return status === 0 ? undefined : stderr.trim().split("\n")[0] || "wasm-opt failed";
}
