// Draws a variant in progress, on a screen or on paper, and has Chromium take its picture.
import { PLAIN } from "./variant-styles.js";

/**
 * @typedef {import("./variant-styles.js").VariantStyle} Style
 * @typedef {import("./screenshots.js").Position} Position
 * @typedef {import("../../../www/module/shudu.d.ts").PuzzleDocument} PuzzleDocument
 */

const OPERATIONS = ["add", "subtract", "multiply", "divide"];
const PEN = "Because We Learn";

/** The lines and the print of one puzzle, in SVG whose unit is a cell. */
class Drawing {
  /**
   * @param {PuzzleDocument} document
   * @param {Style} style
   */
  constructor(document, style) {
    this.document = document;
    this.style = style;
    this.size = document.size;
    this.cells = [...Array(this.size ** 2).keys()];
    const clues = document.constraints ?? [];
    this.signs = clues.filter(({ type }) => type === "greater-than");
    this.cages = [
      ...(document.cages ?? []).map(({ sum, cells }) => ({ label: `${sum}`, cells })),
      ...clues
        .filter(({ type }) => type === "calcudoku")
        .map(({ value, kind = "", cells = [] }) => ({
          label: `${value}${style.signs[OPERATIONS.indexOf(kind)] ?? ""}`,
          cells,
        })),
    ].map(({ label, cells }) => ({ label, cells: cells.map((name) => this.index(name)) }));
  }

  /** @param {string} name */
  index(name) {
    const [row, column] = name.slice(1).split("c").map(Number);
    return (row - 1) * this.size + column - 1;
  }

  /** @param {number} cell */
  place(cell) {
    return [cell % this.size, Math.floor(cell / this.size)];
  }

  /** The cage or region at a place. @type {(x: number, y: number) => unknown} */
  group(x, y) {
    if (Math.min(x, y) < 0 || Math.max(x, y) >= this.size) return undefined;
    const cell = y * this.size + x;
    return this.document.regions?.[cell] ?? this.cages.find(({ cells }) => cells.includes(cell));
  }

  /** Each cell's colour. No two neighbouring groups have the same. */
  fills() {
    const { walls, tints, cell } = this.style;
    if (!walls.includes("colour")) return this.cells.map(() => cell);
    const places = this.cells.map((index) => this.place(index));
    const given = new Map();
    for (const group of new Set(places.map(([x, y]) => this.group(x, y)))) {
      const near = places
        .filter(([x, y]) => this.group(x, y) === group)
        .flatMap(([x, y]) =>
          [-1, 1].flatMap((way) => [this.group(x + way, y), this.group(x, y + way)]),
        );
      given.set(
        group,
        tints.find((tint) => near.every((other) => given.get(other) !== tint)),
      );
    }
    return places.map(([x, y]) => given.get(this.group(x, y)));
  }

  /** The sides at which a group ends, this far inside it. @param {number} inset */
  borders(inset) {
    const side = (/** @type {number[]} */ [x, y], /** @type {number[]} */ [right, down]) => {
      const joins = (/** @type {number} */ on, /** @type {number} */ out) =>
        this.group(x + on * down + out * right, y + on * right + out * down) === this.group(x, y);
      if (joins(0, 1)) return "";
      const ends = [-1, 1].map((on) => {
        const along = on * (0.5 + (joins(on, 0) ? inset * Number(joins(on, 1)) : -inset));
        const out = 0.5 - inset;
        return [x + 0.5 + along * down + out * right, y + 0.5 + along * right + out * down];
      });
      return `M${ends.join("L")}`;
    };
    // biome-ignore format: pairs
    const ways = [[1, 0], [-1, 0], [0, 1], [0, -1]];
    return this.cells.flatMap((cell) => ways.map((way) => side(this.place(cell), way))).join("");
  }

  ruled() {
    const { size, style, document } = this;
    const [thin, heavy] = style.widths;
    const [inset, width, on, off] = style.outline;
    const high = Math.floor(Math.sqrt(size));
    const hasBoxes = !document.regions && !document.rules?.includes("latin");
    const lines = (/** @type {number} */ rows, /** @type {number} */ columns) =>
      Array.from({ length: size + 1 }, (_, at) =>
        [at % rows ? "" : `M0 ${at}h${size}`, at % columns ? "" : `M${at} 0v${size}`].join(""),
      ).join("");
    const fills = this.fills();
    const walls = style.walls.includes("heavy") ? this.borders(0) : "";
    const label = (/** @type {{ label: string, cells: number[] }} */ cage) => {
      const first = Math.min(...cage.cells);
      const [x, y] = this.place(first).map((at) => at + 0.06);
      const clearing = `width="${style.labelSize * (0.1 + 0.6 * cage.label.length)}" height="${style.labelSize}"`;
      return `<rect x="${x - 0.02}" y="${y - 0.02}" ${clearing} fill="${fills[first]}"/>
        ${text(cage.label, x, y + style.labelSize * 0.8, style.labelSize, `fill="${style.ink}" text-anchor="start"`)}`;
    };
    return [
      this.cells.map((cell) => `<path d="M${this.place(cell)}h1v1h-1z" fill="${fills[cell]}"/>`),
      `<path d="${lines(1, 1)}" stroke="${style.thin}" stroke-width="${thin}"/>`,
      `<path d="${hasBoxes ? lines(high, size / high) : lines(size, size)}${walls}" stroke="${style.ink}" stroke-width="${heavy}" stroke-linecap="square"/>`,
      style.walls.includes("outline")
        ? `<path d="${this.borders(inset)}" fill="none" stroke="${style.outlineInk || style.ink}" stroke-width="${width}" stroke-dasharray="${on} ${off}"/>`
        : "",
      this.cages.map(label),
    ];
  }

