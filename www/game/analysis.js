import { isCancellation, messageOf } from "../engine/errors.js";
import { solver } from "../engine/index.js";

/** @import { Examination, Grade, Inspection, Message } from "#wasm" */

const LIVE_SECONDS = 20;
const PATIENT_SECONDS = 3600;
/** A search that lasts this long is announced, with a way to cancel it. */
const SLOW_MS = 400;

/** The solver's judgement of the puzzle on the board. It follows each edit, and is never stale. */
export class Analysis {
  #onUpdate;
  #text = "";
  #running = new AbortController();

  /** @type {"searching" | "slow" | "stopped" | "done"} */
  phase = "done";
  /** @type {Examination | undefined} */
  examination;
  /** @type {Grade | undefined} The rating, which comes after the verdict. */
  grade;
  /** @type {Message | undefined} */
  failure;
  /** Settles when the current search does. */
  settled = Promise.resolve();

  /** @param {() => void} onUpdate */
  constructor(onUpdate) {
    this.#onUpdate = onUpdate;
  }

  get isSearching() {
    return this.phase === "searching" || this.phase === "slow";
  }

  /**
   * @param {string} text
   * @param {Inspection} view
   */
  follow(text, view) {
    if (text === this.#text) return;
    this.#text = text;
    this.#reset(view.flaws.length ? "done" : "searching");
    if (this.isSearching) this.settled = this.#search(LIVE_SECONDS);
  }

  /** Searches again, for as long as the user cares to wait. */
  persist() {
    this.#reset("slow");
    this.settled = this.#search(PATIENT_SECONDS);
  }

  cancel() {
    this.#reset("stopped");
  }

  suspend() {
    this.#text = "";
    this.cancel();
  }

  /** @param {Analysis["phase"]} phase */
  #reset(phase) {
    this.#running.abort();
    this.#running = new AbortController();
    this.examination = this.grade = this.failure = undefined;
    this.#enter(phase);
  }

  /** @param {Analysis["phase"]} phase */
  #enter(phase) {
    this.phase = phase;
    this.#onUpdate();
  }

  /** @param {number} timeout */
  async #search(timeout) {
    const { signal } = this.#running;
    const slow = setTimeout(() => signal.aborted || this.#enter("slow"), SLOW_MS);
    try {
      this.examination = await solver.call("examine", [this.#text, { timeout }], signal);
    } catch (error) {
      if (isCancellation(error)) return;
      this.failure = messageOf(error);
    } finally {
      clearTimeout(slow);
    }
    this.#enter("done");
    if (this.examination?.verdict === "unique") this.#rate(signal);
  }

  /** @param {AbortSignal} signal */
  async #rate(signal) {
    try {
      this.grade = await solver.callWhenIdle(
        "grade",
        [this.#text, { timeout: LIVE_SECONDS }],
        signal,
      );
      this.#onUpdate();
    } catch {
      // The verdict stands without a rating.
    }
  }
}
