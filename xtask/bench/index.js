// `npm run bench -- [--original FOLDER] [--peer main.wasm]`: the figures of docs/figures.md.
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { gzippedSize } from "../build.js";
import { benchCoach } from "./coach.js";
import { benchLongGames, benchRandomPlay } from "./engine.js";
import { report } from "./measure.js";
import { benchPage } from "./page.js";

/** @param {string[]} args */
export async function bench(args) {
  const options = /** @type {const} */ ({ original: { type: "string" }, peer: { type: "string" } });
  const { original, peer } = parseArgs({ args, options }).values;
  console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
  for (const name of ["2048.js", "index.html", "2048-coach.js"]) {
    report(`dist/${name}, gzipped`, `${gzippedSize(name).toLocaleString("en")} bytes`);
  }
  await benchRandomPlay(original);
  await benchLongGames();
  await benchPage();
  await benchCoach(peer);
}
