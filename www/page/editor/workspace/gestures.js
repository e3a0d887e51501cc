// The few ways to put a clue on the grid. Each turns a stroke or a tap into a move, with no DOM.
import { SIDES } from "../../../rules/common/outline.js";

/** @import { GridShape, Point } from "../../../rules/common/grid.js" */
/** @import { Clue, RuleEntry } from "#wasm" */

/**
 * The clue in hand, which is no part of the puzzle until it is saved.
 * @typedef {object} Draft
 * @property {number[]} cells
 * @property {number[]} [typed] Its figures or digits, once one has been typed or erased.
 * @property {Clue} [original] The clue that it will replace.
 * @property {Draft} [previous] What it was before the last stroke or figure.
 */

/**
 * @typedef {object} Situation
 * @property {GridShape} grid
 * @property {RuleEntry} rule
 * @property {Clue[]} clues The rule's.
 * @property {Draft} draft
 * @property {Pick<Clue, "kind" | "value">} choice
 * @property {boolean} [isDrag] Whether a pointer makes the stroke, as a key does not.
 */

/**
 * @typedef {object} Move
 * @property {number[]} cells The draft's, from now on.
 * @property {{ original?: Clue }} [begins] The draft is left for another.
 * @property {boolean} [endsWithDrag] If a pointer drew it, it is whole and can be saved.
 * @property {Clue[]} [clues] The rule's clues, for a gesture that needs no draft.
 */

/**
 * @typedef {object} Handler
 * @property {(stroke: number[], situation: Situation) => Move | undefined} stroke One cell is a tap.
 * @property {(point: Point, situation: Situation) => Move | undefined} [tapAt] A pointer's tap,
 *   which may mean an edge, a corner or the margin. With no move, it is a stroke.
 */

