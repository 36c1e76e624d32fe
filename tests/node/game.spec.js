import { cycled, DIRECTIONS, expect, Game, jsonLines, preview, test } from "../support/node.js";

const codeOf = (call) => {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(Error);
    return error.code;
  }
};

test("wasm plays the golden games as native Rust does", () => {
  for (const { size, seed, position, moves, undone, cells, score, record } of jsonLines(
    "golden/games.jsonl",
  )) {
    const game = position ? Game.load(position, { seed }) : new Game({ size, seed });
    for (const letter of moves) game.slide(DIRECTIONS["urdl".indexOf(letter)]);
    for (let count = 0; count < undone; count++) game.undo();
    expect(game.state).toMatchObject({ size, seed, cells, score });
    expect(game.record).toBe(record);
    expect(Game.load(record).state).toEqual(game.state);
  }
});

test("a state is plain data that describes the move", () => {
  const game = Game.load("2 2 . / . . . / . . 4", { seed: 'a\\\n"b', goal: 8 });
  const state = game.slide("left");
  expect(JSON.parse(JSON.stringify(state))).toStrictEqual(state);
  expect(state).toMatchObject({
    size: 3,
    seed: 'a\\\n"b',
    goal: 8,
    score: 4,
    moves: 1,
    won: false,
    over: false,
  });
  expect(state).toMatchObject({ assisted: false, canUndo: true, canRedo: false, moved: true });
  expect(state.paths).toEqual([
    { from: 0, to: 0 },
    { from: 1, to: 0 },
    { from: 8, to: 6 },
  ]);
  expect(state.cells[state.spawn.index]).toBe(state.spawn.value);
  expect(game.state).toEqual({ ...state, moved: false, paths: [], spawn: null });
  expect(game.undo()).toMatchObject({ moved: true, assisted: true, canRedo: true, paths: [] });
  expect(game.redo()).toEqual({ ...state, assisted: true });
});

test("a preview is the slide without its new tile, on every size", () => {
  for (let size = 3; size <= 8; size++) {
    const game = new Game({ size, seed: "preview" });
    for (let turn = 0; turn < 300; turn++) {
      const [before, direction] = [game.state, DIRECTIONS[(turn * turn + (turn >> 2)) % 4]];
      const { cells, score, moved, spawn } = game.slide(direction);
      expect(preview(Object.freeze(before.cells), direction)).toStrictEqual({
        cells: spawn ? cells.with(spawn.index, 0) : cells,
        points: score - before.score,
        moved,
      });
    }
  }
  const large = Float64Array.of(2 ** 39, 2 ** 39, 0, 0, 0, 0, 0, 0, 0);
  expect(preview(large, "right")).toMatchObject({ points: 2 ** 40, moved: true });
});

test("a preview refuses what is no board or no direction", () => {
  const cells = Array(16).fill(0);
  for (const none of [undefined, null, 16, {}, [], [[2, 2]], Array(81).fill(0)]) {
    expect(codeOf(() => preview(none, "up"))).toBe("cell-count");
  }
  for (const cell of [1, 3, -2, 2.5, NaN, "2", null, undefined, 2n]) {
    expect(codeOf(() => preview(cells.with(5, cell), "up"))).toBe("bad-tile");
  }
  expect(codeOf(() => preview(cells.with(5, 2 ** 41), "up"))).toBe("tile-too-large");
  for (const direction of ["Up", 0, undefined, ["up"]]) {
    expect(codeOf(() => preview(cells, direction))).toBe("bad-direction");
  }
});

test("fresh games get different seeds", () => {
  expect(new Set(Array.from({ length: 50 }, () => new Game().state.seed)).size).toBe(50);
});

test("a wrong argument throws a coded error, and the game goes on", () => {
  const game = cycled({ seed: "errors" }, 5);
  const before = game.record;
  const odd = [Symbol("x"), Object.create(null), [], 4n, true];
  for (const size of [2, 9, 4.7, NaN, -4, 2 ** 32 + 4, "4", null, ...odd]) {
    expect(codeOf(() => new Game({ size }))).toBe("bad-size");
  }
  for (const goal of [4, 100, 8.5, 2 ** 41, Infinity, "2048"]) {
    expect(codeOf(() => new Game({ goal }))).toBe("bad-goal");
  }
  for (const direction of ["sideways", 3, undefined, ...odd]) {
    expect(codeOf(() => game.slide(direction))).toBe("bad-direction");
  }
  expect(codeOf(() => new Game({ seed: 7 }))).toBe("bad-seed");
  expect(codeOf(() => new Game(5))).toBe("bad-options");
  expect(codeOf(() => Game.load(42))).toBe("no-text");
  expect(codeOf(() => Game.load("\ud800 what"))).toBe("not-a-game");
  expect(() => new Game({ size: 4.7 })).toThrow("4.7");
  expect(game.record).toBe(before);
});

test("a freed game throws a coded error however often it is called, and harms no other", () => {
  const [freed, other] = [new Game(), cycled({ seed: "other" }, 5)];
  freed.free();
  freed.free();
  const calls = [
    () => freed.slide("up"),
    () => freed.undo(),
    () => freed.state,
    () => freed.record,
  ];
  const codes = new Set();
  for (let count = 0; count < 40_000; count++) {
    try {
      calls[count % 4]();
    } catch (error) {
      codes.add(error.code);
    }
  }
  expect([...codes]).toEqual(["freed"]);
  expect(Game.load(other.record).state).toEqual(other.state);
});
