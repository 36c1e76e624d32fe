/** The oldest browsers that the game works in. esbuild lowers syntax to them, and lint checks the rest. */
export const FLOOR = { chrome: "108", firefox: "121", safari: "16.4" };
