// Puts a technique's worked example, or a position to practise it on, on a board.
import { SHOW } from "../board/frame.js";
import { addStyles } from "../board/shadow.js";
import { isCancellation, messageOf } from "../engine/errors.js";
import { emptyDocument, newGame } from "../game/game.js";
import { Session } from "../game/session.js";
import { loadRulesOf } from "../game/view.js";
import { say } from "../messages/index.js";
import { loadDrawings } from "../rules/index.js";
import styles from "./board.css";
import { example } from "./example.js";
import { Exercise } from "./exercise.js";

/** @import { Practice } from "#wasm" */
/** @import { Activity } from "../board/activities/activity.js" */
/** @import { BoardFrame } from "../board/frame.js" */
/** @import { SolverThread } from "../engine/thread.js" */

/** @typedef {(signal: AbortSignal) => Promise<Practice>} Finder */

const TIMEOUT_SECONDS = 60;
export const POWERS = { enter: false, solve: false, hint: false };

addStyles(styles);

export class Teacher {
  #board;
  #technique;
  #onFound;
  #thread;
  #loading = new AbortController();

  /**
   * @param {BoardFrame} board
   * @param {string} technique
   * @param {SolverThread} thread
   * @param {() => void} [onFound] The learner has answered an exercise rightly.
   */
  constructor(board, technique, thread, onFound) {
    this.#board = board;
    this.#technique = technique;
    this.#thread = thread;
    this.#onFound = onFound;
  }

  showExample() {
    return this.#show(this.#finder(), (session, practice) =>
      example(session, practice, practice.steps[0], { headline: say("lesson_example") }),
    );
  }

  /**
   * @param {Finder} [find] By default, a new position at random.
   * @returns {Promise<void>}
   */
  setExercise(find = this.#finder(Math.floor(Math.random() * 2 ** 32))) {
    const outcomes = { another: () => this.setExercise(), found: this.#onFound };
    return this.#show(find, (session, practice) => new Exercise(session, practice, outcomes));
  }

  stop() {
    this.#loading.abort();
  }

  /**
   * @param {number} [seed] None gives the lesson's own position.
   * @returns {Finder}
   */
  #finder(seed) {
    const options = { technique: this.#technique, seed, timeout: TIMEOUT_SECONDS };
    return (signal) => this.#thread.call("practice", [options], signal);
  }

  /**
   * @param {Finder} find
   * @param {(session: Session, practice: Practice) => Activity} activityOf
   */
  async #show(find, activityOf) {
    this.#loading.abort();
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    const blank = new Session(newGame(emptyDocument(9), "enter"));
    this.#board[SHOW]({ standIn: { session: blank, powers: POWERS } });
    try {
      const practice = await find(signal);
      await Promise.all([loadRulesOf(practice.document), loadDrawings()]);
      signal.throwIfAborted();
      const session = new Session(newGame(practice.document, "enter"));
      this.#board[SHOW]({ session, powers: POWERS });
      // Nothing here shows a verdict or a rating.
      session.analysis.cancel();
      session.setActivity(activityOf(session, practice));
    } catch (error) {
      if (isCancellation(error) || signal.aborted) return;
      const problem = messageOf(error);
      this.#board[SHOW](
        problem.code === "technique_out_of_reach"
          ? { problem: say("lesson_no_position") }
          : { problem, retry: () => this.#show(find, activityOf) },
      );
    }
  }
}
