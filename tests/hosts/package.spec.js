import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { CARGO_TARGET } from "../../xtask/shell.js";
import { expect, Game, KEYS, press, ROOT, state, test, visit } from "../support/fixtures.js";

// One after another, on one copy of the repository.
test.describe.configure({ mode: "default" });

let scratch;
let repository;

// The copies share compiled dependencies, but not with the checkout: Cargo would take a copy's
// output, which names the copy's paths, for the checkout's own.
const run = (cwd, program, ...args) =>
  `${execFileSync(program, args, { cwd, env: { ...process.env, CARGO_TARGET_DIR: join(CARGO_TARGET, "copies") } })}`.trim();

/** A git repository of the files as they are now, committed or not. */
test.beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), "game-2048-"));
  repository = join(scratch, "repository");
  for (const file of run(
    ROOT,
    "git",
    // In a container job, root runs this in another user's checkout.
    "-c",
    "safe.directory=*",
    "ls-files",
    "--cached",
    "--others",
    "--exclude-standard",
  ).split("\n")) {
    if (existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(repository, file));
  }
  run(repository, "git", "init", "--quiet");
  run(repository, "git", "add", ".");
  run(
    repository,
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "--quiet",
    "-m",
    "Copy",
  );
});

test.afterAll(() => rmSync(scratch, { recursive: true }));

function project(name, files) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
  return folder;
}

const SOURCES = {
  tarball: () =>
    join(scratch, run(repository, "npm", "pack", "--silent", "--pack-destination", scratch)),
  git: () => `git+${pathToFileURL(repository)}`,
};

for (const [kind, source] of Object.entries(SOURCES)) {
  test(`the npm package works when installed from ${kind}`, async ({ page }) => {
    const folder = project(kind, {
      "package.json": '{ "type": "module" }',
      "node.js": `import "game-2048"; import { Game } from "game-2048/game"; import { suggest } from "game-2048/coach";
        const game = new Game({ seed: "npm" });
        console.log(game.record, String(game.slide(suggest(game.state.cells).best).moved));`,
      "app.ts": `import "game-2048"; import type { State } from "game-2048/game";
        document.addEventListener("game-move", ({ detail }) => detail satisfies State);
        // @ts-expect-error
        () => document.querySelector("game-2048")?.move("sideways");`,
      "app.html": '<script src="app.js"></script><game-2048 keyboard="page"></game-2048>',
    });
    run(folder, "npm", "install", source());
    expect(run(folder, "node", "node.js")).toBe(`${new Game({ seed: "npm" }).record} true`);
    run(
      folder,
      "node",
      join(ROOT, "node_modules/typescript/bin/tsc"),
      "--noEmit",
      "--strict",
      "--module",
      "nodenext",
      "app.ts",
    );
    buildSync({ absWorkingDir: folder, entryPoints: ["app.ts"], bundle: true, outfile: "app.js" });
    for (const file of ["app.html", "node_modules/game-2048/dist/index.html"]) {
      const game = await visit(page, pathToFileURL(join(folder, file)).href);
      await press(page, ...KEYS);
      expect((await state(game)).canUndo).toBe(true);
    }
  });
}

test("the crate works as a git dependency of a native program", () => {
  const folder = project("native", {
    "Cargo.toml": `[package]\nname = "native"\nedition = "2024"\n[[bin]]\nname = "native"\npath = "main.rs"
      [dependencies]\ngame-2048 = { git = "${pathToFileURL(repository)}" }`,
    "main.rs": `use game_2048::{Game, Options};
      fn main() { print!("{}", Game::new(4, &Options::seeded("crate")).unwrap().record()); }`,
  });
  expect(run(folder, "cargo", "run", "--quiet")).toBe(new Game({ seed: "crate" }).record);
});
