// Reads a picture onto the board.
import { html } from "lit";
import { choosePicture, reviews } from "../board/input/pictures.js";
import { addStyles } from "../board/shadow.js";
import { everydayScene } from "../board/status/scene.js";
import { isCancellation, messageOf } from "../engine/errors.js";
import { SolverThread } from "../engine/thread.js";
import { chosenBoard } from "../game/opening.js";
import { say } from "../messages/index.js";
import { markCorners } from "./corners.js";
import { checkFile, decode } from "./decode.js";
import { openGrid } from "./open.js";
import { Review } from "./review.js";
import styles from "./scan.css";

/** @import { Message } from "#wasm" */
/** @import { Session } from "../game/session.js" */
/** @import { Corners } from "./corners.js" */

/** The side of the straightened picture, in pixels: enough to read a cage's sum. */
const STRAIGHTENED = 864;
const STAGES = /** @type {const} */ (["scan_loading", "scan_opening", "scan_reading"]);
/** After these, the user may still point the grid out. */
const MISSES = ["no_grid", "no_digits", "bad_corners"];

addStyles(styles);

/**
 * Opens the puzzle in a picture. If there is none, the board keeps what it had.
 * @param {Session} session
 * @param {File} [file] With none, the cells that an earlier picture left in doubt are taken up.
 * @param {Corners} [corners] Where the user says that the grid is.
 */
export async function readPicture(session, file, corners, chosen = chosenBoard(session)) {
  if (!file) {
    if (!reviews.has(session.game.id)) reviews.set(session.game.id, new Review(session));
    return session.update();
  }
  const thread = new SolverThread("scan");
  const { signal, advance } = showProgress(session);
  /** @param {Corners} [start] */
  const adjust = (start) =>
    markCorners(session, file, start, (marked) => readPicture(session, file, marked, chosen));
  try {
    await checkFile(file, thread, signal);
    advance();
    const canvas = await decode(file);
    const { width, height } = canvas;
    const { data } = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")).getImageData(
      0,
      0,
      width,
      height,
    );
    advance();
    const options = { width, height, corners, straightened: STRAIGHTENED };
    const grids = await thread.call("scan", [new Uint8Array(data.buffer), options], signal);
    session.setActivity();
    openGrid(session, { grids, adjust, chosen }, 0);
  } catch (error) {
    if (signal.aborted || isCancellation(error)) return;
    const problem = messageOf(error);
    showProblem(session, problem, MISSES.includes(problem.code) && (() => adjust(corners)));
  } finally {
    // A worker's memory never shrinks, and a photo needs a lot.
    thread.stop();
  }
}

/**
 * Anything else that takes over the board, or any edit, cancels the reading.
 * @param {Session} session
 */
function showProgress(session) {
  const controller = new AbortController();
  let stage = 0;
  session.setActivity({
    status: () => ({
      headline: say(STAGES[stage]),
      details: [say("scan_private")],
      offers: [{ label: say("cancel"), take: () => session.setActivity() }],
      aside: (t) =>
        html`<progress class="scanning" aria-label=${t("scan_reading")} max=${STAGES.length + 1} value=${stage + 1}></progress>`,
    }),
    scene: () => everydayScene(session),
    close: () => controller.abort(),
  });
  const advance = () => {
    controller.signal.throwIfAborted();
    stage++;
    session.update();
  };
  return { signal: controller.signal, advance };
}

/**
 * @param {Session} session
 * @param {Message} headline
 * @param {false | (() => void)} adjust
 */
function showProblem(session, headline, adjust) {
  session.setActivity({
    status: () => ({
      tone: "bad",
      headline,
      details: adjust ? [say("scan_advice")] : [],
      offers: [
        ...(adjust ? [{ label: say("scan_mark_corners"), take: adjust }] : []),
        { label: say("scan_another"), take: () => choosePicture(session) },
        { label: say("cancel"), take: () => session.setActivity() },
      ],
    }),
    scene: () => everydayScene(session),
  });
}
