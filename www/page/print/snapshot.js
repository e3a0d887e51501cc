// Whatever the board shows, as a picture: digits, marks, colours, a diagnosis or a step.
import { html } from "lit";
import { BoardFrame } from "../../board/frame.js";
import { renderStill } from "../../board/grid/still.js";
import { ShadowElement } from "../../board/shadow.js";
import { shownScene } from "../../board/shown.js";
import { namesPlace } from "../../messages/render.js";
import { LAYER, label } from "../../rules/common/shapes.js";
import { drawingOf } from "../../rules/index.js";
import { withEdge } from "./picture.js";
import { Tracing } from "./tracing.js";

/** @import { Session } from "../../game/session.js" */
/** @import { Translate } from "../../messages/index.js" */
/** @import { Picture } from "./picture.js" */

/** Lines on the board are so many pixels wide, so this sets their weight in the picture. */
const CELL_PX = 48;
const ON_WHITE = "--paper:#fff;--ink:#000;--accent:#1556b8;--bad:#b3201b;--gutter:0px";
/** The margin for the numbers of the rows and columns, in cells. */
const MARGIN = 0.4;

/** A board out of sight, of the same size and colours on any screen. */
class Easel extends ShadowElement {
  static styles = BoardFrame.styles;
  /** @type {unknown} */
  grid;

  render() {
    return html`<div class="board light" .style=${ON_WHITE}>${this.grid}</div>`;
  }
}
customElements.define("shudu-easel", Easel);

/**
 * @param {Session} session
 * @param {Translate} t
 * @returns {Promise<Picture>}
 */
export async function snapshot(session, t) {
  const scene = shownScene(session);
  const drawing = scene.drawing ?? drawingOf(session.game.document);
  const easel = new Easel();
  easel.grid = renderStill(scene, { ...drawing, figures: [], labels: [] }, false, t);
  easel.style.cssText = `position:fixed;right:200%;max-width:none;width:${drawing.box[2] * CELL_PX}px`;
  document.body.append(easel);
  easel.requestUpdate();
  await easel.updateComplete;
  const { under, over, labels } = new Tracing(easel.renderRoot, drawing.grid.width);
  easel.remove();
  const figures = drawing.figures.filter(({ path }) => path);
  const picture = {
    drawing,
    box: withEdge(drawing.box),
    figures: [
      ...figures.filter(({ layer }) => layer < LAYER.ruling),
      ...under,
      ...figures.filter(({ layer }) => layer >= LAYER.ruling),
      ...over,
    ],
    labels: [...drawing.labels, ...labels],
  };
  return namesPlace(session.activity?.status().details ?? []) ? numbered(picture) : picture;
}

/**
 * With the numbers that a sentence's "r3c4" counts by.
 * @param {Picture} picture
 * @returns {Picture}
 */
function numbered(picture) {
  const [x, y, width, height] = picture.box;
  /** @type {(count: number, at: (middle: number) => number[]) => Picture["labels"]} */
  const numbers = (count, at) =>
    Array.from({ length: count }, (_, index) => label(`${index + 1}`, at(index + 0.5), 0.26, 400));
  const { grid } = picture.drawing;
  const labels = [
    ...picture.labels,
    ...numbers(grid.width, (middle) => [middle, y - MARGIN / 3]),
    ...numbers(grid.height, (middle) => [x - MARGIN / 3, middle]),
  ];
  return { ...picture, labels, box: [x - MARGIN, y - MARGIN, width + MARGIN, height + MARGIN] };
}
