// The game's icon, four tiles of a sorted board, the manifest that lists it, and the image for links.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { ICONS, MANIFEST } from "../www/offline/names.js";

const PAGE = "#faf6ee";
const TILES = ["#f98b4c", "#d0304f", "#ffcb2e", "#74248a"];

/**
 * @param {number} share of the icon's width that the tiles take
 * @param {number} rounding of the background's corners, in percent
 */
function drawing(share, rounding) {
  const side = 31 / share;
  const edge = (31 - side) / 2;
  const tiles = TILES.map(
    (fill, at) =>
      `<rect x='${(at % 2) * 16.5}' y='${(at >> 1) * 16.5}' width='14.5' height='14.5' rx='3' fill='${fill}'/>`,
  );
  const background = `<rect x='${edge}' y='${edge}' width='100%' height='100%' rx='${rounding}%' fill='${PAGE}'/>`;
  return `<svg xmlns='http://www.w3.org/2000/svg' viewBox='${edge} ${edge} ${side} ${side}'>${background}${tiles.join("")}</svg>`;
}

/** 2, 0, 4 and 8 as strokes in a box of 10, since a build has no font to rely on. */
const DIGITS = [
  "M3.4 3.9a1.6 1.6 0 1 1 2.8 1L3.4 7.7h3.3",
  "M3.3 4a1.7 1.7 0 0 1 3.4 0v2a1.7 1.7 0 0 1-3.4 0z",
  "M6 7.7V2.3L3 6.3h4",
  "M5 4.8a1.25 1.25 0 1 1 .01 0a1.45 1.45 0 1 1-.02 0z",
];

function previewDrawing() {
  const tiles = TILES.map(
    (
      fill,
      at,
    ) => `<g transform='translate(${4 + 11 * at} 8.4)'><rect width='10' height='10' rx='1.5' fill='${fill}'/>
      <path d='${DIGITS[at]}' fill='none' stroke='${at % 2 ? "#fff" : "#2e1a0c"}' stroke-linecap='round' stroke-linejoin='round'/></g>`,
  );
  return `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 51 26.8'><rect width='51' height='27' fill='${PAGE}'/>
    <rect x='3' y='7.4' width='45' height='12' rx='2.4' fill='#ddd2c1'/>${tiles.join("")}</svg>`;
}

/**
 * @param {string} svg
 * @param {number} width
 */
const png = (svg, width) =>
  new Resvg(svg, { fitTo: { mode: "width", value: width } }).render().asPng();

export async function iconsAndManifest() {
  const renderer = createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm");
  await initWasm(readFileSync(renderer));
  const manifest = {
    name: "2048",
    // Not every host serves a folder's index.
    start_url: "index.html",
    display: "standalone",
    background_color: PAGE,
    theme_color: PAGE,
    icons: [
      { src: ICONS.small, sizes: "192x192", type: "image/png" },
      { src: ICONS.large, sizes: "512x512", type: "image/png" },
      { src: ICONS.maskable, sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  };
  return {
    [MANIFEST]: `${JSON.stringify(manifest, null, 2)}\n`,
    "2048-preview.png": png(previewDrawing(), 1200),
    [ICONS.small]: png(drawing(0.72, 20), 192),
    [ICONS.large]: png(drawing(0.72, 20), 512),
    // These two are cut to shape by the phone. Android keeps only a circle of 80% for certain.
    [ICONS.maskable]: png(drawing(0.54, 0), 512),
    [ICONS.apple]: png(drawing(0.68, 0), 180),
  };
}
