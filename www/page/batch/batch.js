// One run of a file through the workers, with no DOM.
import { codedError, isCancellation, messageOf } from "../../engine/errors.js";
import { coreCount, onEveryCore } from "../pool.js";
import { Jobs } from "./jobs.js";
import { KINDS, Results } from "./results.js";

/** @import { JobAnswers, Message } from "#wasm" */
/** @import { SolverThread } from "../../engine/thread.js" */
/** @import { Job } from "./jobs.js" */

/** The time that one puzzle gets, before it counts as unknown. */
export const PUZZLE_SECONDS = 10;
const CLOGGED_MS = 100;
const NEWLINE = 10;

export class Batch {
  /** @type {"running" | "done" | "stopped"} */
  phase = "running";
  /** @type {Message | undefined} Why it stopped, unless the user asked it to. */
  failure;
  results = new Results();
  #jobs;
  #control = new AbortController();
  #started = performance.now();
  /** @type {number | undefined} */
  #ended;

  /**
   * Starts at once.
   * @param {File} file
   * @param {string} rules Rules to add to every puzzle.
   */
  constructor(file, rules) {
    this.file = file;
    this.rules = rules;
    this.#jobs = new Jobs(file, rules, coreCount());
    this.skipped = this.#jobs.skipped;
    this.settled = this.#run();
  }

  get seconds() {
    return ((this.#ended ?? performance.now()) - this.#started) / 1000;
  }

  /** From 0 to 1. */
  get progress() {
    return this.results.answered / (this.#jobs.expected || 1);
  }

  cancel() {
    this.#control.abort();
    this.#jobs.close();
  }

  async #run() {
    try {
      await onEveryCore(this.#control, (thread) => this.#work(thread)).finally(() => {
        this.#jobs.close();
        return this.results.settle();
      });
      this.#checkRoom();
      this.phase = "done";
    } catch (error) {
      if (!isCancellation(error)) this.failure = messageOf(error);
      this.phase = "stopped";
    }
    this.#ended = performance.now();
  }

  /** @param {SolverThread} thread */
  async #work(thread) {
    for (let job = await this.#jobs.take(); job; job = await this.#jobs.take()) {
      await this.#answer(job, thread);
      while (this.results.isClogged && !this.#control.signal.aborted) {
        await new Promise((resolve) => setTimeout(resolve, CLOGGED_MS));
      }
    }
  }

  #checkRoom() {
    if (this.results.isFull) throw codedError("batch_no_room");
  }

  /**
   * A worker answers for a short while at a time, so a slow job takes several calls.
   * @param {Job} job
   * @param {SolverThread} thread
   */
  async #answer(job, thread) {
    let [at, index, isCautious] = [0, 0, false];
    while (at < job.text.length) {
      const text = job.text.subarray(
        at,
        isCautious ? job.text.indexOf(NEWLINE, at) + 1 : undefined,
      );
      const reply = await this.#ask(text, thread);
      if (reply || isCautious) {
        const answers = reply ?? crashed(text);
        await this.results.add(solvedRun(job, index, text, answers));
        this.#checkRoom();
        at += answers.used;
        index += answers.verdicts.length;
      } else {
        // A new worker crashed as well, so find the puzzle that does it, and answer the others.
        isCautious = true;
      }
    }
  }

  /**
   * Returns nothing if the worker crashed, and the next one did too.
   * @param {Uint8Array} text
   * @param {SolverThread} thread
   */
  async #ask(text, thread) {
    const options = { timeout: PUZZLE_SECONDS };
    try {
      return await thread.call("answerJob", [text, options], this.#control.signal);
    } catch (error) {
      if (Object(error).code === "solver_crashed") return undefined;
      throw error;
    }
  }
}

/**
 * The answer for one puzzle that no worker survives.
 * @param {Uint8Array} puzzle
 * @returns {JobAnswers}
 */
const crashed = (puzzle) => ({
  used: puzzle.length,
  text: new TextEncoder().encode("error\n"),
  verdicts: Uint8Array.of(KINDS.indexOf("error")),
  errors: [[0, { code: "batch_crashed", args: {} }]],
});

/**
 * Joins the answers to a job's puzzles, from `index` on, with what the splitter knew of them.
 * @param {Job} job
 * @param {number} index
 * @param {Uint8Array<ArrayBuffer>} puzzles
 * @param {JobAnswers} answers
 * @returns {import("./results.js").Solved}
 */
function solvedRun(job, index, puzzles, { used, text, verdicts, errors }) {
  const end = index + verdicts.length;
  /** @type {typeof errors} */
  const allErrors = [];
  for (const [place, error] of job.errors) {
    if (place >= index && place < end) allErrors.push([place - index, error]);
  }
  // The last message for a puzzle is shown. A worker's comes last, unless it was sent no puzzle.
  const isRead = (/** @type {number} */ at) => job.errors.get(at + index)?.code === "unread_first";
  allErrors.push(...errors.filter(([at]) => !job.errors.has(at + index) || isRead(at)));
  return {
    first: job.first + index,
    puzzles: puzzles.subarray(0, used),
    answers: text,
    kinds: verdicts,
    lines: job.lines.slice(index, end),
    errors: allErrors,
  };
}
