// All that the coach's script and the standalone page's know of the element. It is private: both
// sides must come from one build, and `build` is how they check.

import type { Command, Update, View } from "#element";
import type { Dialogs } from "./dialogs/dialog.js";
import type { Translate } from "./platform/strings.js";
import type { Review } from "./types/2048.js";
import type { Suggestion } from "./types/coach.js";
import type { Look } from "./view/frame.js";

export interface Port {
  build: string;
  view(): View;
  send(command: Command): Update;
  /** For a review: the game on screen for 0, else one of the player's last. Empty if there is none. */
  turns(gamesAgo: number): Uint8Array;

  t: Translate;
  language(): string;
  /** Speaks to a screen reader. */
  say(text: string): void;
  dialogs: Dialogs;
  /** What holds the board, and a line under it, for the coach to draw in. */
  stage: HTMLElement;
  panel: HTMLElement;
  focusBoard(): void;
  addStyles(css: string): void;
  /** The one listener is called at once, and whenever the look may have changed. */
  onLook(listener: (look: Look) => void): void;
  /** `create` is called whenever the menu opens. */
  addMenuItem(create: () => HTMLElement): void;
  /** The text of `2048-coach.js`. The meter is given the share of it that has come. */
  coachSource(meter: HTMLProgressElement): Promise<string>;
}

/** One board's coach. */
export interface Coach {
  /** Is given every view, and plays while that says so. */
  follow(view: View): void;
  showHint(): void;
  showReview(): void;
  /** Says that the player moved on before either of those could be shown. */
  showDropped(): void;
  hint(): Promise<Suggestion>;
  review(): Promise<Review>;
}

/** What `2048-coach.js` sends when it runs. */
export interface CoachScript {
  build: string;
  source(): string;
  connect(url: string, trusted: (url: string) => string): Promise<(port: Port) => Coach>;
}
