// All that the coach's script and the standalone page's know of the element. It is private: both
// sides must come from one build, and `build` is how they check.

import type { Command, Controller, Question, State, Update, View } from "#element";
import type { Translate } from "./platform/strings.js";
import type { Review } from "./types/2048.js";
import type { Suggestion } from "./types/coach.js";
import type { Dialogs } from "./view/dialogs.js";
import type { IconName } from "./view/dom.js";
import type { Look } from "./view/frame.js";
import type { Skin } from "./view/skin.js";

type Questions = Omit<Controller, "apply" | "press" | "supply" | "free">;

export interface Port {
  build: string;
  /** There is none before the first paint. */
  view(): View;
  /**
   * Throws a coded error if Rust refuses it. A command that needs the database gives a promise.
   * There is no update once the game has crashed.
   */
  send(command: Command): Update | undefined | Promise<Update | undefined>;
  /** Asks Rust something that changes nothing. */
  query<Answer>(question: (game: Questions) => Answer): Answer;
  /** Likewise, where the database may be needed. */
  lookUp<Answer>(question: (game: Questions) => Answer): Promise<Answer>;
  /** Tells both the player and the page. */
  report(code: "coach-crashed" | "coach-missing" | "coach-mismatch" | "old-browser"): Error;

  t: Translate;
  language(): string;
  /** Speaks to a screen reader. */
  say(text: string): void;
  /** Shows a notice with a button. */
  offer(text: string, label: string, accept: () => void): void;
  dialogs: Dialogs;
  skin: Skin;
  /** The board as an image. */
  picture: Dialogs["picture"];
  /** What holds the board, and a line under it, for the coach to draw in. */
  stage: HTMLElement;
  panel: HTMLElement;
  focusBoard(): void;
  /** The seed of a fresh game that began before the element's wasm came. */
  dealFirst(seed: string): void;
  /** Paints a game until then. */
  showHeadStart(state: State): void;
  /** Puts the board before the scores, for a screen reader that starts from the top. */
  putBoardFirst(): void;
  /** Takes away what a screen reader is told of the board, for the caller to announce. */
  takeBoardDescription(): string;
  addStyles(css: string): void;
  look(): Look;
  /** The one listener is called at once, and whenever the look may have changed. */
  onLook(listener: (look: Look) => void): void;
  addMenuItem(item: MenuItem): void;
  /** The address of "How to win", where the page has found it. */
  guide?(): string;
  /** The text of `2048-coach.js` or `2048-expert.js`. */
  coachSource(which: "coach" | "expert"): Promise<string>;
  /** The files of those of these languages that have one and can be had, by name. */
  languageFiles(tags: string[]): Promise<Record<string, string>>;
}

/** What the standalone page adds to the menu: a link, which comes first, or a dialog. */
export interface MenuItem {
  icon: IconName;
  label(): string;
  href?(): string;
  open?(): unknown;
}

/** One board's coach. */
export interface Coach {
  /** Is given every update. */
  follow(update: Pick<Update, "view" | "isNewBoard">): void;
  /** `view` is the one in which Rust asked. */
  answer(question: Question, view: View): Promise<unknown>;
  hint(): Promise<Suggestion>;
  review(signal?: AbortSignal): Promise<Review>;
}

/** What the coach needs of the page in order to start. */
export interface CoachHost {
  /** Of `2048-coach.js`. */
  url: string;
  trusted(url: string): string;
  fetchExpert(): Promise<ExpertScript>;
}

/** What `2048-coach.js` sends when it runs. */
export interface CoachScript {
  version: string;
  source(): string;
  connect(host: CoachHost): Promise<(port: Port) => Coach>;
}

/** What `2048-expert.js` sends when it runs. */
export interface ExpertScript {
  version: string;
  source(): string;
  /** As base64. */
  weights: string;
}
