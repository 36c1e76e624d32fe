// Version 2 itself, built from this repository's history, beside today's build on one site.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { CARGO_TARGET } from "../../xtask/shell.js";
import {
  expect,
  KEYS,
  openRow,
  part,
  press,
  ROOT,
  record,
  SCRIPT,
  test,
  visit,
} from "../support/fixtures.js";
import { pastGames, storedKeys } from "../support/saves.js";

const VERSION_2 = "cc47cc4";

function buildRelease(folder) {
  mkdirSync(folder, { recursive: true });
  const archive = execFileSync("git", ["archive", VERSION_2], { cwd: ROOT, maxBuffer: 1e8 });
  execFileSync("tar", ["-x", "-C", folder], { input: archive });
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
  // On a newer Rust it fails its own size limit, after it has written its files.
  spawnSync(process.execPath, ["-e", 'import("./xtask/build.js").then(({ build }) => build())'], {
    cwd: folder,
    env: { ...process.env, CARGO_TARGET_DIR: join(CARGO_TARGET, "version-2") },
  });
  return readFileSync(join(folder, "dist/2048.js"), "utf8");
}

test("version 2 plays on in another tab and on another page, and no game is lost or doubled", async ({
  page,
  context,
  site,
}, info) => {
  const body = buildRelease(info.outputPath("release"));
  const old = await context.newPage();
  await old.route("**/2048.js", (route) => route.fulfill({ contentType: "text/javascript", body }));
  const [post, otherPost] = [0, 1].map(() =>
    site.post(`${SCRIPT}<game-2048 keyboard="page"></game-2048>`),
  );
  const playTwoGames = async (game) => {
    await press(old, ...KEYS);
    await part(game, "new-game").click();
    await press(old, ...KEYS);
  };

  const theirs = await visit(old, post);
  await playTwoGames(theirs);
  const ours = await visit(page, post);
  expect(await record(ours)).toBe(await record(theirs));
  await playTwoGames(theirs);
  await expect.poll(() => record(ours)).toBe(await record(theirs));
  await expect(await pastGames(ours)).toHaveCount(3);
  await press(page, "Escape");

  await theirs.evaluate((game) => {
    game.undo();
    game.undo();
    for (const way of ["left", "up", "right"]) game.move(way);
  });
  await expect.poll(() => record(ours)).toBe(await record(theirs));
  await expect(await pastGames(ours)).toHaveCount(3);
  await press(page, "Escape");

  // It cannot read what is saved from here on, and sets that aside when it next writes.
  await press(page, ...KEYS);
  const furthest = await record(ours);
  await expect
    .poll(() => old.evaluate(() => Object.values(localStorage).join()))
    .toContain(furthest);
  await part(theirs, "new-game").click();
  await expect(part(theirs, "message")).toContainText("newer version");
  await press(old, ...KEYS);
  await playTwoGames(await visit(old, otherPost));

  const games = await pastGames(await visit(page, post));
  await expect(games).toHaveCount(6);
  await expect(games.filter({ hasText: "damaged" })).toHaveCount(0);
  expect(await storedKeys(page, "past:")).toEqual([]);
  await openRow(games.nth(3));
  await expect.poll(() => record(ours)).toBe(furthest);
});
