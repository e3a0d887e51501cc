// Copies what the browser has drawn in a grid as plain shapes, so that a picture needs no second
// set of rules for how a tint, a mark or an arrow looks.
import { label } from "../../rules/common/shapes.js";

/** @import { Label, Paint } from "#wasm" */
/** @import { Stroke } from "./picture.js" */

/** @typedef {[x: number, y: number, width: number, height: number]} Box In cells. */

/** A picture has no gradients, so each cell colour's pattern is lines at these slopes. */
const HATCHING = ["", "\\", ".", "-", "|", "-|", "/", ":", "/\\"];
const CORNERS = /** @type {const} */ (["TopLeft", "TopRight", "BottomRight", "BottomLeft"]);

/**
 * @param {string} computed A colour, as `rgb(…)` or `color(srgb …)`.
 * @returns {[hex: `#${string}`, opacity: number]}
 */
function colourOf(computed) {
  const numbers = computed.match(/[\d.]+(e-\d+)?/g)?.map(Number) ?? [0, 0, 0, 0];
  const levels = numbers.slice(0, 3).map((level) => level * (computed[0] === "c" ? 255 : 1));
  const hex = levels.map((level) => Math.round(level).toString(16).padStart(2, "0")).join("");
  return [`#${hex}`, numbers[3] ?? 1];
}

/**
 * @param {Box} box
 * @param {number} inset
 * @param {CSSStyleDeclaration} style
 */
function roundedPath([left, top, wide, high], inset, style) {
  const [x, y, width, height] = [left + inset, top + inset, wide - 2 * inset, high - 2 * inset];
  const shares = CORNERS.map((corner) => Number.parseFloat(style[`border${corner}Radius`]) / 100);
  const [a, b, c, d] = shares.map((share) => [share * width, share * height]);
  /** @type {(radii: number[], x: number, y: number) => string} */
  const arc = (radii, x, y) => `A${radii} 0 0 1 ${x} ${y}`;
  const [right, bottom] = [x + width, y + height];
  return `M${x} ${y + a[1]}${arc(a, x + a[0], y)}H${right - b[0]}${arc(b, right, y + b[1])}V${bottom - c[1]}${arc(c, right - c[0], bottom)}H${x + d[0]}${arc(d, x, bottom - d[1])}z`;
}

/**
 * @param {Box} box
 * @param {string} slope
 */
function hatchPath([x, y, width, height], slope) {
  const steps = [1, 3, 5, 7, 9].map((tenths) => tenths / 10);
  /** @type {(...shares: number[]) => string} */
  const line = (a, b, c, d) =>
    `M${x + a * width} ${y + b * height}L${x + c * width} ${y + d * height}`;
  /** @type {(at: number) => string} */
  const stroke = (at) => {
    const [near, far] = [Math.max(0, 2 * at - 1), Math.min(1, 2 * at)];
    if (slope === "/") return line(near, far, far, near);
    if (slope === "\\") return line(near, 1 - far, far, 1 - near);
    return "-.".includes(slope) ? line(0, at, 1, at) : line(at, 0, at, 1);
  };
  return steps.map(stroke).join("");
}

export class Tracing {
  /** What lies under the grid's lines. @type {Stroke[]} */
  under = [];
  /** @type {Stroke[]} */
  over = [];
  /** @type {Label[]} */
  labels = [];
  #origin;
  /** Pixels in a cell. */
  #cell;

