/**
 * A laid-out element, copied to a canvas box by box: colours, borders, drawings and text.
 * A foreignObject would do it at once, but Safari lets nobody read a canvas that has drawn one.
 */

import { getFile } from "../base/fetch.js";

const INLINE_SVG = "data:image/svg+xml,";

/** @typedef {CanvasRenderingContext2D} Brush */
/** @typedef {Map<Element, HTMLImageElement | null>} Drawings */

/**
 * A part's background at the very size that it will have, so that no browser enlarges a small copy.
 * @param {Element} part
 * @param {number} scale
 */
async function drawingOf(part, scale) {
  const { width, height } = part.getBoundingClientRect();
  const address = /^url\("(.*)"\)$/.exec(getComputedStyle(part).backgroundImage)?.[1];
  if (!address || width === 0) return null;
  const source = address.startsWith(INLINE_SVG)
    ? decodeURIComponent(address.slice(INLINE_SVG.length))
    : await (await getFile(address, "drawing.svg")).text();
  const size = `width="${Math.ceil(width * scale)}" height="${Math.ceil(height * scale)}"`;
  const image = new Image();
  image.src = INLINE_SVG + encodeURIComponent(source.replace("<svg ", `<svg ${size} `));
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
  return image;
}

/**
 * @param {Brush} brush
 * @param {DOMRect} box
 * @param {CSSStyleDeclaration} style Its top border and first corner stand for all four.
 */
function paintBox(brush, { x, y, width, height }, style) {
  const border = Number.parseFloat(style.borderTopWidth);
  const radius = Number.parseFloat(style.borderTopLeftRadius);
  brush.beginPath();
  brush.roundRect(x + border / 2, y + border / 2, width - border, height - border, radius);
  brush.fillStyle = style.backgroundColor;
  brush.fill();
  if (border === 0) return;
  brush.lineWidth = border;
  brush.strokeStyle = style.borderTopColor;
  brush.stroke();
}

/**
 * A text's lines, as the browser has broken them.
 * @param {Text} node
 */
function linesOf(node) {
  /** @type {{text: string, range: Range}[]} */
  const lines = [];
  let offset = 0;
  for (const letter of node.data) {
    const range = new Range();
    range.setStart(node, offset);
    offset += letter.length;
    range.setEnd(node, offset);
    const line = lines.at(-1);
    const { top, bottom } = range.getBoundingClientRect();
    const isBelow = !line || (top + bottom) / 2 > line.range.getBoundingClientRect().bottom;
    if (line && !isBelow) {
      line.text += letter;
      line.range.setEnd(node, offset);
    } else {
      lines.push({ text: letter, range });
    }
  }
  return lines;
}

/**
 * @param {Brush} brush
 * @param {Text} node
 * @param {HTMLElement} parent
 */
function paintText(brush, node, parent) {
  const { color, fontWeight, fontSize, fontFamily } = getComputedStyle(parent);
  const shrunk = parent.getBoundingClientRect().height / parent.offsetHeight;
  brush.font = `${fontWeight} ${Number.parseFloat(fontSize) * shrunk}px ${fontFamily}`;
  brush.fillStyle = color;
  for (const { text, range } of linesOf(node)) {
    const { x, y, width, height } = range.getBoundingClientRect();
    const { fontBoundingBoxAscent: above, fontBoundingBoxDescent: below } = brush.measureText(text);
    brush.fillText(text.trimEnd(), x, y + (height + above - below) / 2, width);
  }
}

/**
 * @param {Brush} brush
 * @param {HTMLElement} part
 * @param {Drawings} drawings
 */
function paintPart(brush, part, drawings) {
  const style = getComputedStyle(part);
  if (style.display === "none") return;
  const box = part.getBoundingClientRect();
  const drawing = drawings.get(part);
  brush.save();
  brush.globalAlpha *= Number(style.opacity);
  paintBox(brush, box, style);
  if (style.overflow === "hidden") brush.clip();
  if (drawing) brush.drawImage(drawing, box.x, box.y, box.width, box.height);
  for (const child of part.childNodes) {
    if (child instanceof HTMLElement) paintPart(brush, child, drawings);
    else if (child instanceof Text) paintText(brush, child, part);
  }
  brush.restore();
}

/**
 * @param {HTMLElement} sheet
 * @param {number} pixels The canvas's width.
 */
export async function paint(sheet, pixels) {
  const scale = pixels / sheet.offsetWidth;
  const parts = [...sheet.querySelectorAll("*")];
  const images = await Promise.all(parts.map((part) => drawingOf(part, scale)));
  const { x, y, height } = sheet.getBoundingClientRect();
  const canvas = document.createElement("canvas");
  canvas.width = pixels;
  canvas.height = Math.round(height * scale);
  const brush = /** @type {Brush} */ (canvas.getContext("2d", { willReadFrequently: true }));
  brush.scale(scale, scale);
  brush.translate(-x, -y);
  paintPart(brush, sheet, new Map(parts.map((part, index) => [part, images[index]])));
  return canvas;
}