/** A tap this near to an edge means the edge. */
const EDGE_REACH = 0.24;
const SLANTS = [
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

/**
 * @param {number[]} one
 * @param {number[]} other
 */
const haveSameCells = (one, other) =>
  one.length === other.length && one.every((cell) => other.includes(cell));

/**
 * How many pieces the cells are in, where cells that share an edge or a corner are in one.
 * @param {number[]} cells
 * @param {GridShape} grid
 */
export function countPieces(cells, grid) {
  const left = new Set(cells);
  /** @param {number} cell */
  const take = (cell) => {
    if (!left.delete(cell)) return false;
    for (const other of cells) if (grid.distance(cell, other) < 2) take(other);
    return true;
  };
  return cells.filter(take).length;
}

/**
 * Whether one line runs wholly along the other, either way round.
 * @param {number[]} one
 * @param {number[]} other
 */
function runAlong(one, other) {
  const [short, long] = one.length < other.length ? [one, other] : [other, one];
  return [short, short.toReversed()].some((way) => `,${long},`.includes(`,${way},`));
}

/**
 * @param {Clue[]} clues
 * @param {number} cell
 */
const clueAt = (clues, cell) => clues.findLast(({ cells }) => cells.includes(cell));

/** @type {Handler} Marks cells, or unmarks them if the stroke begins on a mark. */
const cells = {
  stroke(stroke, { rule, clues, choice }) {
    const marked = clues.flatMap(({ kind, cells }) => (kind === choice.kind ? cells : []));
    const isRemoval = marked.includes(stroke[0]);
    /** @param {number[]} cells */
    const without = (cells) => cells.filter((cell) => !stroke.includes(cell));
    const own = [...without(marked), ...new Set(isRemoval ? [] : stroke)].sort((a, b) => a - b);
    const others = clues
      .filter(({ kind }) => kind !== choice.kind)
      .map((clue) =>
        rule.isExclusive && !isRemoval ? { ...clue, cells: without(clue.cells) } : clue,
      );
    const all = [...others, { type: rule.name, ...choice, cells: own }];
    return { cells: [], clues: all.filter(({ cells }) => cells.length) };
  },
};

/**
 * Whether a stroke leaves a set of cells behind, rather than adding to it.
 * @param {number[]} stroke
 * @param {Situation} situation
 */
function leavesSet(stroke, { grid, rule, clues, draft: { cells, typed, original } }) {
  if (cells.includes(stroke[0])) return false;
  if (!cells.length || typed?.length) return true;
  if (rule.isScattered) return false;
  const isApart = countPieces([...cells, ...stroke], grid) > countPieces(cells, grid);
  // The cells of a new set may be tapped in any order.
  if (!original) return isApart && stroke.length > 1;
  return isApart || ![undefined, original].includes(clueAt(clues, stroke[0]));
}

/** @type {Handler} */
const set = {
  stroke(stroke, situation) {
    const { rule, clues, draft } = situation;
    const isTap = stroke.length === 1;
    if (leavesSet(stroke, situation)) {
      // Where sets may overlap, a drag always begins a new one.
      const original = isTap || rule.isExclusive ? clueAt(clues, stroke[0]) : undefined;
      return { begins: { original }, cells: [...new Set([...(original?.cells ?? []), ...stroke])] };
    }
    if (isTap && draft.cells.includes(stroke[0]))
      return { cells: draft.cells.filter((cell) => cell !== stroke[0]) };
    return { cells: [...new Set([...draft.cells, ...stroke])] };
  },
};

/** @type {Handler} */
const path = {
  stroke(stroke, { grid, clues, draft: { cells, original }, isDrag }) {
    const [[cell], end] = [stroke, cells.at(-1)];
    if (stroke.length > 1) {
      const goesOn = cell === end ? { cells: [...cells, ...stroke.slice(1)] } : undefined;
      // A line that is dragged along another takes its place, to turn it round or mend its length.
      const redrawn = clues.find((clue) => isDrag && runAlong(clue.cells, stroke));
      return {
        ...(goesOn ?? { begins: { original: redrawn }, cells: stroke }),
        endsWithDrag: true,
      };
    }
    if (cell === end) return { cells: cells.slice(0, -1) };
    // A second tap on a line that was just taken up begins a branch there.
    if (cells === original?.cells && cells.includes(cell)) return { begins: {}, cells: stroke };
    const closesLoop = cell === cells[0] && cells.length > 2;
    if (end !== undefined && grid.distance(end, cell) < 2 && (closesLoop || !cells.includes(cell)))
      return { cells: [...cells, cell] };
    if (cells.includes(cell)) return { cells: cells.slice(0, cells.indexOf(cell) + 1) };
    const found = clueAt(clues, cell);
    return { begins: { original: found }, cells: found?.cells ?? stroke };
  },
};

/**
 * Puts the chosen mark between two cells, or takes that same mark away.
 * @param {Clue[]} clues
 * @param {number[]} pair
 * @param {Situation} situation
 */
function toggleEdge(clues, pair, { rule, choice }) {
  const old = clues.find(({ cells }) => haveSameCells(cells, pair));
  const isSame = old && old.kind === choice.kind && (!rule.isDirected || old.cells[0] === pair[0]);
  const cells = rule.isDirected ? pair : pair.toSorted((a, b) => a - b);
  const others = clues.filter((clue) => clue !== old);
  return isSame ? others : [...others, { type: rule.name, ...choice, cells }];
}

/** @type {Handler} */
const edge = {
  stroke(stroke, situation) {
    const { grid, draft } = situation;
    const way = stroke.length > 1 ? stroke : [...draft.cells, ...stroke];
    const pairs = way
      .slice(1)
      .map((cell, index) => [way[index], cell])
      .filter(([from, to]) => grid.distance(from, to) === 1);
    if (!pairs.length) return { cells: draft.cells[0] === stroke[0] ? [] : [stroke[0]] };
    const clues = pairs.reduce((all, pair) => toggleEdge(all, pair, situation), situation.clues);
    return { cells: [], clues };
  },
  tapAt([x, y], situation) {
    const { grid, clues } = situation;
    const [offX, offY] = [x, y].map((at) => Math.abs(at - Math.round(at)));
    if (Math.min(offX, offY) > EDGE_REACH) return undefined;
    const pair = [-0.5, 0.5].flatMap(
      (way) => (offX < offY ? grid.cellAt(x + way, y) : grid.cellAt(x, y + way)) ?? [],
    );
    if (pair.length < 2) return undefined;
    // So a sign is put in, turned round and taken away by three taps.
    const isThere = clues.some(({ cells }) => haveSameCells(cells, pair));
    return { cells: [], clues: toggleEdge(clues, isThere ? pair.reverse() : pair, situation) };
  },
};

/**
 * Begins a clue on the first of these places, or on the next if one is in hand.
 * @param {number[][]} places
 * @param {Situation} situation
 * @returns {Move | undefined}
 */
function beginAt(places, { clues, draft }) {
  /** @param {number[]} place */
  const clueOn = (place) => clues.find(({ cells }) => `${cells}` === `${place}`);
  const distinct = [...new Map(places.map((place) => [`${place}`, place])).values()];
  const all = [...distinct.filter(clueOn), ...distinct.filter((place) => !clueOn(place))];
  const cells = all[(all.findIndex((place) => `${place}` === `${draft.cells}`) + 1) % all.length];
  return cells && { begins: { original: clueOn(cells) }, cells };
}

/**
 * @param {number[]} point
 * @param {GridShape} grid
 * @returns {number[][]} The four cells round a corner, or nothing at the grid's edge.
 */
function roundCorner([x, y], grid) {
  const cells = SLANTS.flatMap(([right, down]) => grid.cellAt(x - right / 2, y - down / 2) ?? []);
  return cells.length === 4 ? [cells] : [];
}

/** @type {Handler} A tap in the middle of a cell goes round its corners. */
const corner = {
  stroke([cell], situation) {
    const [x, y] = situation.grid.centre(cell);
    const corners = SLANTS.map(([right, down]) => [x + right / 2, y + down / 2]);
    const places = corners.flatMap((point) => roundCorner(point, situation.grid));
    return beginAt(places, situation);
  },
  tapAt(point, situation) {
    const isNear = Math.hypot(...point.map((at) => at - Math.round(at))) < 0.5;
    return beginAt(isNear ? roundCorner(point.map(Math.round), situation.grid) : [], situation);
  },
};

/**
 * A gesture for numbers in the margin, whose cells run one of these ways.
 * @param {number[][]} ways
 * @returns {Handler}
 */
function margin(ways) {
  /**
   * @param {number[]} point Outside the grid.
   * @param {number[]} way
   * @param {GridShape} grid
   * @returns {number[]}
   */
  function ray([x, y], way, grid) {
    const next = [x + way[0], y + way[1]];
    const cell = grid.cellAt(next[0], next[1]);
    return cell === undefined ? [] : [cell, ...ray(next, way, grid)];
  }
  return {
    stroke([cell, second], situation) {
      const { grid } = situation;
      const [x, y] = grid.centre(cell);
      const rays = ways
        .filter(([right, down]) => grid.cellAt(x - right, y - down) === undefined)
        .map((way) => ray([x - way[0], y - way[1]], way, grid));
      const drawn = rays.filter((cells) => second !== undefined && cells[1] === second);
      return beginAt(drawn.length ? drawn : rays, situation);
    },
    tapAt(point, situation) {
      if (situation.grid.cellAt(...point) !== undefined) return undefined;
      const rays = ways.map((way) => ray(point, way, situation.grid));
      return beginAt(
        rays.filter(({ length }) => length),
        situation,
      );
    },
  };
}

/** @type {Record<string, Handler>} */
export const GESTURES = {
  cells,
  set,
  path,
  edge,
  corner,
  line: margin(SIDES),
  slant: margin(SLANTS),
};
