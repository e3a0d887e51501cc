import { isCancellation, messageOf } from "../../engine/errors.js";
import { say } from "../../messages/index.js";
import { everydayScene } from "../scene.js";

/** @import { Session } from "../../game/session.js" */
/** @import { Activity } from "../activity.js" */

/** A request that lasts this long gets a Cancel button. */
const SLOW_MS = 400;

/**
 * Asks the solver for something while the board says so. Cancel, Escape or any edit drops the
 * request, and then, as after a failure, there is no answer.
 * @template Answer
 * @param {Session} session
 * @param {(signal: AbortSignal) => Promise<Answer>} ask
 */
export async function request(session, ask) {
  const running = new AbortController();
  let isSlow = false;
  const timer = setTimeout(() => {
    isSlow = true;
    session.update();
  }, SLOW_MS);
  const cancel = { label: say("cancel"), take: () => session.setActivity() };
  /** @type {Activity} */
  const waiting = {
    status: () => ({
      headline: say("thinking"),
      tone: isSlow ? "calm" : "busy",
      offers: isSlow ? [cancel] : [],
    }),
    scene: () => everydayScene(session),
    close: () => running.abort(),
  };
  session.setActivity(waiting);
  try {
    const answer = await ask(running.signal);
    session.setActivity();
    return answer;
  } catch (error) {
    if (isCancellation(error)) return undefined;
    session.setActivity();
    session.refuse(messageOf(error));
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}
