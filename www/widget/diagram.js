// `view="diagram"`: a still figure for a post. It has no session, so nothing is rated or saved.
import { html, nothing } from "lit";
import { renderLegend } from "../board/artwork.js";
import { renderHeading } from "../board/heading.js";
import { gameScene, plainScene } from "../board/scene.js";
import { addStyles } from "../board/shadow.js";
import { renderStatus } from "../board/status.js";
import { renderStill } from "../board/still.js";
import { solver } from "../engine/index.js";
import { inspectGame, loadRulesOf, viewOf } from "../game/view.js";
import { namesPlace } from "../messages/render.js";
import { drawNotes } from "../play/index.js";
import { drawingOf, isClassic } from "../rules/index.js";
import styles from "./diagram.css";

/** @import { BoardFrame, Figure } from "../board/frame.js" */
/** @import { Scene } from "../board/scene.js" */
/** @import { Stepper } from "../board/steps/stepper.js" */
/** @import { Game } from "../game/game.js" */

const TIMEOUT_SECONDS = 30;

addStyles(styles);

/**
 * @param {BoardFrame} board
 * @param {Game} game
 * @param {string} name The step to show, if any.
 * @returns {Promise<Figure>}
 */
export async function diagramOf(board, game, name) {
  const { document, entries, marks } = game;
  if (!name) {
    await loadRulesOf(document);
    const view = inspectGame(game);
    // A puzzle that was set as pencil marks shows them in Enter mode.
    const scene = gameScene({ ...game, mode: marks.some(Boolean) ? "play" : "enter" }, view);
    drawNotes(scene, { game, view, tools: {} });
    return figureOf(game, scene);
  }
  const [{ Stepper }, { step, digits, candidates }] = await Promise.all([
    import("../board/steps/stepper.js"),
    solver.call("diagram", [document, { entries, marks, step: name, timeout: TIMEOUT_SECONDS }]),
  ]);
  const stepper = new Stepper(step, candidates, async () => {
    board.requestUpdate();
    await board.updateComplete;
    // The button that was pressed may have gone, and the arrow keys should still work.
    const figure = /** @type {HTMLElement | null} */ (board.renderRoot.querySelector(".diagram"));
    if (!board.renderRoot.activeElement) figure?.focus({ preventScroll: true });
  });
  return figureOf(game, plainScene(viewOf(document, digits), digits, "entry"), stepper);
}

/**
 * @param {Game} game
 * @param {Scene} position
 * @param {Stepper} [stepper]
 * @returns {Figure}
 */
function figureOf(game, position, stepper) {
  const { view, cells } = position;
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    if (!stepper?.key(event)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  return {
    symbols: view.symbols,
    render(t) {
      const drawing = drawingOf(game.document, view.symbols);
      const digits = cells.map(({ digit }) => digit);
      const scene = stepper?.draw(plainScene(view, digits, "entry")) ?? position;
      const status = stepper?.status();
      const isLabelled = !status || namesPlace(status.details ?? []);
      return html`<figure class="diagram" tabindex="-1" @keydown=${press}>
        ${renderHeading(game, t)}${renderStill(scene, drawing, isLabelled, t)}
        <div class="panel">
          ${status ? renderStatus(status, undefined, t) : nothing}${stepper?.controls(t)}
          ${isClassic(game.document) ? nothing : renderLegend(drawing, t)}
        </div>
      </figure>`;
    },
  };
}
