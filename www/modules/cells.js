/** Kept, since making a typed array takes longer than a slide. */
let numbers = new Float64Array();

/**
 * What Rust is given as a board, good until the next call. wasm-bindgen would read "2" and `null` as
 * numbers, so they become `NaN`, which Rust refuses.
 * @param {ArrayLike<unknown>} cells
 */
export function numbersOf(cells) {
  const length = cells?.length ?? 0;
  if (numbers.length !== length) numbers = new Float64Array(length);
  for (let at = 0; at < length; at++) {
    const cell = cells[at];
    numbers[at] = typeof cell === "number" ? cell : NaN;
  }
  return numbers;
}
