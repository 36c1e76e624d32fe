import init from "#element";
import { inflateWasm } from "./base64.js";
import { connectDuring } from "./database.js";
import { arrival } from "./late-scripts.js";

/** @type {Promise<void> | undefined} */
let starting;

/** Starts the one instance that every board on the page shares. */
export function startWasm() {
  starting ??= (async () => {
    if (!CSS.supports("(width: 1cqw) and (height: 1dvh)") || !document.adoptedStyleSheets) {
      throw new Error("The game could not be laid out.");
    }
    // Not `initSync`: before version 115, Chrome allows a page's thread only 4 KB of wasm that way.
    const started = init({ module_or_path: arrival("wasm").then(inflateWasm) });
    connectDuring(started);
    await started;
  })();
  return starting;
}

/**
 * The error code for a failed start. Browsers word a refusal by CSP in different, misleading ways,
 * but where even the empty module is refused, policy is the cause.
 */
export function whyWasmFailed() {
  if (!globalThis.WebAssembly) return "no-wasm";
  try {
    new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
    return "old-browser";
  } catch {
    return "wasm-blocked";
  }
}
