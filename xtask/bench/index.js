// `npm run bench -- [start|rules|keys|library|lessons|coach] [--original FOLDER] [--baseline FOLDER] [--peer main.wasm]`: the figures of docs/figures.md.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { ROOT } from "../shell.js";
import { benchCoach } from "./coach.js";
import { benchCoachInPage } from "./coach-page.js";
import { benchLongGames, benchRandomPlay } from "./engine.js";
import { benchKeys } from "./keys.js";
import { benchLessons } from "./lessons.js";
import { benchLibrary } from "./library.js";
import { report } from "./measure.js";
import { benchStart } from "./start.js";

/** @param {string[]} args */
export async function bench(args) {
  const { values, positionals } = parseArgs({
    args,
    options: {
      original: { type: "string" },
      baseline: { type: "string" },
      peer: { type: "string" },
    },
    allowPositionals: true,
  });
  const parts = {
    start: () => benchStart(values),
    rules: () => benchRandomPlay(values).then(benchLongGames),
    keys: () => benchKeys(values),
    library: benchLibrary,
    lessons: benchLessons,
    coach: () => benchCoachInPage(values).then(() => benchCoach(values.peer)),
  };
  console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
  for (const name of [
    "2048.js",
    "index.html",
    "2048-coach.js",
    "2048-coach-3x3.js",
    "2048-expert.js",
  ]) {
    const { length } = gzipSync(readFileSync(join(ROOT, "dist", name)));
    report(`dist/${name}, gzipped`, `${length.toLocaleString("en")} bytes`);
  }
  for (const [name, measure] of Object.entries(parts)) {
    if (positionals.length === 0 || positionals.includes(name)) await measure();
  }
}