  tiled() {
    const { style } = this;
    const [span, radius] = style.tile;
    const tile = (/** @type {number} */ cell) => {
      const [x, y] = this.place(cell).map((at) => at + (1 - span) / 2);
      return `<rect x="${x}" y="${y}" width="${span}" height="${span}" rx="${radius}" fill="${style.cell}" stroke="${style.thin}" stroke-width="${style.widths[0]}"/>`;
    };
    const sign = (/** @type {{ cells?: string[] }} */ { cells = [] }) => {
      const [[x, y], [toX, toY]] = cells.map((name) => this.place(this.index(name)));
      const angle = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
      const size = (1 - span) * 1.1;
      return `<g transform="translate(${(x + toX + 1) / 2} ${(y + toY + 1) / 2}) rotate(${angle})">${text("&gt;", 0, size * 0.33, size, `fill="${style.ink}"`)}</g>`;
    };
    return [this.cells.map(tile), this.signs.map(sign)];
  }

  /** @param {Position} position */
  digits({ givens, entries, marks }) {
    const { style } = this;
    const span = this.signs.length ? style.tile[0] : 1;
    const drop = this.cages.length ? 0.07 : 0;
    const own = `fill="${style.entry}" font-weight="400" ${style.photo ? `font-family="${PEN}"` : ""}`;
    return this.cells.map((cell) => {
      const [x, y] = this.place(cell).map((at) => at + 0.5);
      const size = style.fontSize * span;
      const symbol = style.symbols[(givens[cell] || entries[cell]) - 1];
      const wobble = style.photo && !givens[cell] ? 0.05 * Math.sin(cell * 2.3) : 0;
      if (symbol) {
        const look = givens[cell] ? `fill="${style.ink}"` : own;
        return text(symbol, x + wobble, y + drop + size * 0.35, size * (1 + 2 * wobble), look);
      }
      const notes = this.size > 9 ? "" : marks[cell].slice(0, 4).join("");
      return text(notes, x + wobble, y + (0.1 + 4 * Math.abs(wobble)) * span, 0.25 * span, own);
    });
  }
}

/**
 * Browsers round the sizes of very small type, so it is set large and scaled down.
 * @type {(words: string, x: number, y: number, size: number, look: string) => string}
 */
const text = (words, x, y, size, look) =>
  `<text transform="translate(${x} ${y}) scale(${size / 100})" font-size="100" ${look}>${words}</text>`;

/**
 * @param {import("playwright-core").Browser} browser
 * @param {PuzzleDocument} document
 * @param {Position} position
 * @param {Partial<Style>} changes
 */
export async function variantPicture(browser, document, position, changes) {
  const style = { ...PLAIN, ...changes };
  const drawing = new Drawing(document, style);
  const parts = [
    drawing.signs.length ? drawing.tiled() : drawing.ruled(),
    drawing.digits(position),
  ];
  const [angle, blur] = style.photo ?? [0, 0];
  const camera = `transform: perspective(2400px) rotateX(14deg) rotate(${angle}deg); filter: blur(${blur}px)`;
  const shadow = "background: linear-gradient(110deg, #0000 45%, #0005 60%, #0002)";
  const side = Math.round(style.side * 1.35);
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  await page.setContent(`
    <body style="margin: 0; height: 100vh; display: grid; place-content: center; overflow: hidden; background: ${style.page}; color: ${style.ink}; font: ${style.weight} 20px '${style.font}'">
      <div style="${style.photo ? camera : ""}">
        <p>Puzzle No. 4127 · Moderate</p>
        <svg width="${style.side}" height="${style.side}" viewBox="0 0 ${document.size} ${document.size}" overflow="visible" text-anchor="middle">${parts.flat(2).join("")}</svg>
        <p>Fill the grid so that no digit repeats in a line.</p>
      </div>
      <div style="position: fixed; inset: 0; ${style.photo ? shadow : ""}"></div>
    </body>`);
  const bytes = await page.screenshot(style.photo ? { type: "jpeg", quality: 75 } : {});
  await page.close();
  return bytes;
}
