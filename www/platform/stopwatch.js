/** Measures play by the browser's steady clock, which a change of the system's time does not move. */
export class Stopwatch {
  #earlier = 0;
  /** @type {number | undefined} */
  #startedAt;

  /** In milliseconds. */
  read() {
    return (
      this.#earlier + (this.#startedAt === undefined ? 0 : performance.now() - this.#startedAt)
    );
  }

  /** @param {boolean} isRunning */
  set(isRunning) {
    [this.#earlier, this.#startedAt] = [this.read(), isRunning ? performance.now() : undefined];
  }
}
