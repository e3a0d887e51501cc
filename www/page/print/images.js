// A picture as an SVG element, an SVG file or a PNG file.

import { svg } from "#wasm";
import { HALF_FIGURE } from "../../rules/common/shapes.js";

/** @import { Paint } from "#wasm" */
/** @import { Picture, Stroke } from "./picture.js" */

const FONT = "Helvetica, Arial, sans-serif";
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
 * @param {Picture} picture
 * @param {string} title
 */
const svgText = ({ box, figures, labels }, title) =>
  svg({ box, figures: figures.map((figure) => ({ ...figure, layer: 0 })), labels }, title);

/**
 * @param {Picture} picture
 * @param {string} title
 */
export const toSvg = (picture, title) =>
  new DOMParser().parseFromString(svgText(picture, title), "image/svg+xml").documentElement;

/**
 * @param {Picture} picture
 * @param {string} title
 */
export const svgFile = (picture, title) =>
  new Blob([svgText(picture, title), "\n"], { type: "image/svg+xml" });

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
  context.globalAlpha = 1;
  for (const { text, x, y, height, weight, align, paint, isItalic, angle = 0 } of labels) {
    context.fillStyle = paint ? onWhite(paint) : "#000";
    context.font = `${isItalic ? "italic " : ""}${weight} ${height * cell}px ${FONT}`;
    context.textAlign = align;
    const drop = height * HALF_FIGURE * cell;
    context.setTransform(1, 0, 0, 1, x * cell - left, y * cell - drop - top);
    context.rotate((angle * Math.PI) / 180);
    context.fillText(text, 0, drop);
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
