// Every step from the givens to the solution, with the board following the one that is chosen.
import { html } from "lit";
import { request } from "../board/activities/request.js";
import { ICONS, iconButton } from "../board/icons.js";
import { plainScene, tint } from "../board/scene.js";
import { drawStep } from "../board/step-scene.js";
import { solver } from "../engine/index.js";
import { maskOf } from "../game/game.js";
import { viewOf } from "../game/view.js";
import { say } from "../messages/index.js";

/** @import { Message, DrawnStep } from "#wasm" */
/** @import { Activity } from "../board/activity.js" */
/** @import { Session } from "../game/session.js" */
/** @import { Translate } from "../messages/index.js" */
/** @import { Shell } from "./shell.js" */

const TIMEOUT_SECONDS = 120;

/** @param {Shell} shell */
export async function openWalkthrough({ session, board }) {
  const reply = await request(session, (signal) =>
    solver.call("walkthrough", [session.game.document, { timeout: TIMEOUT_SECONDS }], signal),
  );
  if (!reply) return;
  if (!reply.steps.length) return session.tell(reply.message);
  session.setActivity(new Walkthrough(session, board, reply.steps, reply.message));
}

/** @implements {Activity} */
class Walkthrough {
  /** The step on show. One past the last is the position that they all lead to. */
  #index = 0;

  /**
   * @param {Session} session
   * @param {HTMLElement} board
   * @param {DrawnStep[]} steps
   * @param {Message} ending
   */
  constructor(session, board, steps, ending) {
    this.session = session;
    this.board = board;
    this.steps = steps;
    this.ending = ending;
  }

  status() {
    const step = this.steps.at(this.#index);
    return { headline: step?.name ?? say("walk_end"), details: [step?.why ?? this.ending] };
  }

  scene() {
    const entries = this.session.view.givens.map(() => 0);
    const removed = [...entries];
    for (const { place, remove } of this.steps.slice(0, this.#index)) {
      for (const { cell, digit } of place) entries[cell] = digit;
      for (const { cell, digit } of remove) removed[cell] |= maskOf(digit);
    }
    const scene = plainScene(viewOf(this.session.game.document, entries), entries);
    const step = this.steps.at(this.#index);
    return step ? drawStep(tint(scene, step.area, "area"), step, removed) : scene;
  }

  /** @param {KeyboardEvent} event */
  key({ key }) {
    const [back, on] = [this.#index - 1, this.#index + 1];
    const to = {
      ArrowLeft: back,
      ArrowUp: back,
      ArrowRight: on,
      ArrowDown: on,
      Home: 0,
      End: this.steps.length,
    }[key];
    if (to !== undefined) this.#go(to);
    return to !== undefined;
  }

  /** @param {Translate} t */
  controls(t) {
    const index = this.#index;
    const count = this.steps.length;
    return html`
      <div class="walk-bar">
        ${iconButton(ICONS.previous, t("walk_previous"), () => this.#go(index - 1), { off: index === 0 })}
        <span>${index < count ? t("walk_position", { number: index + 1, count }) : t("walk_total", { count })}</span>
        ${iconButton(ICONS.next, t("walk_next"), () => this.#go(index + 1), { off: index === count })}
        <button @click=${() => this.session.setActivity()}>${t("done")}</button>
      </div>
      <ol class="walk-steps" aria-label=${t("walk_title")}>
        ${this.steps.map(
          (step, at) => html`<li>
            <button aria-pressed=${at === index} tabindex=${at === Math.min(index, count - 1) ? 0 : -1} @click=${() => this.#go(at)}>
              <small>${at + 1}</small><span>${t(step.name)}</span><small>${step.rating.toFixed(1)}</small>
            </button>
          </li>`,
        )}
      </ol>`;
  }

  /** @param {number} index */
  #go(index) {
    this.#index = Math.max(0, Math.min(index, this.steps.length));
    this.session.update();
    const list = this.board.shadowRoot?.querySelector(".walk-steps");
    const item = /** @type {HTMLElement | undefined} */ (list?.children[this.#index]);
    // Only the list scrolls: scrollIntoView would move the page too, and the board with it.
    if (list && item) list.scrollTop = item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
  }
}
