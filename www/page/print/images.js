// A picture as an SVG element, an SVG file or a PNG file.
import { MARGIN } from "./picture.js";

/** @import { Picture } from "./picture.js" */

const FONT = "Helvetica, Arial, sans-serif";
/** Units in a cell. Text is laid out in these, since browsers mangle fonts under a pixel high. */
const CELL = 60;
const LEAST_PNG_WIDTH = 1200;

/**
 * @param {string} name
 * @param {Record<string, string | number | undefined>} attributes
 * @param {(Node | string)[]} children
 */
function element(name, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    node.setAttribute(key, `${typeof value === "number" ? +value.toFixed(3) : value}`);
  }
  node.append(...children);
  return node;
}

/**
 * It needs no style sheet, so it looks the same in the page, on paper and in a file.
 * @param {Picture} picture
 * @param {string} title
 */
export function toSvg({ size, shapes, labels }, title) {
  const [edge, width] = [MARGIN, size + 2 * MARGIN].map((length) => Math.round(length * CELL));
  const paths = shapes.map((shape) => {
    if ("fill" in shape) return element("path", { d: shape.path, fill: shape.fill });
    const { path, stroke, dashes } = shape;
    const ends = dashes ? { "stroke-dasharray": dashes.join(" ") } : { "stroke-linecap": "square" };
    return element("path", { d: path, fill: "none", stroke, "stroke-width": shape.width, ...ends });
  });
  const texts = labels.map(({ text, x, y, height, weight, align }) => {
    const font = { "font-size": height * CELL, "font-weight": weight };
    const anchor = align === "center" ? "middle" : undefined;
    return element("text", { x: x * CELL, y: y * CELL, ...font, "text-anchor": anchor }, text);
  });
  return element(
    "svg",
    { viewBox: `${-edge} ${-edge} ${width} ${width}`, width, height: width, role: "img" },
    element("title", {}, title),
    element("g", { transform: `scale(${CELL})` }, ...paths),
    element("g", { "font-family": FONT }, ...texts),
  );
}

/**
 * @param {Picture} picture
 * @param {string} title
 */
export function svgFile(picture, title) {
  const text = new XMLSerializer().serializeToString(toSvg(picture, title));
  return new Blob([text, "\n"], { type: "image/svg+xml" });
}

/**
 * Drawn directly, because a strict policy would not let the SVG load as an image.
 * @param {Picture} picture
 * @returns {Promise<Blob | null>} Null if the browser refuses.
 */
export async function pngFile({ size, shapes, labels }) {
  const cell = Math.max(100, Math.ceil(LEAST_PNG_WIDTH / size / 10) * 10);
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = Math.round((size + 2 * MARGIN) * cell);
  const context = canvas.getContext("2d");
  if (!context) return null;
  context.setTransform(cell, 0, 0, cell, MARGIN * cell, MARGIN * cell);
  for (const shape of shapes) drawShape(context, shape);
  context.setTransform(1, 0, 0, 1, MARGIN * cell, MARGIN * cell);
  context.fillStyle = "#000";
  for (const { text, x, y, height, weight, align } of labels) {
    context.font = `${weight} ${height * cell}px ${FONT}`;
    context.textAlign = align;
    context.fillText(text, x * cell, y * cell);
  }
  return new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Picture["shapes"][number]} shape
 */
function drawShape(context, shape) {
  const path = new Path2D(shape.path);
  if ("fill" in shape) {
    context.fillStyle = shape.fill;
    return context.fill(path);
  }
  context.strokeStyle = shape.stroke;
  context.lineWidth = shape.width;
  context.lineCap = shape.dashes ? "butt" : "square";
  context.setLineDash(shape.dashes ?? []);
  context.stroke(path);
}
