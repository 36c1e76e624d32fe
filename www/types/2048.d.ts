import type { Suggestion } from "./coach.js";
import type { Direction, GameOptions, State } from "./game.js";

export interface ElementState extends State {
  /** The best score for this size, among assisted or unassisted games as this one is. */
  best: number;
}

export interface GradedMove {
  played: Direction;
  best: Direction;
  grade: "best" | "good" | "inaccuracy" | "mistake" | "blunder" | "forced";
}

export interface Review {
  /** A whole number from 0, for random moves, to 100. `null` where it would mean nothing. */
  accuracy: number | null;
  moves: GradedMove[];
  /** The moves that the review shows, in order. Each is `state.moves` just after that move. */
  turningPoints: number[];
}

/**
 * Each reads as its attribute, and sets it. `null`, `undefined` and `false` remove it.
 * `shareUrl` stands for `share-url`.
 */
export type AttributeProperties = Record<
  | "size"
  | "goal"
  | "seed"
  | "daily"
  | "position"
  | "replay"
  | "moves"
  | "at"
  | "arrow"
  | "mark"
  | "save"
  | "keyboard"
  | "controls"
  | "theme"
  | "name"
  | "labels"
  | "color"
  | "strict"
  | "clock"
  | "coach"
  | "shareUrl",
  string | number | boolean | null | undefined
>;

/** `<game-2048>`. Before `ready`, `state` and `record` are `null` and the methods throw. */
export interface Game2048Element extends HTMLElement, AttributeProperties {
  /** Resolves once the game is playable, and rejects with the reason if it cannot start. */
  readonly ready: Promise<void>;
  readonly state: ElementState | null;
  readonly record: string | null;
  move(direction: Direction): ElementState;
  undo(): ElementState;
  redo(): ElementState;
  newGame(options?: GameOptions): ElementState;
  load(text: string): ElementState;
  /** Goes to that move of a replay; 0 is its start. */
  seek(move: number): ElementState;
  /** Shows a hint. With the default goal, it gives what `suggest(cells, "teach")` does. */
  hint(): Promise<Suggestion>;
  review(): Promise<Review>;
}

declare global {
  interface HTMLElementTagNameMap {
    "game-2048": Game2048Element;
  }

  /** The events bubble, so they can be heard on any element, the document or the window. */
  interface GlobalEventHandlersEventMap {
    "game-move": CustomEvent<ElementState>;
    "game-change": CustomEvent<ElementState>;
    "game-won": CustomEvent<ElementState>;
    "game-over": CustomEvent<ElementState>;
    "game-error": CustomEvent<{ code: string; message: string }>;
  }
}
