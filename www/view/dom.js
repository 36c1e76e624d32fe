// Builds DOM without parsing markup, so that text stays text and Trusted Types has no objection.

/** @typedef {Record<string, string | number | boolean | undefined | ((event: Event) => unknown)>} Attributes */
/** @typedef {(command: import("#element").Command) => unknown} Send */
/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== undefined) element.setAttribute(name, `${value}`);
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes those named `on…` are listeners
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function button(label, onclick, attributes) {
  return h("button", { onclick, ...attributes }, label);
}

/** @typedef {keyof typeof ICONS} IconName */
const ICONS = {
  undo: "M9 4 4 9l5 5M4 9h10a5 5 0 0 1 0 11h-3",
  stepOn: "m15 4 5 5-5 5M20 9H10a5 5 0 0 0 0 11h3",
  hint: "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  menu: "M4 7h16M4 12h16M4 17h16",
  dailyTool: "M5 6h14v14H5zm0 5h14M9 3v4m6-4v4",
  newGame: "M12 5v14M5 12h14",
  restart: "M4 4v6h6M4 10a8 8 0 1 1 1 6",
  pastGames: "M6 20v-7m6 7V4m6 16V9",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  sizes: "M4 4h16v16H4zm8 0v16m-8-8h16",
  settings: "M4 8h16M4 16h16M9 5v6m6 2v6",
  previousNote: "M6 5v14M18 5l-8 7 8 7",
  nextNote: "M18 5v14M6 5l8 7-8 7",
  speed: "m4 6 7 6-7 6m9-12 7 6-7 6",
  picture: "M4 5h16v14H4zm0 11 5-5 4 4 3-3 4 4M15 9h.01",
  learn: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  maker: "m4 20 1-5L16 4l4 4L9 19zM13 7l4 4",
  embed: "m8 7-5 5 5 5m8-10 5 5-5 5",
  delete: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  close: "m6 6 12 12M18 6 6 18",
  play: "M7 5v14l12-7z",
  pause: "M8 5v14M16 5v14",
  up: "M12 19V5m-6 6 6-6 6 6",
  right: "M5 12h14m-6-6 6 6-6 6",
  down: "M12 5v14m-6-6 6 6 6-6",
  left: "M19 12H5m6-6-6 6 6 6",
};

/** @param {IconName} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: ICONS[name] }));
}

/**
 * Changes the path in place: a click is lost if what was pressed is replaced before the release.
 * @param {HTMLElement} control
 * @param {IconName} name
 */
export function setIcon(control, name) {
  control.querySelector("path")?.setAttribute("d", ICONS[name]);
}

/**
 * Leaves equal text alone, which spares a layout and a screen reader's attention.
 * Returns whether it changed.
 * @param {HTMLElement} node
 * @param {string | number} text
 */
export function setText(node, text) {
  const words = /** @type {Text | null} */ (node.firstChild);
  if ((words?.data ?? "") === `${text}`) return false;
  if (words) words.data = `${text}`;
  else node.append(`${text}`);
  return true;
}

/**
 * Likewise; `null` removes it.
 * @param {Element} node
 * @param {string} name
 * @param {unknown} value
 */
export function setAttribute(node, name, value) {
  if (node.getAttribute(name) === (value === null ? null : `${value}`)) return false;
  if (value === null) node.removeAttribute(name);
  else node.setAttribute(name, `${value}`);
  return true;
}

/**
 * Tells the style sheet how long a number is, so that it can shrink to fit.
 * @param {HTMLElement} node
 * @param {string | number} number
 */
export function countDigits({ style }, number) {
  const digits = `${`${number}`.length}`;
  if (style.getPropertyValue("--digits") !== digits) style.setProperty("--digits", digits);
}

/**
 * Sets them, and tells the style sheet how long they are, so that they can shrink to fit. Returns whether they changed.
 * @param {HTMLElement} node
 * @param {string} words
 */
export function paintWords(node, words) {
  if (!setText(node, words)) return false;
  // A character of Chinese is as wide as two letters.
  node.style.setProperty("--letters", `${words.replace(/[\u2e80-\uffff]/g, "--").length}`);
  return true;
}

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
