// The copies that the service worker plays from: one build's page, and the scripts that it has used.
import { ICONS, MANIFEST, PAGES } from "./names.js";

const inFolder = (/** @type {string} */ name) => new URL(name, location.href).href;
export const pages = PAGES.map(inFolder);
export const extras = [MANIFEST, ...Object.values(ICONS)].map(inFolder);
/** Caches belong to the whole origin, where there may be other copies of the game. */
export const cacheName = `game-2048 ${inFolder("./")}`;
/** It has a copy while the server has another page at the game's address. */
export const DISPLACED = inFolder("2048-displaced");

/**
 * Whether it is the coach, its weights or a language, with its version.
 * @param {string} url
 */
export function isScript(url) {
  return url.startsWith(inFolder("2048-")) && /\/2048-[\w-]+\.js\?v=\w+$/.test(url);
}

/**
 * Broken storage counts as empty, so that the network still gets its turn.
 * @param {string} url
 */
export function kept(url) {
  return caches.match(url, { cacheName, ignoreVary: true }).catch(() => undefined);
}

export async function keptPage() {
  return (await (await Promise.all(pages.map(kept))).find(Boolean)?.text()) ?? "";
}

export async function keptScripts() {
  return (await (await caches.open(cacheName)).keys()).map(({ url }) => url).filter(isScript);
}

/**
 * Nothing for a page that is not the game, or not all of it: `xtask/build.js` marks its end.
 * @param {string} html
 * @param {string} [name] of the version
 */
export function versionIn(html, name = "build") {
  // Embed's script holds a copy of the mark, but no script holds the tag that would end it.
  return new RegExp(`</script>\\s*<template[^>]* data-game-2048-${name}="?(\\w+)`).exec(html)?.[1];
}

/**
 * The script of that name which this page would ask for.
 * @param {string} url
 * @param {string} html
 */
export function scriptFor(url, html) {
  const [address] = url.split("?");
  return `${address}?v=${versionIn(html, address.endsWith("-expert.js") ? "expert" : "build")}`;
}
