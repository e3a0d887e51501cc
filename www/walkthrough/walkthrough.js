// Every step from the player's position to the solution.
import { html, nothing } from "lit";
import { plainScene } from "../board/grid/scene.js";
import { after, askForSteps, workOf } from "../board/steps/position.js";
import { Stepper } from "../board/steps/stepper.js";
import { ownDigits } from "../game/game.js";
import { answerOf } from "../game/judging.js";
import { say } from "../messages/index.js";
import {
  moveByKey,
  renderBar,
  renderCaveat,
  renderItem,
  renderSwitch,
  showChosen,
} from "./step-list.js";

/** @import { Walkthrough as Walk } from "#wasm" */
/** @import { Activity } from "../board/activities/activity.js" */
/** @import { Offer, Status } from "../board/status/status.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Translate } from "../messages/index.js" */
/** @import { Stage } from "./step-list.js" */

/** @param {Game} game */
const hasMoves = (game) => [ownDigits(game), game.marks, game.removed].flat().some(Boolean);

/**
 * Starts where the player stands. If they have finished or gone wrong, it starts from the givens.
 * @param {Stage} stage
 */
export async function openWalkthrough(stage) {
  const { session } = stage;
  const { game } = session;
  if (!hasMoves(game)) return openFromGivens(stage);
  const entries = ownDigits(game);
  const walk = await askForSteps(session, "walkthrough", workOf(game, entries));
  if (!walk) return;
  if (walk.steps.length) return session.setActivity(new Walkthrough(stage, walk, entries, "mine"));
  const isOpen = await openFromGivens(stage, false);
  if (isOpen && !walk.solved) session.tell(walk.message, say("walk_from_givens_instead"));
}

/**
 * Returns whether it opened.
 * @param {Stage} stage
 * @param {boolean} [mayGoBack] Whether the player's position is one to go on from.
 */
async function openFromGivens(stage, mayGoBack = hasMoves(stage.session.game)) {
  const { session } = stage;
  const walk = await askForSteps(session, "walkthrough", {});
  const blank = session.game.entries.map(() => 0);
  if (walk?.steps.length) {
    session.setActivity(new Walkthrough(stage, walk, blank, mayGoBack ? "givens" : undefined));
  } else if (walk) session.tell(walk.message);
  return Boolean(walk?.steps.length);
}

/** @implements {Activity} */
class Walkthrough {
  #stage;
  #walk;
  #entries;
  #start;
  /** The step on show. One past the last is the position that they all lead to. */
  #index = 0;
  #shown;

  /**
   * @param {Stage} stage
   * @param {Walk} walk
   * @param {number[]} entries The player's digits that it starts from.
   * @param {"mine" | "givens"} [start] Where it starts, if there is a choice.
   */
  constructor(stage, walk, entries, start) {
    this.#stage = stage;
    this.#walk = walk;
    this.#entries = entries;
    this.#start = start;
    this.#shown = this.#prepare();
  }

  #prepare() {
    const { session } = this.#stage;
    const { steps, candidates } = this.#walk;
    const earlier = steps.slice(0, this.#index);
    const position = after({ entries: this.#entries, candidates }, earlier, session.view);
    const step = steps.at(this.#index);
    const stepper = step && new Stepper(step, position.candidates, () => session.update());
    return { entries: position.entries, stepper };
  }

  get #place() {
    /** @param {number} index */
    const go = (index) => {
      this.#index = index;
      this.#shown = this.#prepare();
      this.#stage.session.tell();
      showChosen(this.#stage);
    };
    return { index: this.#index, last: this.#walk.steps.length, go };
  }

  /** @returns {Status} */
  status() {
    const { stepper } = this.#shown;
    const ending = { headline: say("walk_end"), details: [this.#walk.message], offers: [] };
    const status = stepper?.status(this.#stage.session.host.openLesson) ?? ending;
    if (stepper?.isFollowing || !this.#stage.turnTo) return status;
    /** @type {Offer[]} */
    const offers = [...(status.offers ?? [])];
    if (stepper || !this.#walk.solved) {
      offers.push({ label: say("walk_play"), take: () => this.#playFromHere() });
    }
    if (this.#start && !this.#index) {
      const open = this.#start === "mine" ? openFromGivens : openWalkthrough;
      const label = say(this.#start === "mine" ? "walk_from_givens" : "walk_from_mine");
      offers.push({ label, take: () => open(this.#stage) });
    }
    return { ...status, offers };
  }

  /** Takes all the steps before the one on show, as one edit that can be undone. */
  #playFromHere() {
    const { session } = this.#stage;
    const earlier = this.#walk.steps.slice(0, this.#index);
    const place = earlier.flatMap((step) => step.place);
    const isOpen = (/** @type {number} */ cell) => !this.#shown.entries[cell];
    const remove = earlier.flatMap((step) => step.remove).filter(({ cell }) => isOpen(cell));
    // From the givens, it has shown none of the player's digits, and only right ones may stay.
    const [own, answer] = [ownDigits(session.game), answerOf(session)];
    const takeOut = [...own.keys()].filter(
      (cell) => own[cell] && own[cell] !== (this.#shown.entries[cell] || answer?.[cell]),
    );
    session.setMode("play");
    session.edit({ type: "step", place, remove, takeOut });
    session.setActivity();
  }

  scene() {
    const { entries, stepper } = this.#shown;
    const scene = plainScene(this.#stage.session.view, entries);
    scene.cells.forEach((cell, index) => {
      if (this.#entries[index]) cell.author = "entry";
    });
    return stepper?.draw(scene) ?? scene;
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const staysOpen = event.key === "Escape" && !this.#stage.turnTo;
    return this.#shown.stepper?.key(event) || moveByKey(event, this.#place) || staysOpen;
  }

  /** @param {Translate} t */
  controls(t) {
    const { stepper } = this.#shown;
    const place = this.#place;
    const { index, last: count } = place;
    const position =
      index < count ? t("walk_position", { number: index + 1, count }) : t("walk_total", { count });
    const items = this.#walk.steps.map((step, at) =>
      renderItem(
        { before: at + 1, text: t(step.name), after: step.rating.toFixed(1) },
        { isChosen: at === index, isTabStop: at === Math.min(index, count - 1) },
        () => place.go(at),
      ),
    );
    return html`
      ${stepper?.isFollowing ? nothing : renderBar(this.#stage, place, position, t)}
      ${stepper?.controls(t)}
      ${renderCaveat(this.#stage, t)}
      ${renderSwitch(this.#stage, "walk", t)}
      <ol class="step-list" aria-label=${t("walk_title")}>${items}</ol>`;
  }
}
