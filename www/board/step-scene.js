import { maskOf } from "../game/game.js";
import { tint } from "./scene.js";

/** @import { DrawnStep } from "#wasm" */
/** @import { Scene } from "./scene.js" */

/**
 * Draws a step's evidence and conclusion on the position that it starts from.
 * @param {Scene} scene
 * @param {DrawnStep} step
 * @param {number[]} removed The candidates that earlier steps ruled out, as masks.
 */
export function drawStep(scene, step, removed) {
  const { area, blockers, cells, links, marks, place, remove } = step;
  const placed = place.map(({ cell }) => cell);
  // Where the digits on the board are the whole argument, candidates would only be clutter.
  const needsCandidates =
    marks.length + remove.length > 0 ||
    [...area, ...placed].some((cell) => removed[cell] & scene.view.candidates[cell]);
  // The player's own marks are never evidence, so the true candidates take their place.
  scene.cells.forEach((cell, index) => {
    cell.marks = needsCandidates ? scene.view.candidates[index] & ~removed[index] : 0;
  });
  for (const { cell, digit, role } of marks)
    scene.cells[cell].roles[digit] = role === "off" ? "denied" : role === "on" ? role : "pattern";
  for (const { cell, digit } of remove) scene.cells[cell].roles[digit] = "off";
  for (const { cell, digit } of place) {
    scene.cells[cell].marks |= maskOf(digit);
    scene.cells[cell].roles[digit] = "on";
    if (!needsCandidates) Object.assign(scene.cells[cell], { digit, author: "solved" });
  }
  tint(
    scene,
    cells.filter((cell) => !placed.includes(cell)),
    "pattern",
  );
  tint(scene, blockers, "blocker");
  return { ...tint(scene, placed, "target"), links };
}
