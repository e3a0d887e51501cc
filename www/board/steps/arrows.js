// Arrows between candidates, in units of one cell. Each takes the curve that meets the fewest
// digits and earlier arrows, and has a gap wherever it must still pass a digit.
import { WHOLE_CELL } from "../grid/marks.js";

/** @import { Candidate } from "../../game/game.js" */
/** @import { GridShape, Point } from "../../rules/common/grid.js" */

/**
 * What arrows have to get round.
 * @typedef {object} Terrain
 * @property {GridShape} grid
 * @property {import("../grid/marks.js").MarkRoom} [room]
 * @property {{ digit: number, marks: number }[]} cells
 */

/** @typedef {{ strokes: Point[][], head: Point[] }} Arrow */

/** How far an arrow may turn from the straight line at each end, in radians. */
const TURNS = [0, 0.2, -0.2, 0.42, -0.42, 0.7, -0.7, 1.05, -1.05];
/** Between close marks there is little room, so the arrow goes out and round. */
const LOOPS = [0, 0.6, -0.6, 1.2, -1.2];
const SHORT = 0.6;
/** The distance between the points of a curve. */
const PITCH = 0.04;
/** Two arrows in one square of this side lie on each other. */
const LANE = 0.09;
/** What each point of a curve costs, by where it lies. */
const COSTS = { anywhere: 1, onDigit: 14, onMark: 9, onArrow: 12, onLine: 1.5, outside: 20 };
const HEAD = { length: 0.17, spread: 0.42 };

/**
 * @param {Point} point
 * @param {number} angle
 * @param {number} distance
 * @returns {Point}
 */
const move = ([x, y], angle, distance) => [
  x + Math.cos(angle) * distance,
  y + Math.sin(angle) * distance,
];

/** @param {Point} point */
const laneOf = ([x, y]) => Math.floor(x / LANE) * 4096 + Math.floor(y / LANE);

export class Router {
  #terrain;
  #across;
  /** Where a cell's marks begin, and the size of each. */
  #slots;
  /** @type {Set<number>} */
  #usedLanes = new Set();

  /** @param {Terrain} terrain */
  constructor(terrain) {
    const { size } = terrain.grid;
    const { side: left, top, bottom } = terrain.room ?? WHOLE_CELL;
    this.#terrain = terrain;
    this.#across = Math.ceil(Math.sqrt(size));
    const width = (1 - 2 * left) / this.#across;
    this.#slots = { left, top, width, height: (1 - top - bottom) / Math.ceil(size / this.#across) };
  }

  /** The radius of the ring round a mark. */
  get ring() {
    return this.#slots.width / 2;
  }