  /**
   * @param {ParentNode} root Holds one grid, drawn with none of its rules' shapes.
   * @param {number} width In cells.
   */
  constructor(root, width) {
    this.#origin = /** @type {Element} */ (
      root.querySelector("[role=grid]")
    ).getBoundingClientRect();
    this.#cell = this.#origin.width / width;
    for (const cell of root.querySelectorAll("[role=gridcell]")) this.#traceCell(cell);
    for (const path of root.querySelectorAll(".artwork path")) this.#tracePath(path);
  }

  /** @param {string} pixels */
  #length(pixels) {
    return Number.parseFloat(pixels) / this.#cell;
  }

  /**
   * @param {Element} element
   * @returns {Box}
   */
  #boxOf(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    const pixels = [x - this.#origin.x, y - this.#origin.y, width, height];
    return /** @type {Box} */ (pixels.map((length) => length / this.#cell));
  }

  /** @param {Element} cell */
  #traceCell(cell) {
    const [box, style] = [this.#boxOf(cell), getComputedStyle(cell)];
    this.#traceBox(this.under, box, style);
    for (const paint of cell.querySelectorAll(".paint b")) this.#traceColour(paint);
    this.#traceText(cell.textContent ?? "", box, style);
    const ring = getComputedStyle(cell, "::after");
    if (ring.content !== "none") {
      const insets = [ring.left, ring.top, ring.right, ring.bottom];
      const [left, top, right, bottom] = insets.map((inset) => this.#length(inset));
      this.#traceBox(
        this.over,
        [box[0] + left, box[1] + top, 1 - left - right, 1 - top - bottom],
        ring,
      );
    }
    for (const mark of cell.querySelectorAll("[data-mark]:not([data-mark=''])")) {
      const [box, style] = [this.#boxOf(mark), getComputedStyle(mark)];
      if (!box[2]) continue;
      this.#traceBox(this.over, box, style);
      this.#traceText(`${mark.getAttribute("data-mark")}`, box, style);
      if (style.backgroundImage === "none" && style.textDecorationLine === "none") continue;
      const [x, y, width, height] = box;
      const strike = `M${x + 0.15 * width} ${y + 0.85 * height}l${0.7 * width} ${-0.7 * height}`;
      this.#add(this.over, strike, style.color, +style.opacity, { width: 0.025 });
    }
  }

  /** @param {Element} paint */
  #traceColour(paint) {
    const [box, style] = [this.#boxOf(paint), getComputedStyle(paint)];
    this.#traceBox(this.under, box, style);
    for (const slope of HATCHING[Number(paint.className.at(-1)) - 1]) {
      const dashes = { ".": [0.05, 0.15], ":": [0.12, 0.08] }[slope];
      this.#add(this.under, hatchPath(box, slope), style.backgroundColor, 1, {
        width: 0.04,
        dashes,
      });
    }
  }

  /**
   * @param {Stroke[]} layer
   * @param {Box} box
   * @param {CSSStyleDeclaration} style
   */
  #traceBox(layer, box, style) {
    const [x, y, width, height] = box;
    const isCorner = style.clipPath !== "none";
    const shape = isCorner ? `M${x} ${y}h${width}v${height}z` : roundedPath(box, 0, style);
    this.#add(layer, shape, style.backgroundColor, +style.opacity);
    const shadows = [...style.boxShadow.matchAll(/(\w+\(.*?\)) 0px 0px 0px (\S+?px)/g)].reverse();
    const edges = [
      ...shadows.map(([, colour, spread]) => [colour, spread, "solid"]),
      [style.borderTopColor, style.borderTopWidth, style.borderTopStyle],
      [style.outlineColor, style.outlineWidth, style.outlineStyle],
    ];
    for (const [colour, pixels, kind] of edges.filter(([, , kind]) => kind !== "none")) {
      const width = this.#length(pixels);
      const dashes = kind === "solid" ? undefined : [2 * width, 2 * width];
      this.#add(layer, roundedPath(box, width / 2, style), colour, +style.opacity, {
        width,
        dashes,
      });
    }
  }

  /**
   * @param {string} text
   * @param {Box} box
   * @param {CSSStyleDeclaration} style
   */
  #traceText(text, [x, y, width, height], style) {
    if (!text) return;
    const size = this.#length(style.fontSize) * (Number(style.scale) || 1);
    this.labels.push({
      ...label(text, [x + width / 2, y + height / 2], size, +style.fontWeight > 550 ? 700 : 400),
      paint: [colourOf(style.color)[0], Math.round(100 * +style.opacity)],
      isItalic: style.fontStyle === "italic",
    });
  }

  /** @param {Element} path In units of one cell. */
  #tracePath(path) {
    const style = getComputedStyle(path);
    const opacity = +style.opacity * +getComputedStyle(path.parentElement ?? path).opacity;
    /** @param {string} length */
    const inCells = (length) =>
      style.vectorEffect === "none" ? Number.parseFloat(length) : this.#length(length);
    const dashes = style.strokeDasharray.match(/[\d.]+/g)?.map(inCells);
    const shape = path.getAttribute("d") ?? "";
    this.#add(this.over, shape, style.fill, opacity);
    this.#add(this.over, shape, style.stroke, opacity, {
      width: inCells(style.strokeWidth),
      dashes,
    });
  }

  /**
   * Fills a path, or with a pen, draws along it.
   * @param {Stroke[]} layer
   * @param {string} exact
   * @param {string} colour
   * @param {number} share The opacity of all that it belongs to.
   * @param {{ width: number, dashes?: number[] }} [pen]
   */
  #add(layer, exact, colour, share, pen) {
    const [hex, opacity] = colourOf(colour);
    if (!exact || !opacity) return;
    const path = exact.replace(/\d+\.\d+(e-\d+)?/g, (number) => `${+Number(number).toFixed(3)}`);
    /** @type {Paint} */
    const paint = [hex, 100];
    layer.push({
      path,
      opacity: opacity * share,
      ...(pen ? { stroke: paint, ...pen } : { fill: paint }),
    });
  }
}
