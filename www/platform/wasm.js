import { initSync } from "#element";
import { fromBase64 } from "./base64.js";

/** @type {Promise<void> | undefined} */
let starting;

/** Starts the one instance that every board on the page shares. */
export function startWasm() {
  starting ??= (async () => {
    if (!CSS.supports("(width: 1cqw) and (height: 1dvh)") || !document.adoptedStyleSheets) {
      throw new Error("The game could not be laid out.");
    }
    // Deflated before base64, because gzip does poorly on base64.
    const packed = new Response(fromBase64(await DEFLATED_WASM)).body;
    const unpacked = new Response(packed?.pipeThrough(new DecompressionStream("deflate-raw")));
    initSync({ module: await WebAssembly.compile(await unpacked.arrayBuffer()) });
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
