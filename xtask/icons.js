// The game's icon, four tiles of a sorted board, and the manifest that lists it.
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
    [ICONS.small]: png(drawing(0.72, 20), 192),
    [ICONS.large]: png(drawing(0.72, 20), 512),
    // These two are cut to shape by the phone. Android keeps only a circle of 80% for certain.
    [ICONS.maskable]: png(drawing(0.54, 0), 512),
    [ICONS.apple]: png(drawing(0.68, 0), 180),
  };
}
