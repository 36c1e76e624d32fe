// The items of a list as it comes from a spreadsheet, a document or a chat.
import Papa from "papaparse";

/** The first that parts a line into enough items is its separator. */
const SEPARATORS = [/[;；؛]/g, /[,，、،]/g];
/** A game needs three tiles, so a line with fewer parts is one label, such as "Paris, France". */
const FEWEST_ON_A_LINE = 3;

/** A number or a bullet, and the space after it. */
const MARKER = /^\s*(?:\d+[.)]\s+|\d+、|[-*•·◦▪–]\s+)/u;
/** A chat's code fence, or a row with nothing in it. */
const NO_ITEM = /^\s*```|^[,;\s]*$/;
const GROUPED_NUMBER = /(?<![\d,])\d{1,3}(?:,\d{3})+(?!,?\d)/g;
const EMOJI =
  /^(?:\p{Extended_Pictographic}|\p{RI}|\p{Emoji_Modifier}|[\u200d\u{e0020}-\u{e007f}]|\ufe0f)+$/u;
/** Stands for a number's comma while a line is split. It is for private use, and in no text. */
const THOUSANDS = "\ue000";

/**
 * @param {string} text
 * @param {string} delimiter
 */
function cells(text, delimiter) {
  const options = { delimiter, newline: "\n" };
  const quoted = Papa.parse(text, options);
  // Then they are a sentence's quotation marks, and no spreadsheet's.
  const { data } =
    quoted.errors.length > 0 ? Papa.parse(text, { ...options, fastMode: true }) : quoted;
  const all = data.flat();
  return all.map((cell) => cell.replace(/\s+/g, " ").trim()).filter(Boolean);
}

/**
 * Without their bullets, or a first column of 1, 2, 3, and then without a heading above those.
 * @param {string[]} lines
 */
function unmarked(lines) {
  for (const items of [lines, lines.slice(1)].filter(({ length }) => length > 1)) {
    if (items.every((item) => MARKER.test(item)))
      return items.map((item) => item.replace(MARKER, ""));
    if (items.every((item, at) => item.startsWith(`${at + 1}\t`)))
      return items.map((item) => item.slice(item.indexOf("\t")));
  }
  return lines;
}

/** @param {string} line */
function itemsOnLine(line) {
  const words = line.split(/\s+/);
  if (words.length >= FEWEST_ON_A_LINE && words.every((word) => EMOJI.test(word))) return words;
  const guarded = line.replace(GROUPED_NUMBER, (number) => number.replaceAll(",", THOUSANDS));
  for (const separator of SEPARATORS) {
    const [first] = guarded.match(separator) ?? [];
    // A quote counts only straight after its separator.
    const items = first
      ? cells(guarded.replace(separator, first).replace(/([^\s\w"])\s+(?=")/g, "$1"), first)
      : [];
    if (items.length >= FEWEST_ON_A_LINE)
      return unmarked(items).map((item) => item.replaceAll(THOUSANDS, ","));
  }
  return cells(line, "\t");
}

/**
 * Lines and tabs part items, and then commas are text. On a single line, commas may part them too.
 * @param {string} text
 */
export function itemsOf(text) {
  const lines = text.split(/[\r\n\v\u2028\u2029]/).filter((line) => !NO_ITEM.test(line));
  const whole = lines.join("\n").trim();
  if (!/[\t\n]/.test(whole)) return itemsOnLine(whole);
  const items = cells(unmarked(lines).join("\n"), "\t");
  // A list that has a comma at the end of each line but the last.
  const isPunctuated =
    items.length > 1 && items.slice(0, -1).every((item) => /[,，;；]$/.test(item));
  return isPunctuated ? items.map((item) => item.replace(/\s*[,，;；]$/, "")) : items;
}
