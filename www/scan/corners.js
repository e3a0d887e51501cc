// Lets the user drag four handles onto the grid's corners.
import { html } from "lit";
import { everydayScene } from "../board/status/scene.js";
import { messageOf } from "../engine/errors.js";
import { say } from "../messages/index.js";
import { decode } from "./decode.js";

/** @import { Session } from "../game/session.js" */
/** @import { Translate } from "../messages/index.js" */

/** @typedef {[x: number, y: number][]} Corners In the decoded picture's pixels. */

/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** How far an arrow key moves a handle, as a share of the picture's longer side. */
const KEY_STEP = 0.008;

/**
 * @param {Session} session
 * @param {File} file
 * @param {Corners | undefined} start
 * @param {(corners: Corners) => void} use
 */
export async function markCorners(session, file, start, use) {
  const canvas = await decode(file).catch((error) => session.refuse(messageOf(error)));
  if (!canvas) return;
  const { width, height } = canvas;
  /** @type {(x: number, y: number) => Corners[0]} */
  const within = (x, y) => [Math.max(0, Math.min(x, width)), Math.max(0, Math.min(y, height))];
  const corners = (start ?? middleSquare(width, height)).map(([x, y]) => within(x, y));
  /** Where in the handle it was taken hold of, so that a finger need not hide the corner. */
  let grip = [0, 0];

  /** @type {(index: number, x: number, y: number) => void} */
  const move = (index, x, y) => {
    corners[index] = within(x, y);
    session.update();
  };
  /** @type {(event: PointerEvent, index: number) => void} */
  const drag = (event, index) => {
    const handle = /** @type {Element} */ (event.currentTarget);
    const box = canvas.getBoundingClientRect();
    const [x, y] = [event.clientX - box.x, event.clientY - box.y].map(
      (at) => (at * width) / box.width,
    );
    if (event.type === "pointerdown") {
      handle.setPointerCapture(event.pointerId);
      grip = [x - corners[index][0], y - corners[index][1]];
    } else if (handle.hasPointerCapture(event.pointerId)) move(index, x - grip[0], y - grip[1]);
  };
  /** @type {(event: KeyboardEvent, index: number) => void} */
  const press = (event, index) => {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    event.stopPropagation();
    const step = KEY_STEP * Math.max(width, height) * (event.shiftKey ? 5 : 1);
    move(index, corners[index][0] + way[0] * step, corners[index][1] + way[1] * step);
  };
  /** @type {(index: number, t: Translate) => unknown} */
  const handle = (
    index,
    t,
  ) => html`<button class="handle" aria-label=${t("scan_corner", { number: index + 1 })}
    .style=${`left:${(100 * corners[index][0]) / width}%;top:${(100 * corners[index][1]) / height}%`}
    @pointerdown=${(/** @type {PointerEvent} */ event) => drag(event, index)}
    @pointermove=${(/** @type {PointerEvent} */ event) => drag(event, index)}
    @keydown=${(/** @type {KeyboardEvent} */ event) => press(event, index)}></button>`;

  session.setActivity({
    status: () => ({ headline: say("scan_drag"), details: [say("scan_drag_note")] }),
    scene: () => everydayScene(session),
    cover: (t) => html`<div class="viewport framing">
      <div .style=${`width:${Math.min(100, (100 * width) / height)}%`}>
        ${canvas}
        <svg viewBox="0 0 ${width} ${height}" aria-hidden="true"><polygon points=${corners.join(" ")} /></svg>
        ${corners.map((_, index) => handle(index, t))}
      </div>
    </div>`,
    controls: (t) => html`<div class="actions">
      <button class="main" part="button" @click=${() => use(corners)}>${t("scan_read_here")}</button>
      <button part="button" @click=${() => session.setActivity()}>${t("cancel")}</button>
    </div>`,
  });
}

/**
 * @param {number} width
 * @param {number} height
 */
function middleSquare(width, height) {
  const half = 0.35 * Math.min(width, height);
  const [left, right] = [width / 2 - half, width / 2 + half];
  const [top, bottom] = [height / 2 - half, height / 2 + half];
  // biome-ignore format: pairs
  return [[left, top], [right, top], [right, bottom], [left, bottom]];
}
