// Fails if the styles, scripts or wasm need more than the oldest supported browsers have.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { STYLESHEETS } from "../build.js";
import { bundleCss } from "../bundle.js";
import { ROOT } from "../shell.js";
import { cssUses } from "./css.js";
import { jsUses } from "./js.js";
import { browsersWithout } from "./support.js";
import { wasmComplaint } from "./wasm.js";

/** Features that a browser may lack without harm. */
const ENHANCEMENTS = new Set([
  // The next font in the list is used.
  "css.properties.font-family.ui-monospace",
  // In part: Safari does not adjust the contrast, and a page that cannot scroll may still bounce.
  "css.properties.accent-color",
  "css.properties.overscroll-behavior",
  // The data leave out that the prefixed property, which the build adds, has always taken it.
  "css.properties.print-color-adjust.exact",
  // Only where there is a touch screen.
  "api.Element.touchmove_event",
  "api.Element.touchend_event",
  // Safari has no forced colours.
  "css.properties.forced-color-adjust",
  "css.properties.forced-color-adjust.none",
  // In part: it has always applied to SVG.
  "css.properties.paint-order",
  // Only in Safari's home-screen app.
  "api.Clipboard.readText",
  // Pictures are scaled down a little less smoothly.
  "api.CanvasRenderingContext2D.imageSmoothingQuality",
  // The browser decides on the focus ring.
  "api.HTMLElement.focus.options_focusVisible_parameter",
  // The code looks for each of these first.
  "api.Navigator.share",
  "api.Navigator.vibrate",
  "api.trustedTypes",
  "api.TrustedTypePolicyFactory.createPolicy",
  "javascript.builtins.Symbol.dispose",
]);

/**
 * One line for each feature that is too new.
 * @param {import("./support.js").Use[]} uses
 */
export function beyondFloor(uses) {
  const lines = uses.flatMap((use) => {
    const lacking = ENHANCEMENTS.has(use.feature) ? [] : browsersWithout(use);
    return lacking.length ? [`${use.where}: ${use.feature} is not in ${lacking.join(", ")}`] : [];
  });
  return [...new Set(lines)];
}

/** Needs a build. */
export async function checkFloor() {
  const modules = ["element", "first-moves", "game", "coach"].map((name) =>
    join("target/bindings", name),
  );
  const scripts = ["www", ...modules].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
      .filter((file) => /\.[jt]s$/.test(file))
      .map((file) => join(ROOT, folder, file)),
  );
  const styles = await Promise.all(
    Object.values(STYLESHEETS).map(async (entry) => cssUses(await bundleCss(entry), entry)),
  );
  const findings = beyondFloor([...styles.flat(), ...jsUses(scripts)]);
  for (const folder of modules) {
    const complaint = wasmComplaint(join(ROOT, folder, "bindings_bg.wasm"));
    if (complaint) findings.push(`${folder}: ${complaint}`);
  }
  if (findings.length === 0) return;
  const advice = "Do without these, or add a harmless one to ENHANCEMENTS in xtask/floor/index.js.";
  throw new Error([...findings, advice].join("\n"));
}
