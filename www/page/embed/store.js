// Where an author's draft outlasts the dialog and the page, with the steps that Undo takes back.
import { browserStorage } from "../../platform/storage.js";

/** @typedef {Partial<import("./draft.js").Draft>} Fields */
/**
 * `before` has what its fields were. Changes of one `kind` in a row, such as typing, are one step.
 * @typedef {{ kind?: string, before: Fields }} Step
 */

/** In characters. The oldest steps go, since saved games need the same storage. */
const LONGEST_HISTORY = 1_000_000;
const MOST_STEPS = 100;

export class DraftStore {
  #key;
  #upgrade;
  /**
   * For as long as storage is refused or full.
   * @type {string | undefined}
   */
  #unstored;

  /**
   * @param {"embed" | "maker"} name
   * @param {(old: any) => Fields} upgrade from what a release without `steps` stored
   */
  constructor(name, upgrade) {
    this.#key = `game-2048:${name}`;
    this.#upgrade = upgrade;
  }

  /** Whether it will outlast the page. */
  isSafe() {
    return this.#unstored === undefined;
  }

  /** @returns {{ fields: Fields, steps: Step[] }} */
  read() {
    try {
      const stored = JSON.parse(this.#unstored ?? browserStorage()?.getItem(this.#key) ?? "");
      return stored.steps ? stored : { fields: this.#upgrade(stored), steps: [] };
    } catch {
      return { fields: {}, steps: [] };
    }
  }

  /**
   * Other fields stay as they are stored, since another tab may be at work on them.
   * @param {Fields} changes
   * @param {Step} [step] if they can be undone
   */
  write(changes, step) {
    const { fields, steps } = this.read();
    const last = steps.at(-1);
    if (step?.kind && last?.kind === step.kind) last.before = { ...step.before, ...last.before };
    else if (step) steps.push(step);
    this.#keep({ ...fields, ...changes }, steps.slice(-MOST_STEPS));
  }

  /** Gives the fields that have changed back. */
  undo() {
    const { fields, steps } = this.read();
    const before = steps.pop()?.before ?? {};
    this.#keep({ ...fields, ...before }, steps);
    return before;
  }

  /**
   * @param {Fields} fields
   * @param {Step[]} steps
   */
  #keep(fields, steps) {
    while (steps.length > 1 && JSON.stringify(steps).length > LONGEST_HISTORY) steps.shift();
    this.#unstored = JSON.stringify({ fields, steps });
    try {
      localStorage.setItem(this.#key, this.#unstored);
      this.#unstored = undefined;
    } catch {
      // `isSafe` now says so.
    }
  }
}
