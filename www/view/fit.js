// The largest type in which a label fits a square tile. It is a share of the tile, so it holds at any size.

/** Shares of the tile's side. */
const [WIDTH, HEIGHT] = [0.84, 0.86];
const [LARGEST, LARGEST_EMOJI] = [0.48, 0.62];
/** Below this, words are broken. */
const SMALLEST_WHOLE = 0.115;
export const LINE_HEIGHT = 1.15;

/** After a space or a hyphen, and between characters in scripts that have no spaces. */
const BREAKS = /(?<=[\s\-\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])(?=[^\s\p{P}ー])/u;
/** What a reader sees as one character. Firefox 121 has no `Intl.Segmenter`. */
const CHARACTER =
  /\p{RI}{2}|\P{M}(?:\p{M}|\p{Emoji_Modifier}|[\u{e0020}-\u{e007f}]|\u200d\P{M})*/gu;

/** @type {CanvasRenderingContext2D | null | undefined} */
let ruler;

/**
 * @param {string} label
 * @param {string} family
 * @returns {{ scale: number, lines: string[] }} the lines add up to the label
 */
export function fit(label, family) {
  ruler ??= document.createElement("canvas").getContext("2d");
  if (ruler) ruler.font = `700 100px ${family}`;
  const widthOf = (/** @type {string} */ text) =>
    (ruler?.measureText(text.trim()).width ?? 0) / 100;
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
      if (longer === piece || widthOf(longer) * scale <= WIDTH) lines[lines.length - 1] = longer;
      else lines.push(piece);
    }
    const isWide = lines.some((line) => widthOf(line) * scale > WIDTH);
    return !isWide && lines.length * LINE_HEIGHT * scale <= HEIGHT && { scale, lines };
  };
  for (let scale = isEmoji ? LARGEST_EMOJI : LARGEST; ; scale *= 0.94) {
    const laidOut = layOut(scale < SMALLEST_WHOLE ? characters : words, scale);
    if (laidOut) return laidOut;
  }
}
