// A puzzle of each kind, to try.
import "#wasm";
import { html } from "lit";
import { gameOf } from "../../game/game.js";
import { readPuzzles } from "../../game/opening.js";
import { inspectGame } from "../../game/view.js";
import { drawingOf } from "../../rules/index.js";
import { folded, thumbnail } from "../forms/controls.js";
import examples from "./examples.json";

/** @import { Game } from "../../game/game.js" */
/** @import { Translate } from "../../messages/index.js" */

const ITEMS = /** @type {(keyof typeof examples)[]} */ (Object.keys(examples)).map((name) => {
  const [puzzle] = readPuzzles(JSON.stringify(examples[name])).puzzles;
  return { name, puzzle, view: inspectGame(gameOf(puzzle, "enter")) };
});

/**
 * @param {(game: Game) => void} open
 * @param {Translate} t
 */
export function renderExamples(open, t) {
  const buttons = ITEMS.map(
    ({ name, puzzle, view }) => html`<button @click=${() => open(gameOf(puzzle, "enter"))}>
      ${thumbnail(drawingOf(puzzle.document), view.givens)}
      <span>${t(`example_${name}`)}<small>${t(`example_${name}_note`)}</small></span>
    </button>`,
  );
  return html`<div class="ruled">${folded(t("examples_title"), html`<div class="list">${buttons}</div>`)}</div>`;
}
