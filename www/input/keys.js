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
  // A move that the player could not see is none.
  if (!frame.showsGame()) return false;
  if (event.isComposing || event.keyCode === IME_KEY_CODE || event.altKey) return false;
  // Wherever the focus is: a screen reader drops it on the body to read a dialog's text.
  if (frame.dialog?.open) return false;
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

export class KeyOwner {
  #frame;
  /** The keys that the game has taken, and that are still down. */
  #held = new Set();
  /** A board that is scrolled out of sight leaves the keys to the page. */
  #isInSight = true;

  /**
   * @param {import("../view/frame.js").Frame} frame
   * @param {AbortSignal} signal
   */
  constructor(frame, signal) {
    this.#frame = frame;
    this.window = frame.root.ownerDocument.defaultView;
    const sight = new IntersectionObserver((changes) => {
      for (const change of changes) this.#isInSight = change.isIntersecting;
    });
    sight.observe(frame.stage);
    signal.addEventListener("abort", () => sight.disconnect());
    // The observer reports a frame late, and a key may follow a click sooner.
    const noteSight = () => {
      this.#isInSight = true;
    };
    frame.stage.addEventListener("pointerdown", noteSight, { signal });

    /** @param {KeyboardEvent} event */
    const hideFromPage = (event) => {
      const wasTaken = event.type === "keyup" && this.#held.delete(event.code);
      if (wasTaken || isOurField(frame.focused())) event.stopImmediatePropagation();
    };
    for (const type of /** @type {const} */ (["keypress", "keyup"])) {
      this.window?.addEventListener(type, hideFromPage, { signal, capture: true });
    }
  }

  /**
   * Nothing if the `keydown` is the page's, a dialog's or another board's.
   * @param {KeyboardEvent} event
   */
  keyForGame(event) {
    const [frame, focused] = [this.#frame, this.#frame.focused()];
    // Autofill and scripts send key events that have no key. The maker's preview is a game of its own.
    if (typeof event.key !== "string" || focused?.localName === "game-2048") return;
    const inField = isOurField(focused);
    if (inField) {
      event.stopImmediatePropagation();
      // That stopped it for our dialogs too, so they get an event which stays in the shadow tree.
      focused?.dispatchEvent(new CustomEvent("key", { detail: event, bubbles: true }));
    }
    frame.root.classList.toggle("is-touched", false);
    if (!(this.#isInSight || frame.ownsPage()) || !mayTake(frame, event)) return;
    return toKey(event, { onButton: focused?.localName === "button", inField });
  }

  /** @param {KeyboardEvent} event a `keydown` that the game has taken */
  keepFromPage(event) {
    this.#held.add(event.code);
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

/**
 * To the host, typing there looks like keys outside any field.
 * @param {Element | null} focused in the board's shadow tree
 */
function isOurField(focused) {
  return focused?.localName !== "game-2048" && Boolean(focused?.closest("dialog,input,select"));
}
