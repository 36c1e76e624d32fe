import type { Answer, Command, Controller, Question } from "#element";

type Reader = Omit<Controller, "press" | "act" | "apply" | "answer" | "free">;

/** One board's controller, for its dialogs and its other scripts. */
export interface Game {
  /** Throws or rejects with a coded error if Rust refuses it. */
  send(command: Command): Promise<unknown>;
  /** Asks Rust something that changes nothing. */
  query<Result>(read: (game: Reader) => Result): Result;
  /** Likewise, with the database's answer to the question that `ask` gives. */
  lookUp<Result>(
    ask: (game: Reader) => Question,
    read: (game: Reader, answer: Answer) => Result,
  ): Promise<Result>;
}
