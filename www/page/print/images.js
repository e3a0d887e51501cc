// A picture as an SVG element, an SVG file or a PNG file.

/** @import { Paint } from "../../rules/common/rule.js" */
/** @import { Picture, Stroke } from "./picture.js" */

const FONT = "Helvetica, Arial, sans-serif";
/** Units in a cell. Text is laid out in these, since browsers mangle fonts under a pixel high. */
const CELL = 60;
const LEAST_PNG_WIDTH = 1200;

/** @param {Paint} [paint] */
function onWhite(paint) {
  if (!paint) return "none";
  const [colour, share] = paint;
  const channels = (colour === "ink" ? "#000000" : colour).match(/\w\w/g) ?? [];
  const mixed = channels.map((hex) => 255 - ((255 - Number.parseInt(hex, 16)) * share) / 100);
  return `#${mixed.map((level) => Math.round(level).toString(16).padStart(2, "0")).join("")}`;
}

/** @param {Stroke} figure */
const capOf = ({ dashes, ruling }) => (dashes ? "butt" : ruling ? "square" : "round");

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
export function toSvg({ box, figures, labels }, title) {
  const [x, y, width, height] = box.map((length) => Math.round(length * CELL));
  const paths = figures.map((figure) => {
    const line = figure.stroke && {
      stroke: onWhite(figure.stroke),
      "stroke-width": figure.width,
      "stroke-linecap": capOf(figure),
      "stroke-dasharray": figure.dashes?.join(" "),
    };
    const opacity = figure.opacity === 1 ? undefined : figure.opacity;
    return element("path", { d: figure.path, fill: onWhite(figure.fill), ...line, opacity });
  });
  const texts = labels.map(({ text, x, y, height, weight, align, paint, isItalic }) => {
    const look = { fill: paint && onWhite(paint), "font-style": isItalic ? "italic" : undefined };
    const font = { "font-size": height * CELL, "font-weight": weight, ...look };
    const anchor = align === "center" ? "middle" : undefined;
    return element("text", { x: x * CELL, y: y * CELL, ...font, "text-anchor": anchor }, text);
  });
  return element(
    "svg",
    { viewBox: `${x} ${y} ${width} ${height}`, width, height, role: "img" },
    // XML has no way to write these characters.
    element("title", {}, title.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ")),
    element("rect", { x, y, width, height, fill: "#fff" }),
    element("g", { transform: `scale(${CELL})`, "stroke-linejoin": "round" }, ...paths),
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
export async function pngFile({ box, figures, labels, drawing }) {
  const cell = Math.max(100, Math.ceil(LEAST_PNG_WIDTH / drawing.grid.width / 10) * 10);
  const [left, top, width, height] = box.map((length) => Math.round(length * cell));
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d");
  if (!context) return null;
  context.fillStyle = "#fff";
  context.fillRect(0, 0, width, height);
  context.setTransform(cell, 0, 0, cell, -left, -top);
  for (const figure of figures) drawFigure(context, figure);
  context.setTransform(1, 0, 0, 1, -left, -top);
  context.globalAlpha = 1;
  for (const { text, x, y, height, weight, align, paint, isItalic } of labels) {
    context.fillStyle = paint ? onWhite(paint) : "#000";
    context.font = `${isItalic ? "italic " : ""}${weight} ${height * cell}px ${FONT}`;
    context.textAlign = align;
    context.fillText(text, x * cell, y * cell);
  }
  return new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Stroke} figure
 */
function drawFigure(context, figure) {
  const path = new Path2D(figure.path);
  context.globalAlpha = figure.opacity ?? 1;
  if (figure.fill) {
    context.fillStyle = onWhite(figure.fill);
    context.fill(path);
  }
  if (!figure.stroke) return;
  context.strokeStyle = onWhite(figure.stroke);
  context.lineWidth = figure.width ?? 0;
  context.lineCap = capOf(figure);
  context.lineJoin = "round";
  context.setLineDash(figure.dashes ?? []);
  context.stroke(path);
}
