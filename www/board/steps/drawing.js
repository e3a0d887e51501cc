// Puts a picture of a step on a scene.
import { svg } from "lit";
import { maskOf } from "../../game/game.js";
import { outline, spell } from "../../rules/common/outline.js";
import { markRoom } from "../grid/marks.js";
import { tint } from "../grid/scene.js";
import { Router } from "./arrows.js";
import { HUES } from "./picture.js";

/** @import { Point } from "../../rules/common/grid.js" */
/** @import { Drawing } from "../../rules/index.js" */
/** @import { Scene } from "../grid/scene.js" */
/** @import { Picture } from "./picture.js" */

/** Routing takes some milliseconds, and the clock redraws a board each second. */
/** @type {WeakMap<Picture, unknown>} */
const overlays = new WeakMap();

/**
 * @param {Scene} scene
 * @param {Picture} picture
 * @param {number[]} [candidates] As masks. Without them, only the digits are shown.
 * @returns {Scene}
 */
export function drawPicture(scene, picture, candidates) {
  // The player's own marks are never evidence, so the true candidates take their place.
  scene.cells.forEach((cell, index) => {
    cell.marks = candidates?.[index] ?? 0;
  });
  for (const { cell, digit, look, style } of picture.marks) {
    scene.cells[cell].marks |= maskOf(digit);
    scene.cells[cell].roles[digit] = `${look} ${style}`;
    if (!candidates) Object.assign(scene.cells[cell], { digit, author: "solved" });
  }
  for (const [name, cells] of picture.tints) tint(scene, cells, name);
  /** @param {Drawing} drawing */
  const overlay = (drawing) => {
    if (!overlays.has(picture))
      overlays.set(picture, renderOverlay(tracePicture(picture, scene, drawing)));
    return overlays.get(picture);
  };
  return { ...scene, picture, overlay };
}

/** @param {Point[]} points */
const pathOf = (points) => `M${points.map(spell).join("L")}`;

/**
 * A picture's outlines and arrows as SVG paths, in units of one cell.
 * @param {Picture} picture
 * @param {Scene} scene
 * @param {Drawing} drawing
 */
export function tracePicture({ links, shapes, isUndirected }, { cells }, drawing) {
  const { grid } = drawing;
  const router = new Router({ grid, room: markRoom(drawing), cells });
  const sets = shapes.filter(({ role }) => role === "set");
  const outlines = shapes.map((shape) => {
    const { role, cells, digits } = shape;
    // Sets may share cells, so each has its own distance from the edge.
    const hue = Math.max(0, sets.indexOf(shape)) % HUES;
    const inset = role === "cover" ? 0.02 : 0.045 + 0.02 * hue;
    const spots = cells.map((cell) => router.centre({ cell, digit: digits[0] }));
    return {
      role,
      hue,
      path: role === "group" ? `${pathOf(spots)}z` : outline(cells, grid, inset),
    };
  });
  const arrows = links.map(({ from, to, strong, style }) => {
    const { strokes, head } = router.route(from, to);
    const [path, isDashed] = [strokes.map(pathOf).join(""), !strong && !isUndirected];
    return { path, head: isUndirected || !head.length ? "" : `${pathOf(head)}z`, isDashed, style };
  });
  return { outlines, arrows, groupWidth: 2.7 * router.ring };
}

/** @param {ReturnType<typeof tracePicture>} traced */
const renderOverlay = ({ outlines, arrows, groupWidth }) => [
  outlines.map(({ role, hue, path }) =>
    role === "group"
      ? svg`<path class="figure group" d=${path} stroke-width=${groupWidth} />`
      : svg`<path class="shape ${role} hue-${hue}" d=${path} />`,
  ),
  arrows.map(
    ({ path, head, isDashed, style }) => svg`<g class="link ${style}">
      <path class=${isDashed ? "weak" : ""} d=${path} /><path class="head" d=${head} />
    </g>`,
  ),
];
