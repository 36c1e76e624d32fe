import { suggest } from "../../dist/coach.js";
import { run } from "../../xtask/shell.js";
import { expect, Game, test } from "../support/node.js";

const WHOLE_GAME = 1_000_000;

test("wasm chooses the same moves as native Rust, to the end of a game @slow", () => {
  test.setTimeout(600_000);
  for (const [size, level, moves] of [
    [4, "quick", WHOLE_GAME],
    [4, "normal", 300],
    [3, "quick", 100],
    [4, "teach", 1000],
    [5, "teach", 100],
  ]) {
    const options = `--games 1 --seeds same --size ${size} --level ${level} --moves ${moves} --records`;
    const command = `run --locked --quiet -p game-2048-train -- strength ${options}`;
    const native = run("cargo", command.split(" "), { stdout: "pipe" }).split("\n")[0];
    const game = new Game({ size, seed: "same-0" });
    while (game.state.moves < moves && !game.state.over)
      game.slide(suggest(game.state.cells, level).best);
    expect(game.record).toBe(native);
  }
});

test("suggest values each legal move, and refuses what is no board", () => {
  const { best, values } = suggest([2, 4, 8, 16, ...Array(12).fill(0)]);
  expect({ best, values }).toEqual({
    best: "down",
    values: { up: null, right: null, down: expect.any(Number), left: null },
  });
  expect(suggest([2, 4, 2, 4, 2, 4, 2, 4, 2], "deep").best).toBe(null);
  const board = [2, 2, 0, 0, 0, 0, 0, 0, 0];
  for (const [code, ...args] of [
    ["cell-count", [2, 2]],
    ["cell-count", undefined],
    ["bad-tile", board.with(2, 3)],
    ["bad-tile", board.with(2, "2")],
    ["bad-tile", board.with(2, 2.5)],
    ["bad-level", board, "hard"],
    ["bad-level", board, 2],
  ]) {
    expect(() => suggest(...args)).toThrow(expect.objectContaining({ code }));
  }
});
