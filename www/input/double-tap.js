// A tap may put another control under the finger. The second tap of a pair was not meant for that.

/** In milliseconds, and in CSS pixels. */
const [PAUSE, REACH] = [500, 32];
const CONTROLS = "button,a,select,input,label,dialog";

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function ignoreStrayTaps(root, signal) {
  /** @type {{ tap: MouseEvent, control: Element | null } | undefined} */
  let last;
  /** @param {MouseEvent} tap */
  const check = (tap) => {
    // A click by key has no `detail`.
    if (tap.detail === 0) return;
    const control = /** @type {Element} */ (tap.target).closest(CONTROLS);
    // A mouse counts its own double clicks, by the player's setting.
    const mayRepeat = tap.detail > 1 || root.classList.contains("is-touched");
    if (
      mayRepeat &&
      last?.control &&
      control &&
      control !== last.control &&
      repeats(tap, last.tap, control)
    ) {
      tap.preventDefault();
      tap.stopImmediatePropagation();
    } else if (tap.type === "click") {
      last = { tap, control };
    }
  };
  // A list opens on the press.
  for (const type of /** @type {const} */ (["mousedown", "click"])) {
    root.addEventListener(type, check, { signal, capture: true });
  }
}

/**
 * @param {MouseEvent} tap
 * @param {MouseEvent} earlier
 * @param {Element} control which the earlier one would now hit too, unless it was only a neighbour's
 */
function repeats(tap, { timeStamp, clientX, clientY }, control) {
  const shadow = /** @type {ShadowRoot} */ (control.getRootNode());
  return (
    tap.timeStamp - timeStamp < PAUSE &&
    Math.hypot(tap.clientX - clientX, tap.clientY - clientY) < REACH &&
    shadow.elementFromPoint(clientX, clientY)?.closest(CONTROLS) === control
  );
}
