// What the coach's script and the standalone page's know of the element. It is private: all of them
// come from one build.

import type { CoachTask, Update, View } from "#element";
import type { Game } from "./platform/game.js";
import type { Translate } from "./platform/strings.js";
import type { Review } from "./types/2048.js";
import type { Suggestion } from "./types/coach.js";
import type { Dialogs } from "./view/dialogs.js";
import type { IconName } from "./view/dom.js";
import type { Look } from "./view/frame.js";
import type { Skin } from "./view/skin.js";

/** What both need. */
export interface Port extends Game {
  /** There is none before the first paint. */
  view(): View;
  t: Translate;
  language(): string;
  /** Speaks to a screen reader. */
  say(text: string): void;
  dialogs: Dialogs;
  skin: Skin;
  addStyles(css: string): void;
}

export interface CoachPort extends Port {
  /** Tells both the player and the page. */
  report(code: "coach-crashed" | "coach-missing" | "coach-mismatch" | "old-browser"): Error;
  /** What holds the board, and a line under it, to draw in. */
  stage: HTMLElement;
  panel: HTMLElement;
  focusBoard(): void;
  /** Draws the eye to these cells, until the next call. */
  ring(cells: number[]): void;
}

export interface PagePort extends Port {
  /** Shows a notice with a button. */
  offer(text: string, label: string, accept: () => void): void;
  /** Takes away what a screen reader is told of the board, and gives a way to announce it. */
  postponeBoardDescription(): () => void;
  /** The one listener is called at once, and whenever the look may have changed. */
  onLook(listener: (look: Look) => void): void;
  addMenuItem(item: MenuItem): void;
  /** Rejects with a coded error. */
  fetchCoach(): Promise<unknown>;
  /** Gives nothing if it cannot be had. */
  fetchScript(name: keyof LateScripts): Promise<unknown>;
}

/** What the standalone page adds to the menu. */
export interface MenuItem {
  icon: IconName;
  label(): string;
  open(): unknown;
}

/** One board's coach. */
export interface Coach {
  /** Is given every update. */
  follow(update: Pick<Update, "view" | "isNewBoard">): void;
  /** `view` is the one in which Rust asked. */
  answer(task: CoachTask, view: View): Promise<unknown>;
  hint(): Promise<Suggestion>;
  review(signal?: AbortSignal): Promise<Review>;
}

/** What the coach needs of the page in order to start. */
export interface CoachHost {
  /** Of `2048-coach.js`. */
  url: string;
  trusted(url: string): string;
  /** As base64, if they can be had. */
  fetchWeights(name: import("#coach").Weights): Promise<string | undefined>;
}

/** What `2048-coach.js` brings. */
export interface CoachScript {
  connect(host: CoachHost): Promise<(port: CoachPort) => Coach>;
}
