/**
 * To the tag that is running this script: `element/scripts.js` listens there.
 * @param {object} detail
 */
export function send(detail) {
  document.currentScript?.dispatchEvent(
    new CustomEvent("game-2048-coach", { detail, bubbles: true }),
  );
}
