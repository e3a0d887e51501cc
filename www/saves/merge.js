// Joins the work that several boards have done on one puzzle, cell by cell.
import { isSamePuzzle } from "../game/game.js";
import { LAYERS } from "../game/layers.js";

/** @import { Game } from "../game/game.js" */
/** @import { Save, Snapshot } from "./format.js" */

/** @typedef {(typeof LAYERS)[number]} Layer */

const PLAYED = LAYERS.filter(([name]) => name !== "solution");

/** @type {(game: Game, layer: Layer, cell: number) => any} */
const at = (game, [name, { holds }], cell) => game[name]?.[cell] ?? (holds === "text" ? "" : 0);

/**
 * The layers of a game, with each value from the first source if it is chosen, or else the second.
 * @param {[Game, Game]} sources
 * @param {(layer: Layer, cell: number) => boolean} isChosen
 */
function spliced([chosen, other], isChosen) {
  const used = PLAYED.filter(([name]) => chosen[name] ?? other[name]);
  /** @param {Layer} layer */
  const cellsOf = (layer) =>
    other.entries.map((_, cell) => at(isChosen(layer, cell) ? chosen : other, layer, cell));
  return Object.fromEntries(used.map((layer) => [layer[0], cellsOf(layer)]));
}

/**
 * What is stored, with the changes from `before` to `after`, if all three are of one puzzle.
 * @param {Snapshot} stored
 * @param {Snapshot} before
 * @param {Snapshot} after
 * @returns {Snapshot | undefined}
 */
export function merge(stored, before, after) {
  if (![before, after].every(({ game }) => isSamePuzzle(game, stored.game))) return undefined;
  const layers = spliced(
    [after.game, stored.game],
    (layer, cell) => at(after.game, layer, cell) !== at(before.game, layer, cell),
  );
  const { won } = (after.game.won === before.game.won ? stored : after).game;
  const hinted = [...new Set([stored, after].flatMap((each) => each.hinted ?? []))];
  return {
    ...after,
    game: { ...after.game, ...layers, won },
    seconds: Math.max(0, stored.seconds + after.seconds - before.seconds),
    hinted: hinted.length ? hinted : undefined,
  };
}

/**
 * Each cell's count of edits, with one more where two games differ.
 * @param {Save["edits"]} edits
 * @param {Game} before
 * @param {Game} after
 */
export const countEdits = (edits, before, after) =>
  after.entries.map((_, cell) => {
    const isEdited = PLAYED.some((layer) => at(before, layer, cell) !== at(after, layer, cell));
    return (edits?.[cell] ?? 0) + Number(isEdited);
  });

/**
 * What is stored, with the edits of an overwritten save that it lacks, if there are any.
 * @param {Save} stored
 * @param {Save} overwritten
 * @returns {Save | undefined}
 */
export function rescue(stored, overwritten) {
  const [kept, lost] = [stored.edits, overwritten.edits];
  if (!kept || !lost) return undefined;
  const isLost = lost.map((count, cell) => count > kept[cell]);
  if (!isLost.includes(true) || !isSamePuzzle(stored.game, overwritten.game)) return undefined;
  const layers = spliced([overwritten.game, stored.game], (_, cell) => isLost[cell]);
  return {
    ...stored,
    game: { ...stored.game, ...layers, won: overwritten.game.won },
    edits: kept.map((count, cell) => Math.max(count, lost[cell])),
  };
}
