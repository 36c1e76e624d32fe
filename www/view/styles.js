// Constructed sheets are allowed under `style-src 'self'`, and a document's boards share them.

/** @type {WeakMap<Document, Map<string, CSSStyleSheet>>} */
const sheetsOf = new WeakMap();

export class Styles {
  #root;
  #texts;
  /** @type {CSSStyleSheet | undefined} */
  #own;
  #ownText = "";

  /**
   * @param {ShadowRoot} root
   * @param {string} css
   */
  constructor(root, css) {
    this.#root = root;
    this.#texts = new Set([css]);
  }

  /** @param {string} css */
  add(css) {
    this.#texts.add(css);
    this.adopt();
  }

  /** @param {string} css for this board alone, in place of the last */
  setOwn(css) {
    if (css === this.#ownText) return;
    this.#ownText = css;
    this.#own?.replaceSync(css);
    this.adopt();
  }

  /** A sheet belongs to one document, so this is needed again after a move to another. */
  adopt() {
    const { ownerDocument, adoptedStyleSheets } = this.#root;
    const Sheet = ownerDocument.defaultView?.CSSStyleSheet;
    // A browser without them keeps the fallback.
    if (!Sheet || !adoptedStyleSheets) return;
    const sheets = sheetsOf.get(ownerDocument) ?? new Map();
    sheetsOf.set(ownerDocument, sheets);
    const ours = [...this.#texts].map((css) => {
      if (!sheets.has(css)) sheets.set(css, new Sheet()).get(css).replaceSync(css);
      return sheets.get(css);
    });
    // Boards that have the same sheets share the browser's work, so one with no rules has none.
    if (this.#ownText && !adoptedStyleSheets.some((sheet) => sheet === this.#own)) {
      this.#own = new Sheet();
      this.#own.replaceSync(this.#ownText);
    }
    if (this.#own && this.#ownText) ours.push(this.#own);
    // Those of an extension, such as Dark Reader, stay.
    const missing = ours.filter((sheet) => !adoptedStyleSheets.includes(sheet));
    if (missing.length > 0) this.#root.adoptedStyleSheets = [...adoptedStyleSheets, ...missing];
  }
}
