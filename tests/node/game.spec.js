import { cycled, DIRECTIONS, expect, Game, jsonLines, test } from "../support/node.js";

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
