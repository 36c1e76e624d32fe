// The entry of `game.js`.
import { initSync } from "#game";
import wasm from "#game-wasm";
import { fromBase64 } from "../platform/base64.js";

initSync({ module: fromBase64(wasm) });

export { Game } from "#game";
