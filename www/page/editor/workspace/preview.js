// What the grid shows of clues that are not in the puzzle yet.
import { clueFacts } from "#wasm";
import { tint } from "../../../board/grid/scene.js";
import { viewOf } from "../../../game/view.js";
import { label } from "../../../rules/common/shapes.js";
import { drawPuzzle, writeClues } from "../../../rules/variants.js";

/** @import { Clue, PuzzleDocument, RuleEntry } from "#wasm" */
/** @import { Scene } from "../../../board/grid/scene.js" */
/** @import { Drawing } from "../../../rules/index.js" */

/** The room round the grid for one number, in cells. */
const MARGIN = 0.92;

/**
 * Draws a rule's clues as a tool holds them.
 * @param {Scene} scene
 * @param {PuzzleDocument} document
 * @param {RuleEntry} rule
 * @param {Clue[]} clues
 * @param {boolean} isJudged Whether one that cannot hold is marked already, under the finger.
 */
export function drawDrafts(scene, document, rule, clues, isJudged) {
  scene.drawing = drawPuzzle(document, { rule: rule.name, clues });
  // The marks go by the order of the puzzle's own clues.
  scene.clues = undefined;
  if (!isJudged) return;
  const whole = clues.filter((clue) => clue.cells.length >= clueFacts(clue).fewest);
  try {
    const { flaws } = viewOf({ ...document, ...writeClues(document, rule, whole) });
    for (const { tints } of scene.cells) tints.delete("clash");
    tint(
      scene,
      flaws.flatMap(({ cells }) => cells),
      "clash",
    );
  } catch {
    // A line that no document can hold is refused, with the reason, when the finger lifts.
  }
}

/**
 * Puts a dot on each free spot of the margin, for a rule whose numbers go there.
 * @param {Drawing} drawing
 * @param {RuleEntry} rule
 */
export function withMarginDots(drawing, rule) {
  const { grid, labels, box } = drawing;
  const along = Array.from({ length: grid.size + 2 }, (_, index) => index - 0.5);
  const isOut = (/** @type {number} */ at) => at < 0 || at > grid.size;
  const dots = along
    .flatMap((x) => along.map((y) => [x, y]))
    .filter(([x, y]) => (rule.gesture === "line" ? isOut(x) !== isOut(y) : isOut(x) || isOut(y)))
    .filter(([x, y]) => !labels.some((other) => Math.hypot(other.x - x, other.y - y) < 0.4))
    .map((spot) => label("·", spot, 0.5));
  const edge = Math.max(
    MARGIN,
    -box[0],
    -box[1],
    ...[0, 1].map((at) => box[at] + box[at + 2] - grid.size),
  );
  const side = grid.size + 2 * edge;
  return { ...drawing, labels: [...labels, ...dots], box: [-edge, -edge, side, side] };
}
