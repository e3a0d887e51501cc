// A hint leads to the next digit, or a part of the way where that is long. Each step takes three
// presses: where to look, why, and then the step itself.
import { filledIn, isBlank } from "../../game/game.js";
import { answerOf } from "../../game/judging.js";
import { revealCell } from "../../game/solving.js";
import { say } from "../../messages/index.js";
import { gameScene, tint, tintWrong } from "../grid/scene.js";
import { takeOutOffer } from "../status/own-digits.js";
import { pencilledFor } from "../steps/picture.js";
import { after, askForSteps, workOf } from "../steps/position.js";
import { Stepper } from "../steps/stepper.js";
import { uniqueness } from "../steps/uniqueness.js";

/** @import { Hint } from "#wasm" */
/** @import { Game } from "../../game/game.js" */
/** @import { Session } from "../../game/session.js" */
/** @import { Translate } from "../../messages/index.js" */
/** @import { Activity } from "./activity.js" */
/** @import { Status } from "../status/status.js" */

/** @typedef {{ hint: Hint, index: number, allowsUniqueness: boolean }} Route */

/** The way on from each game that a hint's step led to. @type {WeakMap<Game, Route>} */
const routes = new WeakMap();

/**
 * What the Hint button does: starts a hint, or takes the current one further.
 * @param {Session} session
 * @param {boolean} mayReveal Whether a cell may be revealed where logic ends.
 */
export async function pressHint(session, mayReveal) {
  const { activity, game, view } = session;
  if (activity instanceof StepHint) return activity.advance();
  if (isBlank(game.document) || view.flaws.length) {
    return session.tell(say(view.flaws.length ? "mend_first" : "hint_needs_puzzle"));
  }
  const [route, allowsUniqueness] = [routes.get(game), uniqueness.isAllowed];
  if (route?.allowsUniqueness === allowsUniqueness) {
    return session.setActivity(new StepHint(session, route));
  }
  const hint = await askForSteps(session, "hint", workOf(game, filledIn(game)));
  if (!hint || showRemark(session, hint, mayReveal)) return;
  session.setMode("play");
  session.setActivity(new StepHint(session, { hint, index: 0, allowsUniqueness }));
}

/** @implements {Activity} */
class StepHint {
  showsNotes = true;
  #session;
  #route;
  #candidates;
  #stepper;
  #isExplained = false;
  /** The key takes the pad's place, until the player picks a cell to write in. */
  #wantsPad = false;

  /**
   * @param {Session} session
   * @param {Route} route
   */
  constructor(session, route) {
    const { steps, candidates } = route.hint;
    const earlier = steps.slice(0, route.index);
    this.#session = session;
    this.#route = route;
    this.#candidates = after({ entries: [], candidates }, earlier, session.view).candidates;
    this.#stepper = new Stepper(steps[route.index], this.#candidates, () => session.update());
  }

  advance() {
    const session = this.#session;
    const { place, remove } = this.#stepper.step;
    if (!this.#isExplained) {
      [this.#isExplained, this.#wantsPad] = [true, false];
      session.noteHint(this.#stepper.step.technique);
      return session.update();
    }
    session.edit({ type: "step", place, remove });
    session.setActivity();
    session.select((place[0] ?? remove[0]).cell);
    if (session.view.finished) return;
    if (place.length) return session.tell(say("hint_placed", { digit: { digit: place[0].digit } }));
    const [index, count] = [this.#route.index + 1, this.#route.hint.steps.length];
    const done = say("hint_removed", { count: remove.length });
    if (index === count) return session.tell(done, say("hint_next_part"));
    routes.set(session.game, { ...this.#route, index });
    session.tell(done, say("hint_goes_on", { number: index + 1, count }));
  }

  /** @returns {Status} */
  status() {
    const { index, hint } = this.#route;
    const count = hint.steps.length;
    const note = count > 1 ? say("hint_step_of", { number: index + 1, count }) : undefined;
    const label = say(this.#isExplained ? "hint_apply" : "hint_why");
    const onward = { label, take: () => this.advance() };
    if (this.#isExplained) {
      return {
        ...this.#stepper.status(this.#session.host.openLesson),
        note,
        onward,
        maySpread: !this.#wantsPad,
      };
    }
    const details = [this.#stepper.step.look];
    if (!index && !hint.steps.at(-1)?.place.length) details.unshift(hint.message);
    if (this.#session.view.caveat) details.push(say("steps_as_read"));
    return { headline: say("hint_look"), note, details, onward };
  }

  scene() {
    const { game, view, pointing } = this.#session;
    const { step } = this.#stepper;
    const { area, place, proof } = step;
    const scene = gameScene(game, view);
    if (this.#isExplained) {
      return { ...this.#stepper.draw(scene), showsCursor: pointing && this.#wantsPad };
    }
    // There is nothing to look at in an elimination without the candidates.
    const pencilled = pencilledFor(step, this.#candidates);
    for (const cell of proof.length ? scene.cells.keys() : place.length ? [] : area) {
      scene.cells[cell].marks = pencilled[cell];
    }
    return { ...tint(scene, area, "area"), showsCursor: pointing };
  }

  /** @param {Translate} t */
  inPlaceOfPad(t) {
    const stepper = this.#stepper;
    const needsKey = this.#isExplained && stepper.showsCandidates && !stepper.step.place.length;
    return stepper.isFollowing || (needsKey && !this.#wantsPad) ? stepper.controls(t) : undefined;
  }

  pick() {
    this.#wantsPad = true;
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (this.#stepper.key(event)) return true;
    if (event.key.startsWith("Arrow")) this.pick();
    return false;
  }
}

/**
 * Shows an answer that has no step, such as a wrong digit of the player's or the end of the
 * techniques. Returns whether it was one.
 * @param {Session} session
 * @param {Hint} hint
 * @param {boolean} mayReveal
 */
export function showRemark(session, { kind, message, cells }, mayReveal) {
  if (kind === "step") return false;
  if (kind !== "mistake" && kind !== "struck" && kind !== "stuck") {
    session.tell(message);
    return true;
  }
  const isFault = kind !== "stuck";
  const reveal = { label: say("hint_reveal"), take: () => revealCell(session, cells[0]) };
  /** @param {import("../grid/scene.js").Scene} scene */
  const mark = (scene) => (isFault ? tintWrong(scene, cells) : tint(scene, cells, "target"));
  session.setMode("play");
  session.setActivity({
    showsNotes: true,
    status: () => ({
      tone: isFault ? "bad" : "calm",
      headline: say(`hint_on_${kind}`),
      details: [message],
      offers: isFault
        ? [takeOutOffer(session, cells)]
        : mayReveal && answerOf(session)
          ? [reveal]
          : [],
    }),
    scene: () => ({
      ...mark(gameScene(session.game, session.view)),
      showsCursor: session.pointing,
    }),
  });
  return true;
}
