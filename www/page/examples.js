import "#wasm/variants";
import { html } from "lit";
import { gameOf } from "../game/game.js";
import { readPuzzles } from "../game/opening.js";
import { inspectGame } from "../game/view.js";
import { drawingOf } from "../rules/index.js";
import examples from "./examples.json";
import { thumbnail } from "./form-controls.js";

/** @import { Shell } from "./shell.js" */

/** @param {Shell} shell */
export function openExamples(shell) {
  const names = /** @type {(keyof typeof examples)[]} */ (Object.keys(examples));
  const items = names.map((name) => {
    const game = gameOf(readPuzzles(JSON.stringify(examples[name])).puzzles[0], "enter");
    const open = () => {
      shell.close();
      shell.session.edit({ type: "open", game });
    };
    const { givens, symbols } = inspectGame(game);
    return { name, open, picture: () => thumbnail(drawingOf(game.document, symbols), givens) };
  });
  shell.open({
    title: "examples_title",
    body: (t) =>
      html`<div class="list">${items.map(
        ({ name, open, picture }) => html`
        <button @click=${open}>
          ${picture()}<span>${t(`example_${name}`)}<small>${t(`example_${name}_note`)}</small></span>
        </button>`,
      )}</div>`,
  });
}
