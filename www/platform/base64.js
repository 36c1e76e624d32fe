/**
 * The browser's own decoder, where there is one, is many times faster.
 * @param {string} text
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function fromBase64(text) {
  const native = Reflect.get(Uint8Array, "fromBase64");
  if (native) return native(text);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/**
 * The build deflates wasm before base64, because gzip does poorly on base64.
 * @param {string} text
 */
export function inflateWasm(text) {
  const bytes = new Response(fromBase64(text)).body?.pipeThrough(
    new DecompressionStream("deflate-raw"),
  );
  return new Response(bytes, { headers: { "content-type": "application/wasm" } });
}
