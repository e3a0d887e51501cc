// Draws the player's corner marks, colours and highlighted digit on a scene, and says them aloud.
import { html, nothing } from "lit";
import { maskOf, peersOf } from "../../game/game.js";
import { colourOfMark } from "../../game/notes.js";
import { say } from "../../messages/index.js";
import { COLOURS, nameOfColour } from "./colours.js";

/** @import { CellScene, Scene } from "../grid/scene.js" */
/** @import { Session } from "../../game/session.js" */

/** Four corners, and the middle of each side. Any more share the last place. */
const CORNER_PLACES = 8;

/**
 * @param {number} mask
 * @param {number} most
 */
const membersOf = (mask, most) =>
  Array.from({ length: most }, (_, index) => index + 1).filter((each) => mask & maskOf(each));

/**
 * @param {Scene} scene
 * @param {Pick<Session, "game" | "view"> & { tools: { highlight?: number } }} session
 */
export function drawNotes(scene, { game, tools, view }) {
  scene.cells.forEach((cell, index) => {
    // A step's own marks keep their places and their colours, for its arrows and its key.
    const isInStep = scene.picture?.marks.some((mark) => mark.cell === index);
    const corners = cell.digit || isInStep ? 0 : (game.corners?.[index] ?? 0);
    const colours = membersOf(game.colours?.[index] ?? 0, COLOURS.length);
    cell.spoken = [];
    if (tools.highlight && !scene.picture)
      highlight(cell, tools.highlight, corners, view.candidates[index]);
    if (corners) {
      const digits = membersOf(corners, view.size).map((digit) => ({ digit }));
      cell.spoken.push(say("cell_corners", { digits }));
      cell.tints.add("has-corners");
    }
    if (colours.length) cell.spoken.push(say("cell_colours", { names: colours.map(nameOfColour) }));
    for (const digit of cell.digit || isInStep ? [] : membersOf(cell.marks | corners, view.size)) {
      const colour = colourOfMark(game.markColours?.[index], digit);
      if (!colour) continue;
      cell.roles[digit] = `colour-${colour}`;
      cell.spoken.push(say("cell_mark_colour", { digit: { digit }, name: nameOfColour(colour) }));
    }
    cell.extra = html`${renderColours(colours)}${corners ? renderCorners(scene, index, corners) : nothing}`;
  });
}

/**
 * Lights a cell that holds the digit or has its mark. With no pencil marks, the rules decide.
 * @param {CellScene} cell
 * @param {number} digit
 * @param {number} corners
 * @param {number} candidates
 */
function highlight(cell, digit, corners, candidates) {
  cell.roles = { [digit]: "same" };
  cell.tints.delete("same");
  cell.tints.delete("peer");
  if (cell.digit === digit) cell.tints.add("same");
  else if (!cell.digit && ((cell.marks || candidates) | corners) & maskOf(digit)) {
    cell.tints.add("lit");
    cell.spoken?.push(say("cell_lit", { digit: { digit } }));
  }
}

/** @param {number[]} colours */
const renderColours = (colours) =>
  colours.length
    ? html`<span class="paint">${colours.map((colour) => html`<b class="colour-${colour}"></b>`)}</span>`
    : nothing;

/**
 * Corner marks go round the edge, and the cell's pencil marks move to the middle to make room.
 * Both are drawn from an attribute, so that a cell's text is only ever its digit.
 * @param {Scene} scene
 * @param {number} index
 * @param {number} corners
 */
function renderCorners({ cells, view }, index, corners) {
  const { marks, roles } = cells[index];
  const seen = [...peersOf(index, view)].map((peer) => cells[peer].digit);
  /** @param {number} digit */
  const mark = (digit) =>
    html`<i class="${roles[digit] ?? ""} ${seen.includes(digit) ? "stale" : ""}" data-mark=${view.symbols[digit - 1]}></i>`;
  const [round, middle] = [corners, marks].map((mask) => membersOf(mask, view.size).map(mark));
  const places = [...round.slice(0, CORNER_PLACES - 1), round.slice(CORNER_PLACES - 1)];
  return html`<span class="corners" aria-hidden="true">${places.map((each) => html`<span>${each}</span>`)}</span><span
    class="centre" aria-hidden="true" .style=${`--count:${middle.length}`}>${middle}</span>`;
}
