// Every step that applies in the player's position, grouped by technique and easiest first.
import { html, nothing } from "lit";
import { showRemark } from "../board/activities/hint.js";
import { gameScene } from "../board/grid/scene.js";
import { askForSteps, workOf } from "../board/steps/position.js";
import { Stepper } from "../board/steps/stepper.js";
import { ownDigits } from "../game/game.js";
import { say } from "../messages/index.js";
import { gridOf } from "../rules/common/grid.js";
import {
  moveByKey,
  renderBar,
  renderCaveat,
  renderItem,
  renderSwitch,
  showChosen,
} from "./step-list.js";

/** @import { Hint, DrawnStep as Step } from "#wasm" */
/** @import { Activity } from "../board/activities/activity.js" */
/** @import { Status } from "../board/status/status.js" */
/** @import { Code, Translate } from "../messages/index.js" */
/** @import { Stage } from "./step-list.js" */

/** An item names this many of its step's removals. */
const MOST_NAMED = 3;

/** @param {Stage} stage */
export async function openAllSteps(stage) {
  const { session } = stage;
  session.edit({ type: "hide-solution" });
  const found = await askForSteps(session, "steps", workOf(session.game, ownDigits(session.game)));
  if (found && !showRemark(session, found, true)) session.setActivity(new AllSteps(stage, found));
}

/** @implements {Activity} */
class AllSteps {
  #stage;
  #found;
  #index = 0;
  #stepper;

  /**
   * @param {Stage} stage
   * @param {Hint} found
   */
  constructor(stage, found) {
    this.#stage = stage;
    this.#found = found;
    this.#stepper = this.#prepare();
  }

  #prepare() {
    const { steps, candidates } = this.#found;
    return new Stepper(steps[this.#index], candidates, () => this.#stage.session.update());
  }

  get #place() {
    /** @param {number} index */
    const go = (index) => {
      this.#index = index;
      this.#stepper = this.#prepare();
      showChosen(this.#stage);
    };
    return { index: this.#index, last: this.#found.steps.length - 1, go };
  }

  /** @returns {Status} */
  status() {
    const { session } = this.#stage;
    const { place, remove } = this.#stepper.step;
    const take = () => {
      session.setMode("play");
      session.edit({ type: "step", place, remove });
      if (!session.view.finished) openAllSteps(this.#stage);
    };
    const onward = { label: say("hint_apply"), take };
    return { ...this.#stepper.status(session.host.openLesson), onward };
  }

  scene() {
    const { game, view } = this.#stage.session;
    return this.#stepper.draw(gameScene(game, view));
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    return this.#stepper.key(event) || moveByKey(event, this.#place);
  }

  /** @param {Translate} t */
  controls(t) {
    const { steps, message } = this.#found;
    const position = t("all_position", { number: this.#index + 1, count: steps.length });
    const techniques = [...new Set(steps.map(({ technique }) => technique))];
    return html`
      ${this.#stepper.isFollowing ? nothing : renderBar(this.#stage, this.#place, position, t)}
      ${this.#stepper.controls(t)}
      ${renderCaveat(this.#stage, t)}
      ${renderSwitch(this.#stage, "all", t)}
      <ol class="step-list" aria-label=${t("all_title")}>
        ${techniques.map((technique) => this.#renderGroup(technique, t))}
      </ol>
      <p class="detail list-note">${t(message)}</p>`;
  }

  /**
   * Only the chosen step's group is open.
   * @param {string} technique
   * @param {Translate} t
   */
  #renderGroup(technique, t) {
    const { steps } = this.#found;
    const { index, go } = this.#place;
    const members = [...steps.keys()].filter((at) => steps[at].technique === technique);
    const isOpen = members.includes(index);
    // Its steps may each go by the name of their own form.
    const name = /** @type {Code} */ (technique.replaceAll("-", "_"));
    /** @param {number} at */
    const item = (at) =>
      renderItem(
        { text: this.#effectOf(steps[at]), after: steps[at].rating.toFixed(1) },
        { isChosen: at === index },
        () => go(at),
      );
    return html`<li>
      <button aria-expanded=${isOpen} @click=${() => go(members[0])}>
        <span>${t(name)}</span><small>${t("walk_total", { count: members.length })}</small>
      </button>
      ${isOpen ? html`<ol>${members.map(item)}</ol>` : nothing}
    </li>`;
  }

  /**
   * As players write it: r1c2 = 5, or r1c2 ≠ 5.
   * @param {Step} step
   */
  #effectOf({ place, remove }) {
    const { game, view } = this.#stage.session;
    const grid = gridOf(game.document);
    const [changes, sign] = place.length ? [place, "="] : [remove, "≠"];
    const named = changes
      .slice(0, MOST_NAMED)
      .map(({ cell, digit }) => `${grid.name(cell)} ${sign} ${view.symbols[digit - 1]}`);
    return [...named, ...(changes.length > MOST_NAMED ? ["…"] : [])].join(", ");
  }
}
