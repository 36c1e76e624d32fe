// Decides whose key it is. What the key means is Rust's business.

/** Where the arrow keys already have a job. */
const FIELDS = `input,textarea,select,dialog,video,audio,game-2048,[role$=dialog],[role$=box],
  [role^=menu],[role^=tab]:not([role=tabpanel],[role=table]),[role^=tree],[role^=radio],
  [role=slider],[role=spinbutton],[role=grid],[role=application]`;

/** What the browser reports for a key that an input method is handling. */
const IME_KEY_CODE = 229;

/** @param {KeyboardEvent} event */
function isInField(event) {
  const path = event.composedPath().filter((node) => node instanceof HTMLElement);
  // A custom element that shows us nothing inside may hide a field in a closed shadow root.
  const isOpaque = path[0]?.localName.includes("-") && !path[0].shadowRoot;
  return isOpaque || path.some((node) => node.isContentEditable || node.matches(FIELDS));
}

/**
 * @param {import("../view/frame.js").Frame} frame
 * @param {KeyboardEvent} event
 */
function mayTake(frame, event) {
  if (event.isComposing || event.keyCode === IME_KEY_CODE || event.altKey) return false;
  // Wherever the focus is: a screen reader drops it on the body to read a dialog's text.
  if (frame.root.querySelector(":scope > dialog[open]")) return false;
  if (frame.focused()) return true;
  if (!frame.is("page") || event.defaultPrevented || isInField(event)) return false;
  return frame.ownsPage() || (event.key.startsWith("Arrow") && !event.shiftKey);
}

/**
 * @param {KeyboardEvent} event
 * @returns {import("#element").Key}
 */
export function toKey(event, { onButton = false, inField = false } = {}) {
  const { key, code, repeat, shiftKey: shift } = event;
  return { key, code, repeat, shift, control: event.ctrlKey || event.metaKey, onButton, inField };
}

/**
 * Listens on the window as keys come down, which is before the host's own shortcuts.
 * @param {import("../view/frame.js").Frame} frame
 * @param {(key: import("#element").Key) => boolean} press says whether the key was the game's
 * @param {AbortSignal} signal
 */
export function listenForKeys(frame, press, signal) {
  const held = new Set();
  // A board that is scrolled out of sight leaves the keys to the page.
  let isInSight = true;
  const sight = new IntersectionObserver((changes) => {
    for (const change of changes) isInSight = change.isIntersecting;
  });
  sight.observe(frame.stage);
  signal.addEventListener("abort", () => sight.disconnect());
  // The observer reports a frame late, and a key may follow a click sooner.
  const noteSight = () => {
    isInSight = true;
  };
  frame.stage.addEventListener("pointerdown", noteSight, { signal });

  /** @param {KeyboardEvent} event */
  const forward = (event) => {
    const { type, key, code } = event;
    // Autofill and scripts send key events that have no key.
    if (typeof key !== "string") return;
    const focused = frame.focused();
    // The maker's preview is a game of its own.
    if (focused?.localName === "game-2048") return;
    const inField = Boolean(focused?.closest("dialog,input,select"));
    // To the host, typing in our dialogs looks like keys outside any field.
    if (inField || (type === "keyup" && held.delete(code))) event.stopImmediatePropagation();
    if (type !== "keydown") return;
    // That stopped it for our dialogs too, so they get an event which stays in the shadow tree.
    if (inField) focused?.dispatchEvent(new CustomEvent("key", { detail: event, bubbles: true }));
    frame.root.classList.toggle("is-touched", false);
    if (!(isInSight || frame.ownsPage()) || !mayTake(frame, event)) return;
    if (!press(toKey(event, { onButton: focused?.localName === "button", inField }))) return;
    held.add(code);
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of /** @type {const} */ (["keydown", "keypress", "keyup"])) {
    frame.root.ownerDocument.defaultView?.addEventListener(type, forward, {
      signal,
      capture: true,
    });
  }
}
