export type Direction = "up" | "right" | "down" | "left";

export interface GameOptions {
  /** The side of the board, 3 to 8. By default 4. */
  size?: number;
  /** Any text of at most 4,096 bytes. By default a fresh one. */
  seed?: string;
  /** The winning tile, a power of two from 8. By default 2048, or 256 on 3×3. */
  goal?: number;
}

export interface State {
  size: number;
  seed: string;
  goal: number;
  /** Face values, row by row from the top left; 0 for empty. */
  cells: number[];
  score: number;
  /** How many moves led to this board. */
  moves: number;
  /** The goal tile has been made. Play may go on. */
  won: boolean;
  /** No move is left. */
  over: boolean;
  /** Undo, a hint or autoplay was used. Never goes back to false. */
  assisted: boolean;
  canUndo: boolean;
  canRedo: boolean;
  /** Whether the call that returned this state changed the board. */
  moved: boolean;
  /** Cell indexes for each tile of this move. Two with one `to` merged. */
  paths: { from: number; to: number }[];
  /** The tile that this move added. */
  spawn: { index: number; value: number } | null;
}

/** Thrown for a wrong argument. The game goes on as it was. */
export interface GameError extends Error {
  /** Stable, unlike the message. */
  code: string;
}

export class Game {
  constructor(options?: GameOptions);
  /**
   * Opens a record, a share link, a typed position or a save of the original 2048.
   * The options are for text that carries none.
   */
  static load(text: string, options?: Omit<GameOptions, "size">): Game;
  readonly state: State;
  /** URL-safe text that rebuilds this game, history included. */
  readonly record: string;
  slide(direction: Direction): State;
  /** The same move brings the same new tile again, so a search that uses this sees the future. */
  undo(): State;
  redo(): State;
  /** Releases the game's memory now, instead of when it is collected. */
  free(): void;
}

export interface Preview {
  /** The board after the slide, with no new tile. */
  cells: number[];
  /** What its merges would score. */
  points: number;
  /** False if the move is not possible, and `cells` is then as it was. */
  moved: boolean;
}

/**
 * A slide with no new tile and no game: the honest way to look ahead.
 * @param cells face values, as in a state, of a board from 3×3 to 8×8
 */
export function preview(cells: ArrayLike<number>, direction: Direction): Preview;
