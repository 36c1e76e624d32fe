/** `localStorage`, made safe to rely on: what it refuses waits in memory. */
export class PatientStorage {
  /**
   * Writes that have not landed, oldest first. They land in that order, so a slot is never
   * overwritten before its old game is filed.
   * @type {Map<string, string>}
   */
  waiting = new Map();
  /** @type {Storage | undefined} */
  #disk;
  /** @type {string[]} */
  #keys = [];

  /** @param {boolean} persists false for `save="off"` */
  constructor(persists) {
    try {
      if (!persists) return;
      localStorage.getItem("");
      this.#disk = localStorage;
    } catch {
      // In a sandboxed frame, even asking throws.
    }
  }

  get isBehind() {
    return Boolean(this.#disk && this.waiting.size);
  }

  /** @param {string} key */
  getItem(key) {
    return this.waiting.get(key) ?? this.#disk?.getItem(key);
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  setItem(key, value) {
    this.waiting.delete(key);
    this.waiting.set(key, value);
    this.#flush();
  }

  #flush() {
    if (!this.#disk) return;
    try {
      for (const entry of this.waiting) {
        this.#disk.setItem(...entry);
        this.waiting.delete(entry[0]);
      }
    } catch {
      // Full. The next write tries again.
    }
  }

  /** @param {string} key */
  removeItem(key) {
    this.waiting.delete(key);
    this.#disk?.removeItem(key);
    this.#flush();
  }

  /**
   * Index 0 lists the keys afresh, and the others read on in that list.
   * @param {number} index
   */
  key(index) {
    if (index === 0)
      this.#keys = [...new Set([...Object.keys(this.#disk ?? {}), ...this.waiting.keys()])];
    return this.#keys[index];
  }
}
