// The features that a built stylesheet uses.
import { generate, parse, property, walk } from "css-tree";
import { isKnown } from "./support.js";

/** @typedef {import("css-tree").CssNode} CssNode */

/** Functions and keywords are filed by type, as `css.types.abs` or `css.types.color.oklch`. */
const VALUE_GROUPS = ["color", "gradient", "image", "transform-function", "filter-function"];

/**
 * What the data files under a description, not under its own name.
 * @type {[feature: string, pattern: RegExp][]} for a minified declaration, selector or at-rule
 */
const SYNTAX = [
  ["css.properties.content.alt_text", /^content:(?:"[^"]*"|\([^)]*\)|[^"(/])*\//],
  ["css.properties.display.multi-keyword_values", /^display:[a-z-]+ [a-z]/],
  ["css.types.color.rgb.relative_syntax", /\b(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color)\(from /],
  ["css.types.gradient.linear-gradient.interpolation_color_space", /gradient\([^,]*\bin /],
  ["css.types.easing-function.linear-function", /\blinear\(/],
  ["css.types.length.container_query_length_units", /\dcq(w|h|i|b|min|max)\b/],
  ["css.types.length.viewport_percentage_units_dynamic", /\d[dls]v(w|h|i|b|min|max)\b/],
  ["css.types.attr.type_function", /^(?!content:|--)[\w-]+:.*\battr\(/],
  ["css.selectors.nth-child.of_syntax", /:nth-(last-)?child\([^)]* of\b/],
  ["css.at-rules.container.style_queries_for_custom_properties", /^@container.*\bstyle\(/],
];

/** @param {CssNode} node */
function syntaxIn(node) {
  const text = generate(node);
  return SYNTAX.filter(([, pattern]) => pattern.test(text)).map(([feature]) => feature);
}

/**
 * Guesses, of which only the known ones count.
 * @param {CssNode} node
 * @param {string} [owner] the feature of the declaration or at-rule that it is in
 */
function featuresOf(node, owner) {
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`, ...syntaxIn({ ...node, block: null })];
    case "Declaration":
    case "Selector":
      return syntaxIn(node);
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "NestingSelector":
      return ["css.selectors.nesting"];
    case "Dimension":
      return [`css.types.length.${node.unit}`];
    case "Feature":
      return [`${owner}.${node.name}`];
    case "Identifier":
      return [`${owner}.${node.name}`, `css.types.global_keywords.${node.name}`];
    case "Function":
      return [owner, "css.types", ...VALUE_GROUPS.map((group) => `css.types.${group}`)].map(
        (group) => `${group}.${node.name}`,
      );
    default:
      return [];
  }
}

/**
 * What is inside `@supports` is left out: its author has thought of browsers without it.
 * @param {string} css
 * @param {string} where
 */
export function cssUses(css, where) {
  /** @type {import("./support.js").Use[]} */
  const uses = [];
  walk(parse(css, { parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return this.skip;
    const owner = this.declaration
      ? `css.properties.${property(this.declaration.property).basename}`
      : `css.at-rules.${this.atrule?.name}`;
    uses.push(...featuresOf(node, owner).map((feature) => ({ feature, where })));
    if (node.type !== "Declaration" || property(node.property).custom) return;
    // A property works if any of its spellings in the block does.
    const { basename } = property(node.property);
    const prefixes = (this.block?.children.toArray() ?? [])
      .flatMap((other) => (other.type === "Declaration" ? [property(other.property)] : []))
      .filter((other) => other.basename === basename)
      .map(({ vendor }) => vendor);
    uses.push({ feature: `css.properties.${basename}`, where, prefixes });
  });
  return uses.filter(({ feature }) => isKnown(feature));
}
