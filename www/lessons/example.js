// A step on show on a lesson's board.
import { html } from "lit";
import { plainScene } from "../board/grid/scene.js";
import { Stepper } from "../board/steps/stepper.js";

/** @import { DrawnStep as Step, Practice } from "#wasm" */
/** @import { Activity } from "../board/activities/activity.js" */
/** @import { Offer, Status } from "../board/status/status.js" */
/** @import { Session } from "../game/session.js" */

/**
 * @param {Session} session
 * @param {Practice} practice
 * @param {Step} step
 * @param {Pick<Status, "headline" | "tone"> & { onward?: Offer }} heading
 * @returns {Activity}
 */
export function example(session, { entries, candidates }, step, heading) {
  const stepper = new Stepper(step, candidates, () => session.update());
  return {
    status: () => ({ ...stepper.status(), ...(stepper.isFollowing ? {} : heading) }),
    scene: () => stepper.draw(plainScene(session.view, entries)),
    controls: (t) => html`${stepper.controls(t)}`,
    key: (event) => stepper.key(event),
  };
}
