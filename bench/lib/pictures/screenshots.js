// Draws a game in progress as an app would show it, and has Chromium take the screenshot.
import { PLAIN } from "./styles.js";

/**
 * @typedef {import("./styles.js").Style} Style
 * @typedef {object} Position
 * @property {number[]} givens
 * @property {number[]} entries
 * @property {number[][]} marks
 * @property {number} chosen a cell, or -1
 * @property {number} wrong a cell, or -1
 */

// biome-ignore format: pairs
const CORNERS = [[-1, -1], [1, -1], [-1, 1], [1, 1]];

/**
 * Some way into a game: this share of the blanks is filled in, one perhaps wrongly.
 * @param {string} puzzle
 * @param {string} solution
 * @param {number} share
 * @param {(bound: number) => number} random
 * @returns {Position}
 */
export function play(puzzle, solution, share, random) {
  const size = Math.sqrt(puzzle.length);
  const givens = [...puzzle].map((symbol) => parseInt(symbol, 36) || 0);
  const entries = givens.map((given, cell) =>
    !given && random(100) < share * 100 ? parseInt(solution[cell], 36) : 0,
  );
  const filled = [...entries.keys()].filter((cell) => entries[cell]);
  const wrong = filled.length > 0 && random(2) ? filled[random(filled.length)] : -1;
  if (wrong >= 0) entries[wrong] = (entries[wrong] % size) + 1;
  const digits = Array.from({ length: size }, (_, index) => index + 1);
  const marks = givens.map((given, cell) =>
    given || entries[cell] || share === 0 || random(2) ? [] : digits.filter(() => !random(3)),
  );
  return { givens, entries, marks, wrong, chosen: share === 0 ? -1 : random(givens.length) };
}

/**
 * @param {Position} position
 * @param {Style} style
 * @param {number} side
 */
function board({ givens, entries, marks, chosen, wrong }, style, side) {
  const size = Math.sqrt(givens.length);
  const high = Math.floor(Math.sqrt(size));
  const wide = size / high;
  const [gap, boxGap, radius] = style.tiles;
  const pitch = (side - 2 * boxGap) / size;
  const digit = (/** @type {number} */ cell) => givens[cell] || entries[cell];
  const houses = (/** @type {number} */ cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    return [row, column, Math.floor(row / high) * high + Math.floor(column / wide)];
  };

  const cells = givens.map((given, cell) => {
    const [row, column] = houses(cell);
    const [band, stack] = [Math.floor(row / high), Math.floor(column / wide)];
    const [x, y] = [(column + 0.5) * pitch + stack * boxGap, (row + 0.5) * pitch + band * boxGap];
    const half = (pitch - gap) / 2;
    const tile = (/** @type {string} */ fill) =>
      `<rect x="${x - half}" y="${y - half}" width="${2 * half}" height="${2 * half}" rx="${radius}" fill="${fill}" ${gap ? "" : 'shape-rendering="crispEdges"'}/>`;
    const disc = (/** @type {string} */ fill) =>
      `<circle cx="${x}" cy="${y}" r="${pitch * 0.44}" fill="${fill}"/>`;
    /** @type {(words: unknown, scale: number, place: number[], look: string) => string} */
    const text = (words, scale, [right, down], look) =>
      `<text x="${x + right * pitch * 0.3}" y="${y + (down * 0.3 + scale * 0.35) * pitch}" font-size="${scale * pitch}" ${look}>${words}</text>`;

    const isSame = chosen >= 0 && digit(cell) > 0 && digit(cell) === digit(chosen);
    const isSeen = chosen >= 0 && houses(cell).some((house, i) => house === houses(chosen)[i]);
    const picked = cell === chosen ? style.chosen : isSame && style.same;
    const cover = picked || (isSeen && style.seen) || (given && style.shade);
    const ink =
      (picked && style.chosenInk) ||
      (given ? style.given : cell === wrong ? style.wrong : style.entry);
    const font = (!given && style.entryFont) || style.font;
    const look = `fill="${ink}" font-weight="${style.weights[given ? 0 : 1]}" font-family="${font}"`;
    const small = Math.min(0.28, style.fontSize * 0.55);
    const faint = `fill="${(picked && style.chosenInk) || style.mark}"`;
    const few = marks[cell].slice(0, 4);
    const notes = {
      grid: marks[cell].map((d) =>
        text(d, small, [((d - 1) % 3) - 1, Math.ceil(d / 3) - 2], faint),
      ),
      corner: few.map((d, index) => text(d, small, CORNERS[index], faint)),
      centre: [text(few.join(""), small * 1.1, [0, 0], faint)],
    };
    return [
      tile(((band + stack) % 2 && style.otherBox) || style.cell),
      cover ? (style.round ? disc : tile)(cover) : "",
      digit(cell) ? text(digit(cell), style.fontSize, [0, 0], look) : notes[style.marks].join(""),
    ].join("");
  });

  const [on, off] = style.dashes.map((share) => share * pitch);
  const dashes = off ? `stroke-dasharray="${on} ${off}" stroke-dashoffset="${-off / 2}"` : "";
  const lines = [0, 1, 2].flatMap((rank) =>
    Array.from({ length: 2 * (size + 1) }, (_, index) => {
      const [line, isRow] = [index >> 1, index % 2];
      const own = line % size === 0 ? 2 : line % (isRow ? high : wide) === 0 ? 1 : 0;
      const path = isRow ? `M0 ${line * pitch}h${side}` : `M${line * pitch} 0v${side}`;
      const look = rank
        ? `stroke="${style.thick}" stroke-linecap="square"`
        : `stroke="${style.thin}" ${dashes}`;
      return own === rank ? `<path d="${path}" stroke-width="${style.widths[rank]}" ${look}/>` : "";
    }),
  );
  return `<svg width="${side}" height="${side}" overflow="visible" text-anchor="middle">${cells.join("")}${lines.join("")}</svg>`;
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {Position} position
 * @param {Partial<Style>} changes
 */
export async function screenshot(browser, position, changes) {
  const style = { ...PLAIN, ...changes };
  const [width, height, deviceScaleFactor] = style.screen;
  const isWide = width > height;
  const side = isWide ? height * 0.7 : width - 16;
  const key = `background: ${style.cell}; border: 1px solid ${style.thin}; border-radius: 6px; padding: 10px 0`;
  const keys = Array.from({ length: 9 }, (_, index) => `<div style="${key}">${index + 1}</div>`);
  const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor });
  await page.setContent(`
    <body style="margin: 8px; background: ${style.page}; color: ${style.mark}; font: 16px '${style.font}'">
      <h2>Sudoku</h2>
      <p>Medium · Mistakes 0/3 · Score 1250 · 04:37</p>
      <div style="display: flex; flex-wrap: wrap; gap: 18px; align-items: start">
        ${board(position, style, side)}
        <div style="display: grid; grid-template-columns: repeat(${isWide ? 3 : 9}, 1fr); gap: 4px; width: ${isWide ? 200 : side}px; font-size: 28px; text-align: center; color: ${style.entry}">${keys.join("")}</div>
      </div>
      <p>Undo · Erase · Notes · Hint</p>
    </body>`);
  const bytes = await page.screenshot(style.jpeg ? { type: "jpeg", quality: 75 } : {});
  await page.close();
  return bytes;
}
