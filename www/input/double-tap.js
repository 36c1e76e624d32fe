// A tap may put another control under the finger. The second tap of a pair was not meant for that.

/** In milliseconds, and in CSS pixels. */
const [PAUSE, REACH] = [500, 32];
/** How far inside a control a point is clear of its rounded corners. */
const INSET = 6;
const CONTROLS = "button,a,select,input,label,summary,dialog";

/** @typedef {{ event: MouseEvent, control: Element, box: DOMRect }} Tap */

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function ignoreStrayTaps(root, signal) {
  /** @type {Tap | undefined} */
  let last;
  /** @param {MouseEvent} event */
  const check = (event) => {
    // A click by key has no `detail`.
    if (event.detail === 0) return;
    const control = /** @type {Element} */ (event.target).closest(CONTROLS);
    // A mouse counts its own double clicks, by the player's setting.
    const mayRepeat = event.detail > 1 || root.classList.contains("is-touched");
    if (mayRepeat && last && control && repeats(event, last.event) && isOutdated(last)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click") {
      last = control ? { event, control, box: control.getBoundingClientRect() } : undefined;
    }
  };
  // A list opens on the press.
  for (const type of /** @type {const} */ (["mousedown", "click"])) {
    root.addEventListener(type, check, { signal, capture: true });
  }
}

/**
 * @param {MouseEvent} event
 * @param {MouseEvent} earlier
 */
function repeats(event, { timeStamp, clientX, clientY }) {
  const distance = Math.hypot(event.clientX - clientX, event.clientY - clientY);
  return event.timeStamp - timeStamp < PAUSE && distance < REACH;
}

/**
 * Whether what it hit has since gone, moved or been covered. The finger's own place would not tell,
 * since a touch in a gap is snapped to the nearest button.
 * @param {Tap} tap
 */
function isOutdated({ event, control, box }) {
  const shadow = control.getRootNode();
  if (!(shadow instanceof ShadowRoot)) return true;
  const x = Math.min(Math.max(event.clientX, box.left + INSET), box.right - INSET);
  const y = Math.min(Math.max(event.clientY, box.top + INSET), box.bottom - INSET);
  return !control.contains(shadow.elementFromPoint(x, y));
}
