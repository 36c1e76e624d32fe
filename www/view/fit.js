// The largest type in which a label fits a square tile. It is a share of the tile, so it holds at any size.

/** Shares of the tile's side. */
const [WIDTH, HEIGHT] = [0.84, 0.86];
const [LARGEST, LARGEST_EMOJI] = [0.48, 0.62];
/** Below the first, long words are hyphenated. Below the second, they are broken anywhere. */
const [SMALLEST_WHOLE, SMALLEST_HYPHENATED] = [0.135, 0.1];
/** In characters. A word of that many fits whole. */
const SHORT_WORD = 10;
/** Marks a line that ends in the middle of a word. */
export const HYPHEN = "\u00ad";
export const LINE_HEIGHT = 1.15;

/** After a space or a hyphen, and between characters in scripts that have no spaces. */
const BREAKS = /(?<=[\s\-\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])(?=[^\s\p{P}ー])/u;
/** What a reader sees as one character. Firefox 121 has no `Intl.Segmenter`. */
const CHARACTER =
  /\p{RI}{2}|\P{M}(?:\p{M}|\p{Emoji_Modifier}|[\u{e0020}-\u{e007f}]|\u200d\P{M})*/gu;

const VOWEL = /^[aeiouyаеиоуыэюяαεηιουω]/i;

/** @type {CanvasRenderingContext2D | null | undefined} */
let ruler;

/**
 * A long word in two, parted before the syllable that is nearest to its middle.
 * @param {string} word
 */
function halves(word) {
  const letters = word.match(CHARACTER) ?? [];
  if (word.trim().length <= SHORT_WORD || !/^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]/u.test(word))
    return word;
  const isVowel = (/** @type {number} */ at) => VOWEL.test(letters[at]?.normalize("NFD") ?? "");
  const cost = (/** @type {number} */ at) =>
    Math.abs(at - letters.length / 2 - 0.1) + (!isVowel(at) && isVowel(at + 1) ? 0 : 2);
  const [at] = [...letters.keys()].sort((one, other) => cost(one) - cost(other));
  return [letters.slice(0, at).join("") + HYPHEN, letters.slice(at).join("")];
}

/**
 * @param {string} label
 * @param {string} family
 * @returns {{ scale: number, lines: string[] }} the lines add up to the label, but for any `HYPHEN`
 */
export function fit(label, family) {
  ruler ??= document.createElement("canvas").getContext("2d");
  if (ruler) ruler.font = `700 100px ${family}`;
  const widthOf = (/** @type {string} */ text) =>
    (ruler?.measureText(text.trim().replace(HYPHEN, "-")).width ?? 0) / 100;
  const [words, characters] = [label.split(BREAKS), label.match(CHARACTER) ?? []];
  const isEmoji = characters.length === 1 && /\p{Extended_Pictographic}|\p{RI}/u.test(label);

  /**
   * @param {string[]} pieces
   * @param {number} scale
   */
  const layOut = (pieces, scale) => {
    const lines = [""];
    for (const piece of pieces) {
      const longer = lines[lines.length - 1] + piece;
      const fits = !lines[lines.length - 1].endsWith(HYPHEN) && widthOf(longer) * scale <= WIDTH;
      if (longer === piece || fits) lines[lines.length - 1] = longer;
      else lines.push(piece);
    }
    const isWide = lines.some((line) => widthOf(line) * scale > WIDTH);
    return !isWide && lines.length * LINE_HEIGHT * scale <= HEIGHT && { scale, lines };
  };
  const pieces = layOut(words, SMALLEST_WHOLE) ? words : words.flatMap(halves);
  for (let scale = isEmoji ? LARGEST_EMOJI : LARGEST; ; scale *= 0.94) {
    const laidOut = layOut(scale < SMALLEST_HYPHENATED ? characters : pieces, scale);
    if (laidOut) return laidOut;
  }
}
