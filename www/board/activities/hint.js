// A hint in three presses: where to look, why, and then the step itself.
import { solver } from "../../engine/index.js";
import { filledIn, isBlank } from "../../game/game.js";
import { revealCell } from "../../game/solving.js";
import { say } from "../../messages/index.js";
import { showLostMarks, takeOutOffer } from "../own-digits.js";
import { gameScene, tint } from "../scene.js";
import { drawStep } from "../step-scene.js";
import { request } from "./request.js";

/** @import { Hint, DrawnStep } from "#wasm" */
/** @import { Session } from "../../game/session.js" */
/** @import { Activity } from "../activity.js" */

const TIMEOUT_SECONDS = 60;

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
  if (showLostMarks(session)) return;
  const entries = filledIn(game);
  const options = { entries, removed: game.removed, timeout: TIMEOUT_SECONDS };
  const hint = await request(session, (signal) =>
    solver.call("hint", [game.document, options], signal),
  );
  if (!hint) return;
  if (["step", "mistake", "stuck"].includes(hint.kind)) {
    session.setMode("play");
    session.setActivity(
      hint.steps[0] ? new StepHint(session, hint.steps[0]) : remark(session, hint, mayReveal),
    );
  } else session.tell(hint.message);
}

/** @implements {Activity} */
class StepHint {
  #session;
  #step;
  #isExplained = false;

  /**
   * @param {Session} session
   * @param {DrawnStep} step
   */
  constructor(session, step) {
    this.#session = session;
    this.#step = step;
  }

  advance() {
    const session = this.#session;
    const { place, remove } = this.#step;
    if (!this.#isExplained) {
      this.#isExplained = true;
      return session.update();
    }
    session.edit({ type: "step", place, remove });
    session.setActivity();
    session.select((place[0] ?? remove[0]).cell);
    const done = place.length
      ? say("hint_placed", { digit: { digit: place[0].digit } })
      : say("hint_removed", { count: remove.length });
    if (!session.view.finished) session.tell(done);
  }

  status() {
    const { name, look, why } = this.#step;
    const label = say(this.#isExplained ? "hint_apply" : "hint_why");
    return {
      headline: this.#isExplained ? name : say("hint_look"),
      details: [this.#isExplained ? why : look],
      onward: { label, take: () => this.advance() },
    };
  }

  scene() {
    const { game, view, pointing } = this.#session;
    const scene = tint(gameScene(game, view), this.#step.area, "area");
    return this.#isExplained
      ? drawStep(scene, this.#step, game.removed)
      : { ...scene, showsCursor: pointing };
  }
}

/**
 * A hint that is no step: a wrong digit of the player's, or the end of the techniques.
 * @param {Session} session
 * @param {Hint} hint
 * @param {boolean} mayReveal
 * @returns {Activity}
 */
function remark(session, { kind, message, cells }, mayReveal) {
  const isMistake = kind === "mistake";
  const reveal = { label: say("hint_reveal"), take: () => revealCell(session, cells[0]) };
  return {
    status: () => ({
      tone: isMistake ? "bad" : "calm",
      headline: say(isMistake ? "hint_on_mistake" : "hint_on_stuck"),
      details: isMistake || mayReveal ? [message] : [],
      offers: isMistake ? [takeOutOffer(session, cells)] : mayReveal ? [reveal] : [],
    }),
    scene: () => ({
      ...tint(gameScene(session.game, session.view), cells, isMistake ? "wrong" : "target"),
      showsCursor: session.pointing,
    }),
  };
}
