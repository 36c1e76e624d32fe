// The board as an image, for places that take no script. It is drawn from what is on screen, and so
// has the game's look.
import { h } from "../view/dom.js";
import { HYPHEN, LINE_HEIGHT } from "../view/fit.js";
import { boardWords } from "../view/situation.js";

/** In pixels. */
const [SIDE, MARGIN, HEAD, FOOT] = [960, 40, 130, 80];

/**
 * Another site's picture may be shown, but not read.
 * @param {HTMLImageElement} image
 */
function isReadable(image) {
  const pen = /** @type {CanvasRenderingContext2D} */ (h("canvas").getContext("2d"));
  try {
    pen.drawImage(image, 0, 0, 1, 1);
    return Boolean(pen.getImageData(0, 0, 1, 1));
  } catch {
    return false;
  }
}

class Drawing {
  #family;

  /**
   * @param {number} width
   * @param {number} height
   * @param {string} family
   */
  constructor(width, height, family) {
    this.pen = /** @type {CanvasRenderingContext2D} */ (
      h("canvas", { width, height }).getContext("2d")
    );
    this.pen.textBaseline = "middle";
    this.#family = family;
  }

  /**
   * @param {string} color
   * @param {[x: number, y: number, width: number, height: number, radius: number]} box
   */
  fill(color, ...box) {
    const { pen } = this;
    pen.beginPath();
    pen.roundRect(...box);
    pen.fillStyle = color;
    pen.fill();
  }

  /**
   * @param {string} text
   * @param {{ x: number, y: number, size: number, most: number, color: string, align?: CanvasTextAlign }} how
   */
  write(text, { x, y, size, most, color, align = "center" }) {
    const { pen } = this;
    pen.font = `700 ${size}px ${this.#family}`;
    pen.font = `700 ${size * Math.min(1, most / pen.measureText(text).width)}px ${this.#family}`;
    Object.assign(pen, { fillStyle: color, textAlign: align });
    pen.fillText(text.trim(), x, y);
  }
}

/**
 * Draws at the origin.
 * @param {Drawing} drawing
 * @param {Element} cell
 * @param {number} value
 * @param {import("../view/skin.js").Skin} skin
 * @param {number} side
 */
function drawCell(drawing, cell, value, skin, side) {
  const { pen } = drawing;
  const { backgroundColor, color } = getComputedStyle(
    value ? /** @type {Element} */ (cell.firstChild) : cell,
  );
  drawing.fill(backgroundColor, 0, 0, side, side, 0.13 * side);
  if (cell.classList.contains("ringed")) {
    Object.assign(pen, {
      strokeStyle: getComputedStyle(cell).outlineColor,
      lineWidth: 0.14 * side,
    });
    pen.stroke();
    pen.fill();
  }
  const { picture, layout } = skin.faceOf(value) ?? {};
  if (picture && isReadable(picture)) {
    const scale = side / Math.min(picture.naturalWidth || side, picture.naturalHeight || side);
    const [width, height] = [
      (picture.naturalWidth || side) * scale,
      (picture.naturalHeight || side) * scale,
    ];
    pen.clip();
    return pen.drawImage(picture, (side - width) / 2, (side - height) / 2, width, height);
  }
  const { lines, scale } = layout ?? { lines: value ? [`${value}`] : [], scale: 0.46 };
  for (const [at, line] of lines.entries()) {
    const y = side * (0.52 + (at - (lines.length - 1) / 2) * scale * LINE_HEIGHT);
    drawing.write(line.replace(HYPHEN, "-"), {
      x: side / 2,
      y,
      size: scale * side,
      most: 0.84 * side,
      color,
    });
  }
}

/**
 * @param {Drawing} drawing
 * @param {SVGElement} arrow
 * @param {number} size of the board
 */
function drawArrow({ pen }, arrow, size) {
  const { backgroundColor, color } = getComputedStyle(arrow);
  const [middle, scale] = [(SIDE * (size >> 1)) / size, (0.022 * SIDE) / size];
  pen.transform(scale, 0, 0, scale, middle - 12 * scale, middle - 12 * scale);
  Object.assign(pen, {
    fillStyle: backgroundColor,
    strokeStyle: color,
    lineWidth: 3.5,
    lineCap: "round",
    lineJoin: "round",
  });
  pen.beginPath();
  pen.arc(12, 12, 17, 0, 2 * Math.PI);
  pen.stroke();
  pen.fill();
  pen.stroke(new Path2D(arrow.querySelector("path")?.getAttribute("d") ?? ""));
}

/**
 * @param {import("../view/frame.js").Frame} frame
 * @param {import("../platform/strings.js").Translate} t
 * @param {import("#element").View} view
 * @returns {Promise<{ file: File, url: string, alt: string }>}
 */
export async function drawPicture({ root, board, stage, skin }, t, { state, diagram, puzzle }) {
  const { cells, size, score, goal, won, over, assisted } = state;
  const { fontFamily, backgroundColor, color } = getComputedStyle(root);
  const [margin, head, foot] = diagram ? [0, 0, 0] : [MARGIN, HEAD, FOOT];
  const drawing = new Drawing(SIDE + 2 * margin, SIDE + head + foot + margin, fontFamily);
  const { pen } = drawing;
  const top = Math.max(...cells);
  const points = t("points", score);
  const standing = puzzle
    ? t("task", t.tile(goal), puzzle.left)
    : [won && t("won", t.tile(top)), over && t("gameOver"), !won && t("topTileIs", t.tile(top))]
        .filter(Boolean)
        .join(" ");
  const title = skin.name || "2048";
  if (!diagram) {
    drawing.fill(backgroundColor, 0, 0, pen.canvas.width, pen.canvas.height, 0);
    const line = { y: 0.55 * HEAD, size: 72, most: 0.48 * SIDE, color };
    drawing.write(title, { ...line, x: MARGIN, align: "left" });
    if (!puzzle)
      drawing.write(assisted ? t("withHelp", points) : points, {
        ...line,
        size: 56,
        x: MARGIN + SIDE,
        align: "right",
      });
    drawing.write(standing, {
      x: MARGIN + SIDE / 2,
      y: HEAD + SIDE + 0.75 * FOOT,
      size: 44,
      most: SIDE,
      color,
    });
  }

  pen.translate(margin, head);
  const gap = SIDE / 10 / size;
  const side = (SIDE - gap) / size - gap;
  drawing.fill(
    getComputedStyle(board.element).backgroundColor,
    0,
    0,
    SIDE,
    SIDE,
    gap + 0.13 * side,
  );
  for (const [index, cell] of board.cells.entries()) {
    pen.save();
    pen.translate(
      gap + (index % size) * (side + gap),
      gap + Math.floor(index / size) * (side + gap),
    );
    drawCell(drawing, cell, cells[index], skin, side);
    pen.restore();
  }
  /** @type {SVGElement | null} */
  const arrow = stage.querySelector(".arrow svg");
  if (diagram && arrow) drawArrow(drawing, arrow, size);

  const about = diagram
    ? board.element.ariaLabel
    : `${t("diagram", title)} ${t("scoreIs", score)} ${standing}`;
  /** @type {Blob} */
  const blob = await new Promise((resolve) =>
    pen.canvas.toBlob((blob) => resolve(blob ?? new Blob())),
  );
  const file = new File([blob], "2048.png", { type: "image/png" });
  return { file, url: pen.canvas.toDataURL(), alt: `${about} ${boardWords(t, state)}` };
}
