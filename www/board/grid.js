// The passive grid: it draws a scene and reports which cell the user means.
import { html, nothing, svg } from "lit";
import { maskOf } from "../game/game.js";
import { artwork, place, SUM } from "./artwork.js";

/** @import { Candidate } from "../game/game.js" */
/** @import { Code, Translate } from "../messages/index.js" */
/** @import { CellScene, Scene, Tint } from "./scene.js" */

/**
 * @typedef {object} GridOptions
 * @property {number} cursor
 * @property {boolean} labelled Whether to number the rows and columns.
 * @property {boolean} zoomed
 * @property {(cell: number) => void} onFocus
 * @property {(cell: number) => void} onPick
 * @property {(cell: number, isFirst: boolean) => void} [onDrag]
 */

/** @type {Partial<Record<Tint, Code>>} The tints that a screen reader should hear. */
const SPOKEN_TINTS = {
  clash: "cell_clash",
  wrong: "cell_wrong",
  suspect: "cell_suspect",
  open: "cell_open",
  picked: "cell_picked",
};

/** @param {number} count */
const upTo = (count) => Array.from({ length: count }, (_, index) => index);

/** @param {number} size */
const marksAcross = (size) => Math.ceil(Math.sqrt(size));

/**
 * @param {Scene} scene
 * @param {GridOptions} options
 * @param {Translate} t
 */
export function renderGrid(scene, options, t) {
  const { size, cages } = scene.view;
  const art = artwork(scene.view);
  const box = `0 0 ${size} ${size}`;
  const labels = upTo(size).map((index) => html`<span>${index + 1}</span>`);
  const looks = [
    options.labelled && "labelled",
    cages.length && "caged",
    scene.view.symbols[size - 1][1] && "two-figure",
    options.onDrag && "paintable",
  ];
  // Styles are set as a property, because a strict policy blocks the attribute.
  return html`
    <div class="viewport ${options.zoomed ? "zoomed" : ""}"
      .style=${`--size:${size};--marks:${marksAcross(size)}`}>
      <div class="sheet ${looks.filter(Boolean).join(" ")}">
        <div class="labels columns" aria-hidden="true">${labels}</div>
        <div class="labels rows" aria-hidden="true">${labels}</div>
        <div class="square" part="grid">
          <svg viewBox=${box} aria-hidden="true">
            <path class="windows" d=${art.windows} /><path class="diagonals" d=${art.diagonals} />
          </svg>
          <div role="grid" aria-label=${t("grid_name", { size })}
            @pointerdown=${dragger(size, options)} @pointermove=${dragger(size, options)}
            @touchmove=${options.onDrag && !options.zoomed ? preventFling : nothing}>
            ${upTo(size).map(
              (row) =>
                html`<div role="row">${upTo(size).map((column) =>
                  renderCell(scene, row * size + column, options, t),
                )}</div>`,
            )}
          </div>
          <svg viewBox=${box} aria-hidden="true">
            <path class="thin" d=${art.thin} /><path class="cages" d=${art.cages} />
            <path class="heavy" d=${art.heavy} />
            ${art.sums.map(({ sum, cell }) => renderSum(sum, place(cell, size)))}
            ${scene.links.map((link) => renderLink(link, scene))}
          </svg>
        </div>
      </div>
    </div>`;
}

/**
 * @param {Scene} scene
 * @param {number} index
 * @param {GridOptions} options
 * @param {Translate} t
 */
function renderCell(scene, index, { cursor, onFocus, onPick }, t) {
  const cell = scene.cells[index];
  const { symbols } = scene.view;
  const selected = index === cursor && scene.showsCursor;
  const content = cell.digit ? symbols[cell.digit - 1] : renderMarks(cell, symbols);
  return html`<div role="gridcell" part="cell ${cell.digit ? cell.author : ""}"
    class="${cell.author} ${[...cell.tints].join(" ")}"
    tabindex=${index === cursor ? 0 : -1} aria-selected=${selected}
    aria-label=${describeCell(scene, index, t)}
    @focus=${() => onFocus(index)} @click=${() => onPick(index)}>${content}</div>`;
}

/**
 * Marks are drawn from an attribute, so that a cell's text is only ever its digit.
 * @param {CellScene} cell
 * @param {string[]} symbols
 */
