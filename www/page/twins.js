// Frames with one address would share a save, and each would follow the other's moves.
import { attributesWith } from "../platform/attribute-names.js";

/**
 * Equal for two frames that would save to the same place.
 * @param {Window} frame
 */
function gameIn(frame) {
  try {
    // A lazy frame has no address of its own until it is scrolled to.
    const url = new URL(Reflect.get(frame.frameElement ?? {}, "src") || frame.location.href);
    const values = [...attributesWith("game"), "save"].map((name) => url.searchParams.get(name));
    return JSON.stringify([new URL(".", url), values]);
  } catch {
    // It is another site's.
  }
}

/**
 * Gives the game an `id`, and so its own save, in all but the first of such frames on a page.
 * @param {HTMLElement} game
 */
export function tellFromTwins(game) {
  const own = gameIn(window);
  const frames = Array.from({ length: parent.length }, (_, index) => parent[index]);
  const place = frames.filter((frame) => gameIn(frame) === own).indexOf(window);
  if (place > 0) game.id = `frame-${place + 1}`;
}
