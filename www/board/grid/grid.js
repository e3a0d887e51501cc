// The passive grid: it draws a scene and reports which cell the user means.
import { html, nothing } from "lit";
import { maskOf } from "../../game/game.js";
import { LAYER } from "../../rules/common/shapes.js";
import { renderHalos, renderMissing, renderShapes } from "./artwork.js";
import { markRoom } from "./marks.js";

/** @import { Code, Translate } from "../../messages/index.js" */
/** @import { Point } from "../../rules/common/grid.js" */
/** @import { Drawing } from "../../rules/index.js" */
/** @import { CellScene, Scene, Tint } from "./scene.js" */

/**
 * @typedef {object} GridOptions
 * @property {Drawing} drawing
 * @property {number} cursor
 * @property {boolean} labelled Whether to number the rows and columns.
 * @property {boolean} zoomed
 * @property {(cell: number) => void} onFocus
 * @property {(cell: number) => void} onPick
 * @property {() => void} onZoom A finger has touched overlapping grids whose cells are too small for it.
 * @property {(point: Point, isFirst: boolean) => void} [onDrag]
 */

/** @type {Partial<Record<Tint, Code>>} The tints that a screen reader should hear. */
const SPOKEN_TINTS = {
  clash: "cell_clash",
  wrong: "cell_wrong",
  suspect: "cell_suspect",
  doubtful: "cell_doubtful",
  open: "cell_open",
  picked: "cell_picked",
};

const LEAST_TOUCHABLE_PX = 24;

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
  const { size, symbols } = scene.view;
  const { drawing } = options;
  const { grid, box, figures } = drawing;
  /** @param {number} count */
  const numbers = (count) => upTo(count).map((index) => html`<span>${index + 1}</span>`);
  const looks = [
    options.labelled && "labelled",
    drawing.hasCornerLabels && "cornered",
    drawing.hasCornerLabels && !scene.picture && size === 9 && "two-rows",
    symbols[size - 1][1] && "two-figure",
    Math.max(grid.width, grid.height) > 9 && "many-lines",
    options.onDrag && "paintable",
    grid.corners.length > 1 && "overlapping",
  ];
  // The box holds the clue margins too, and the cells take these shares of it.
  const shares = [-box[0], -box[1], grid.width, grid.height].map(
    (length, index) => `--cells-${"xywh"[index]}:${(100 * length) / box[2 + (index % 2)]}%`,
  );
  const sizes = `--side:${size};--size:${box[2]};--high:${box[3]};--marks:${marksAcross(size)}`;
  const room = Object.entries(markRoom(drawing)).map(([name, share]) => `--mark-${name}:${share}`);
  /** @param {number | undefined} cell */
  const cellOrHole = (cell) =>
    cell === undefined ? html`<span class="hole"></span>` : renderCell(scene, cell, options, t);
  // Styles are set as a property, because a strict policy blocks the attribute.
  return html`
    <div class="viewport ${options.zoomed ? "zoomed" : ""}" .style=${[sizes, ...shares, ...room].join(";")}>
      <div class="sheet ${looks.filter(Boolean).join(" ")}">
        <div class="square" part="grid" aria-busy=${drawing.missing === "loading"}
          @pointerdown=${dragger(options)} @pointermove=${dragger(options)}
          @touchmove=${options.onDrag && !options.zoomed ? preventFling : nothing}>
          ${scene.underlay}
          <div class="labels columns" aria-hidden="true">${numbers(grid.width)}</div>
          <div class="labels rows" aria-hidden="true">${numbers(grid.height)}</div>
          <svg class="artwork" viewBox=${box.join(" ")} aria-hidden="true">
            ${renderHalos(figures, scene.clues)}
            ${renderShapes(
              figures.filter(({ layer }) => layer < LAYER.ruling),
              scene.clues,
            )}
          </svg>
          <div role="grid" aria-multiselectable="true" aria-label=${t("grid_name", { size: grid.width, rows: grid.height })}>
            ${grid.rows.map((row) => html`<div role="row">${row.map(cellOrHole)}</div>`)}
          </div>
          <svg class="artwork" viewBox=${box.join(" ")} aria-hidden="true">
            ${renderShapes(
              figures.filter(({ layer }) => layer >= LAYER.ruling),
              scene.clues,
            )}
            ${renderShapes(drawing.labels, scene.clues)}
            ${scene.overlay?.(drawing)}
          </svg>
          ${renderMissing(drawing, t)}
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
function renderCell(scene, index, options, t) {
  const { drawing, cursor, onFocus, onPick, onZoom, onDrag } = options;
  /** @param {MouseEvent} event */
  const pick = ({ currentTarget, detail }) => {
    const isTiny = /** @type {Element} */ (currentTarget).clientWidth < LEAST_TOUCHABLE_PX;
    if (detail && isTiny && !options.zoomed && !onDrag && drawing.grid.corners.length > 1) {
      onFocus(index);
      onZoom();
    } else onPick(index);
  };
  const cell = scene.cells[index];
  const { symbols } = scene.view;
  const selected = cell.tints.has("chosen") || (index === cursor && scene.showsCursor);
  const content = cell.digit ? symbols[cell.digit - 1] : renderMarks(cell, symbols);
  return html`<div role="gridcell" part="cell ${cell.digit ? cell.author : ""}"
    class="${cell.author} ${[...cell.tints].join(" ")}"
    tabindex=${index === cursor ? 0 : -1} aria-selected=${selected}
    aria-label=${describeCell(scene, index, drawing, t)}
    @focus=${() => onFocus(index)} @click=${pick}>${content}${cell.extra}</div>`;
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
 * @param {Drawing} drawing
 * @param {Translate} t
 */
function describeCell({ cells, view }, index, { grid, heard }, t) {
  const { digit, author, marks, tints, spoken = [] } = cells[index];
  const [x, y] = grid.place(index);
  const digits = upTo(view.size)
    .map((at) => ({ digit: at + 1 }))
    .filter((mark) => marks & maskOf(mark.digit));
  const blank = marks ? t("cell_marks", { digits }) : t("cell_blank");
  const parts = [
    t("cell_place", { row: y + 1, column: x + 1 }),
    digit ? t(`cell_${author}`, { digit: { digit } }) : blank,
    ...spoken.map((message) => t(message)),
    ...(heard[index] ?? []).map((clue) => t(clue)),
    ...[...tints].map((name) => SPOKEN_TINTS[name] && t(SPOKEN_TINTS[name])),
  ];
  return parts.filter(Boolean).join(t("separator"));
}

/**
 * Chrome takes a quick stroke for a fling even where nothing scrolls, and swallows the next tap.
 * @param {TouchEvent} event
 */
const preventFling = (event) => event.preventDefault();

/**
 * Reports where a pressed pointer is. It goes by position, because a touch sends all its events to
 * the cell where it began.
 * @param {GridOptions} options
 */
function dragger({ onDrag, drawing: { box } }) {
  if (!onDrag) return nothing;
  return (/** @type {PointerEvent} */ event) => {
    const { x, y, width } = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    const scale = box[2] / width;
    /** @type {Point} */
    const point = [box[0] + (event.clientX - x) * scale, box[1] + (event.clientY - y) * scale];
    if (event.buttons === 1) onDrag(point, event.type === "pointerdown");
  };
}
