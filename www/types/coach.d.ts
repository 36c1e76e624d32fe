import type { Direction } from "./game.js";

/** `teach` is the best move for a person who plays on. The others are the strongest play. */
export type Level = "quick" | "normal" | "deep" | "teach";

export interface Suggestion {
  /** `null` when no move is left. */
  best: Direction | null;
  /** `null` for a move that changes nothing. Values compare only within one call. */
  values: Record<Direction, number | null>;
}

/** The best move for a board given as face values. Deterministic within a release. */
export function suggest(cells: ArrayLike<number>, level?: Level): Suggestion;
