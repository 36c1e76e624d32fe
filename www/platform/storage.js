/** `localStorage`, or nothing where the page may not use it. */
export function browserStorage() {
  try {
    localStorage.getItem("");
    return localStorage;
  } catch {
    // In a sandboxed frame, even asking throws.
    return undefined;
  }
}
