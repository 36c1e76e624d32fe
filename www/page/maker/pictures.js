// Turns an author's files into the pictures of tiles.
import { h } from "../../view/dom.js";

/** In pixels: a tile on a phone with three to the point. */
const SIDE = 256;

/**
 * The middle square of a picture, as a `data:` address. Drawing it also leaves its place and time behind.
 * @param {File} file
 */
async function scaleDown(file) {
  const image = h("img", { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = h("canvas", { width: SIDE, height: SIDE });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const [width, height] = [image.naturalWidth || SIDE, image.naturalHeight || SIDE];
  const scale = SIDE / Math.min(width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(
    image,
    (SIDE - width * scale) / 2,
    (SIDE - height * scale) / 2,
    width * scale,
    height * scale,
  );
  // By its pixels, since a file's name may not tell. JPEG has no clear parts.
  const isClear = pen
    .getImageData(0, 0, SIDE, SIDE)
    .data.some((level, at) => at % 4 === 3 && level < 255);
  return canvas.toDataURL(isClear ? "image/webp" : "image/jpeg", 0.8);
}

/**
 * In the order of the numbers in their names. One that cannot be read is undefined, and keeps its place.
 * @param {import("../embed/form.js").Words} t
 * @param {File[]} files
 * @param {number} most
 * @param {(progress: string) => void} tell
 */
export async function readPictures(t, files, most, tell) {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const sorted = [...files].sort((one, other) => compare(one.name, other.name)).slice(0, most);
  /** @type {(string | undefined)[]} */
  const pictures = [];
  for (const file of sorted) {
    tell(t("readingPicture", pictures.length + 1, sorted.length));
    pictures.push(await scaleDown(file).catch(() => undefined));
  }
  const unread = sorted.filter((_, at) => !pictures[at]).map(({ name }) => name);
  const isMoving = sorted.some(({ type }, at) => type === "image/gif" && pictures[at]);
  const notes = [
    unread.length > 0 && t("notAPicture", unread.join(", ")),
    isMoving && t("oneFrame"),
  ];
  return { pictures, notes };
}