  /**
   * @param {Candidate} candidate
   * @returns {Point}
   */
  centre({ cell, digit }) {
    const { left, top, width, height } = this.#slots;
    const [x, y] = this.#terrain.grid.place(cell);
    const [column, row] = [(digit - 1) % this.#across, Math.floor((digit - 1) / this.#across)];
    return [x + left + width * (column + 0.5), y + top + height * (row + 0.5)];
  }

  /**
   * Later arrows keep off this one, so adding an arrow never moves an earlier one.
   * @param {Candidate} from
   * @param {Candidate} to
   * @returns {Arrow}
   */
  route(from, to) {
    const [start, end] = [this.centre(from), this.centre(to)];
    const length = Math.hypot(end[0] - start[0], end[1] - start[1]);
    // Marks that touch in one cell need no arrow, which could only hide them.
    if (from.cell === to.cell && length < 3 * this.ring) return { strokes: [], head: [] };
    const turns =
      length < SHORT
        ? LOOPS.map((turn) => [turn, turn])
        : TURNS.flatMap((out) => TURNS.map((back) => [out, back]));
    let best = { cost: Infinity, points: [start, end] };
    for (const [out, back] of turns) {
      const points = this.#curve(start, end, out, back);
      const cost = points.reduce((sum, point) => sum + this.#cost(point), 0) / points.length;
      const total = cost * lengthOf(points);
      if (total < best.cost) best = { cost: total, points };
    }
    return this.#lay(best.points);
  }

  /**
   * @param {Point[]} points
   * @returns {Arrow}
   */
  #lay(points) {
    /** @type {Point[][]} */
    const strokes = [[]];
    for (const point of points) {
      for (const side of [-1, 0, 1])
        this.#usedLanes.add(laneOf(move(point, Math.PI / 4, (side * LANE) / 2)));
      if (this.glyphAt(point)) strokes.push([]);
      else strokes[strokes.length - 1].push(point);
    }
    const [before, tip] = [points[Math.max(0, points.length - 3)], points[points.length - 1]];
    const back = Math.atan2(before[1] - tip[1], before[0] - tip[0]);
    const barb = (/** @type {number} */ side) =>
      move(tip, back + side * HEAD.spread, Math.min(HEAD.length, 1.2 * this.ring));
    return { strokes: strokes.filter(({ length }) => length > 1), head: [barb(-1), tip, barb(1)] };
  }

  /**
   * A cubic curve from the edge of one mark's ring to the edge of another's.
   * @param {Point} start
   * @param {Point} end
   * @param {number} out
   * @param {number} back
   * @returns {Point[]}
   */
  #curve(start, end, out, back) {
    const length = Math.hypot(end[0] - start[0], end[1] - start[1]);
    const heading = Math.atan2(end[1] - start[1], end[0] - start[0]);
    const reach = this.ring + Math.max(length / 3.5, this.ring);
    const [leaving, arriving] = [heading - out, heading + Math.PI + back];
    const [a, b] = [move(start, leaving, this.ring), move(start, leaving, reach)];
    const [c, d] = [move(end, arriving, reach), move(end, arriving, 1.2 * this.ring)];
    const count = Math.ceil((length + 2 * this.ring) / PITCH);
    return Array.from({ length: count + 1 }, (_, index) => {
      const [t, u] = [index / count, 1 - index / count];
      const along = (/** @type {number} */ axis) =>
        u * u * (u * a[axis] + 3 * t * b[axis]) + t * t * (3 * u * c[axis] + t * d[axis]);
      return [along(0), along(1)];
    });
  }

  /** @param {Point} point */
  #cost(point) {
    const [x, y] = point;
    const { width, height } = this.#terrain.grid;
    const glyph = this.glyphAt(point);
    const isOnLine = Math.min(Math.abs(x - Math.round(x)), Math.abs(y - Math.round(y))) < PITCH;
    return (
      COSTS.anywhere +
      (glyph ? COSTS[glyph] : 0) +
      (isOnLine ? COSTS.onLine : 0) +
      (this.#usedLanes.has(laneOf(point)) ? COSTS.onArrow : 0) +
      (x < 0 || y < 0 || x > width || y > height ? COSTS.outside : 0)
    );
  }

  /**
   * Whether a digit or a mark is printed at a point.
   * @param {Point} point
   * @returns {"onDigit" | "onMark" | undefined}
   */
  glyphAt([x, y]) {
    const { grid, cells } = this.#terrain;
    const cell = cells[grid.cellAt(Math.floor(x), Math.floor(y)) ?? -1];
    if (!cell) return undefined;
    const [inX, inY] = [x - Math.floor(x), y - Math.floor(y)];
    if (cell.digit) {
      return Math.abs(inX - 0.5) < 0.22 && Math.abs(inY - 0.5) < 0.28 ? "onDigit" : undefined;
    }
    const { left, top, width, height } = this.#slots;
    const [column, row] = [(inX - left) / width, (inY - top) / height];
    if (column < 0 || column >= this.#across || row < 0) return undefined;
    const isMarked = (cell.marks >> (Math.floor(row) * this.#across + Math.floor(column))) & 1;
    const isNear = Math.abs((column % 1) - 0.5) < 0.3 && Math.abs((row % 1) - 0.5) < 0.36;
    return isMarked && isNear ? "onMark" : undefined;
  }
}

/** @param {Point[]} points */
const lengthOf = (points) =>
  points
    .slice(1)
    .reduce((sum, [x, y], at) => sum + Math.hypot(x - points[at][0], y - points[at][1]), 0);
