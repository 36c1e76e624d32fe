// The check that holds the build to the oldest supported browsers.
import { writeFileSync } from "node:fs";
import { cssUses } from "../../xtask/floor/css.js";
import { beyondFloor } from "../../xtask/floor/index.js";
import { jsUses } from "../../xtask/floor/js.js";
import { wasmComplaint } from "../../xtask/floor/wasm.js";
import { expect, test } from "../support/node.js";

function written(name, content) {
  const file = test.info().outputPath(name);
  writeFileSync(file, content);
  return file;
}

test("CSS that is too new is named", () => {
  for (const [css, feature] of Object.entries({
    "a{color:light-dark(red,blue)}": "color.light-dark",
    "a{--ink:light-dark(red,blue)}": "color.light-dark",
    "a{color:var(--ink,color-mix(in srgb,red,blue))}": "color.color-mix",
    "a{color:hsl(from red h s l)}": "relative_syntax",
    'a:after{content:"a" / "b"}': "content.alt_text",
    "a{background:linear-gradient(in oklab,red,blue)}": "interpolation_color_space",
    "a{transition:top 1s linear(0,1)}": "linear-function",
    "a{display:inline flex}": "multi-keyword_values",
    "a{field-sizing:content}": "properties.field-sizing",
    "a{mask:none}": "properties.mask",
    "a{grid-template-rows:subgrid}": "subgrid",
    "a{width:round(1px,2px)}": "types.round",
    "a{height:1lh}": "length.lh",
    "a:popover-open{top:0}": "popover-open",
    "a:nth-child(2 of b){top:0}": "of_syntax",
    "a{& b{top:0}}": "nesting",
    "@starting-style{a{top:0}}": "starting-style",
    "@media (scripting:none){a{top:0}}": "media.scripting",
    "@container style(--a:1){a{top:0}}": "style_queries",
  })) {
    expect.soft(beyondFloor(cssUses(css, "a.css")).join(), css).toContain(feature);
  }
});

test("CSS that the floor has, or that is guarded, passes", () => {
  const uses = cssUses(
    `a:has(b){content:"1/2";height:100dvh;width:1cqi;-webkit-user-select:none;user-select:none}
    @supports (color:light-dark(red,blue)){a{color:light-dark(red,blue)}}`,
    "a.css",
  );
  expect(uses.map(({ feature }) => feature)).toContain("css.selectors.has");
  expect(beyondFloor(uses)).toEqual([]);
});

test("JS that is too new is named with its line, and look-alikes pass", () => {
  const lines = Object.entries({
    'URL.canParse("a");': "URL.canParse_static",
    'URL.parse("a");': "URL.parse_static",
    "const { parse } = URL;": "URL.parse_static",
    "[1].toSorted();": "Array.toSorted",
    "new Uint8Array().toReversed();": "TypedArray.toReversed",
    "Promise.withResolvers();": "Promise.withResolvers",
    "new Set().union(new Set());": "Set.union",
    "new Map().keys().map(String);": "Iterator.map",
    "new Intl.Segmenter();": "Intl.Segmenter",
    "requestIdleCallback(() => {});": "requestIdleCallback",
    "document.body?.showPopover();": "showPopover",
    "document.body.ariaBrailleLabel;": "ariaBrailleLabel",
    'document.addEventListener("scrollend", () => {});': "scrollend_event",
    'document.body.attachShadow({ mode: "open", clonable: true });': "clonable",
    "/** @type {any} */ (document).startViewTransition();": "startViewTransition",
    "document.body.ariaLabel;": undefined,
    'JSON.parse("[1]").map(String);': undefined,
    "({ toSorted() {} }).toSorted();": undefined,
  });
  const findings = beyondFloor(jsUses([written("a.js", lines.map(([code]) => code).join("\n"))]));
  for (const [at, [code, feature]] of lines.entries()) {
    const found = findings.filter((finding) => finding.includes(`a.js:${at + 1}:`)).join();
    expect.soft(found, code).toEqual(feature ? expect.stringContaining(feature) : "");
  }
});

test("wasm with a tail call is refused, and with a plain call passes", () => {
  const calling = (opcode) =>
    Buffer.from(`0061736d01000000010401600000030201000a06010400${opcode}000b`, "hex");
  expect(wasmComplaint(written("plain.wasm", calling("10")))).toBeUndefined();
  expect(wasmComplaint(written("tail.wasm", calling("12")))).toContain("tail-call");
});
