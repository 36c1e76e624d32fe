// The entry of `2048.js`. It may run twice on a page, or on a server.
import { Game2048Element } from "./element/element.js";

if (globalThis.customElements && !customElements.get("game-2048")) {
  customElements.define("game-2048", Game2048Element);
}