function renderMarks({ marks, roles }, symbols) {
  if (!marks) return nothing;
  const slots = symbols.map((symbol, index) => {
    const shown = marks & maskOf(index + 1);
    return html`<i class=${(shown && roles[index + 1]) || ""} data-mark=${shown ? symbol : ""}></i>`;
  });
  return html`<span class="marks" aria-hidden="true">${slots}</span>`;
}

/**
 * @param {Scene} scene
 * @param {number} index
 * @param {Translate} t
 */
function describeCell({ cells, view }, index, t) {
  const { digit, author, marks, tints } = cells[index];
  const [x, y] = place(index, view.size);
  const digits = upTo(view.size)
    .map((at) => ({ digit: at + 1 }))
    .filter((mark) => marks & maskOf(mark.digit));
  const cage = view.cages.find((each) => each.cells.includes(index));
  const region = view.houses.find(
    (house) => house.kind === "region" && house.cells.includes(index),
  );
  const blank = marks ? t("cell_marks", { digits }) : t("cell_blank");
  const parts = [
    t("cell_place", { row: y + 1, column: x + 1 }),
    digit ? t(`cell_${author}`, { digit: { digit } }) : blank,
    region && t("cell_region", { number: region.index + 1 }),
    cage && t("cell_cage", { sum: cage.sum, count: cage.cells.length }),
    ...[...tints].map((name) => SPOKEN_TINTS[name] && t(SPOKEN_TINTS[name])),
  ];
  return parts.filter(Boolean).join(t("separator"));
}

/**
 * @param {number} sum
 * @param {number[]} corner
 */
function renderSum(sum, [x, y]) {
  // Scaled down from a readable size, since browsers mangle fonts under a pixel high.
  return svg`<text class="sum" font-size="12"
    transform="translate(${x + SUM.x} ${y + SUM.y}) scale(${SUM.height / 12})">${sum}</text>`;
}

/**
 * An arrow from one candidate to another, bowed so that it misses the marks between them.
 * @param {Scene["links"][number]} link
 * @param {Scene} scene
 */
function renderLink({ from, to, strong }, { view }) {
  const across = marksAcross(view.size);
  const down = Math.ceil(view.size / across);
  // These match the padding of `.marks` in grid.css.
  const [side, top] = view.cages.length ? [0.12, 0.29] : [0.04, 0.04];
  /** @param {Candidate} candidate */
  const centre = ({ cell, digit }) => {
    const [[x, y], [markX, markY]] = [place(cell, view.size), place(digit - 1, across)];
    return [
      x + side + ((1 - 2 * side) * (markX + 0.5)) / across,
      y + top + ((1 - top - side) * (markY + 0.5)) / down,
    ];
  };
  const [start, end] = [centre(from), centre(to)];
  const length = Math.hypot(end[0] - start[0], end[1] - start[1]);
  const heading = Math.atan2(end[1] - start[1], end[0] - start[0]);
  const bow = Math.min(1.2, 0.6 / length);
  /**
   * @param {number[]} point
   * @param {number} angle
   * @param {number} distance
   */
  const move = ([x, y], angle, distance) => [
    x + Math.cos(angle) * distance,
    y + Math.sin(angle) * distance,
  ];
  const radius = 0.48 / across;
  const back = heading + Math.PI + bow;
  const tip = move(end, back, radius);
  const handle = radius + length / 3;
  const curve = `M${move(start, heading - bow, radius)}C${move(start, heading - bow, handle)} ${move(end, back, handle)} ${tip}`;
  return svg`<path class="link ${strong ? "" : "weak"}" d=${curve} />
    <path class="link" d="M${move(tip, back - 0.5, 0.12)}L${tip} ${move(tip, back + 0.5, 0.12)}" />`;
}

/**
 * Chrome takes a quick stroke for a fling even where nothing scrolls, and swallows the next tap.
 * @param {TouchEvent} event
 */
const preventFling = (event) => event.preventDefault();

/**
 * Reports the cells under a pressed pointer. It goes by position, because a touch sends all its
 * events to the cell where it began.
 * @param {number} size
 * @param {GridOptions} options
 */
function dragger(size, { onDrag }) {
  if (!onDrag) return nothing;
  return (/** @type {PointerEvent} */ event) => {
    const grid = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    const [x, y] = [event.clientX - grid.x, event.clientY - grid.y].map((offset) =>
      Math.floor((offset / grid.width) * size),
    );
    const inside = Math.min(x, y) >= 0 && Math.max(x, y) < size;
    if (event.buttons === 1 && inside) onDrag(y * size + x, event.type === "pointerdown");
  };
}
