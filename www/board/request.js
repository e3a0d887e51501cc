import { isCancellation, messageOf } from "../engine/errors.js";
import { say } from "../messages/index.js";
import { everydayScene } from "./status/scene.js";

/** @import { Message } from "#wasm" */
/** @import { Session } from "../game/session.js" */
/** @import { Activity } from "./activities/activity.js" */

/** A request that lasts this long gets a Cancel button. */
const SLOW_MS = 400;

/**
 * Asks the solver for something while the board says so. Cancel, Escape or any edit drops the
 * request, and then, as after a failure, there is no answer.
 * @template Answer
 * @param {Session} session
 * @param {(signal: AbortSignal, report: (progress: Message) => void) => Promise<Answer>} ask
 */
export async function request(session, ask) {
  const running = new AbortController();
  let isSlow = false;
  const timer = setTimeout(() => {
    isSlow = true;
    session.update();
  }, SLOW_MS);
  /** @type {Message[]} */
  let progress = [];
  /** @param {Message} message */
  const report = (message) => {
    progress = [message];
    if (isSlow) session.update();
  };
  const cancel = { label: say("cancel"), take: () => session.setActivity() };
  /** @type {Activity} */
  const waiting = {
    showsNotes: true,
    status: () => ({
      headline: say("thinking"),
      tone: isSlow ? "calm" : "busy",
      details: isSlow ? progress : [],
      isQuiet: isSlow && progress.length > 0,
      offers: isSlow ? [cancel] : [],
    }),
    scene: () => everydayScene(session),
    close: () => running.abort(),
  };
  session.setActivity(waiting);
  try {
    const answer = await ask(running.signal, report);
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
