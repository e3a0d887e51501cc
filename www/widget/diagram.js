// `view="diagram"`: a still figure for a post. It has no session, so nothing is rated or saved.
import { html, nothing } from "lit";
import { renderLegend } from "../board/grid/artwork.js";
import { gameScene, plainScene } from "../board/grid/scene.js";
import { renderStill } from "../board/grid/still.js";
import { drawNotes } from "../board/play/index.js";
import { addStyles } from "../board/shadow.js";
import { renderHeading } from "../board/status/heading.js";
import { renderStatus } from "../board/status/status.js";
import { solver } from "../engine/index.js";
import { inspectGame, loadRulesOf, viewOf } from "../game/view.js";
import { namesPlace } from "../messages/render.js";
import { drawingOf, isClassic } from "../rules/index.js";
import styles from "./diagram.css";

/** @import { BoardFrame, Figure } from "../board/frame.js" */
/** @import { Scene } from "../board/grid/scene.js" */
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
    return figureOf(board, game, scene);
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
  return figureOf(board, game, plainScene(viewOf(document, digits), digits, "entry"), stepper);
}

/**
 * @param {BoardFrame} board
 * @param {Game} game
 * @param {Scene} position
 * @param {Stepper} [stepper]
 * @returns {Figure}
 */
function figureOf(board, game, position, stepper) {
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
      const drawing = drawingOf(game.document);
      const digits = cells.map(({ digit }) => digit);
      const scene = stepper?.draw(plainScene(view, digits, "entry")) ?? position;
      const status = stepper?.status();
      // The author's words stand for the whole step. Each link of a chain keeps its own.
      const isCaptioned = !stepper?.isFollowing && board.querySelector(":scope > [slot=caption]");
      const isLabelled = Boolean(!status || isCaptioned) || namesPlace(status?.details ?? []);
      const shown = status && isCaptioned ? { ...status, details: [] } : status;
      return html`<figure class="diagram" tabindex="-1" @keydown=${press}>
        ${renderHeading(game, t)}${renderStill(scene, drawing, isLabelled, t)}
        <div class="panel">
          ${shown ? renderStatus(shown, undefined, t) : nothing}
          <div class="caption" ?hidden=${!isCaptioned}><slot name="caption" @slotchange=${() => board.requestUpdate()}></slot></div>
          ${stepper?.controls(t)}
          ${isClassic(game.document) ? nothing : renderLegend(drawing, t)}
        </div>
      </figure>`;
    },
  };
}
