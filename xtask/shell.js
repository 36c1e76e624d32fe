// Runs other programs, from the root of the checkout.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { accessSync, constants } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const CARGO_TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");

/**
 * Progress goes to stderr, because `npm pack` prints its result on stdout.
 * @param {string} program
 * @param {string[]} args
 * @param {{ env?: Record<string, string>, stdout?: "inherit" | "pipe" }} [options]
 */
export function run(program, args, { env, stdout } = {}) {
  const result = spawnSync(program, args, {
    cwd: ROOT,
    env: { ...process.env, ...env },
    stdio: ["inherit", stdout ?? process.stderr, "inherit"],
    shell: process.platform === "win32" && program === "npm",
  });
  if (result.error)
    throw new Error(`${program} could not be started. Is it installed and on PATH?`);
  if (result.status !== 0) throw new Error(`Failed: ${program} ${args.join(" ")}`);
  return `${result.stdout ?? ""}`.trim();
}

/**
 * Like `run`, but other work goes on meanwhile.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
export async function start(program, args, env) {
  const child = spawn(program, args, {
    cwd: ROOT,
    env: { ...process.env, ...env },
    stdio: ["inherit", process.stderr, "inherit"],
  });
  const [status] = await once(child, "exit");
  if (status !== 0) throw new Error(`Failed: ${program} ${args.join(" ")}`);
}

/**
 * Runs a script of an installed npm package.
 * @param {string} script its path under `node_modules`
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
export function runPackage(script, args, env) {
  run(process.execPath, [join(ROOT, "node_modules", script), ...args], { env, stdout: "inherit" });
}

/** @param {string[]} names */
export function findOnPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => {
      try {
        accessSync(path, constants.X_OK);
        return true;
      } catch {
        return false;
      }
    });
}
