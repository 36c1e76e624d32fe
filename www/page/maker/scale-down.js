import { h } from "../../view/dom.js";

/** In pixels: a tile on a phone with three to the point. */
const SIDE = 256;

/**
 * The middle square of a picture, as a `data:` address. Drawing it also leaves its place and time behind.
 * @param {File} file
 */
export async function scaleDown(file) {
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
  // Only a photograph is sure to have no clear parts.
  return canvas.toDataURL(/jpe?g|hei/.test(file.type) ? "image/jpeg" : "image/webp", 0.8);
}
