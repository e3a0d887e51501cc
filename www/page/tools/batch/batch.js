// One run of a file through the workers, with no DOM.
import { isCancellation, messageOf } from "../../../engine/errors.js";
import { say } from "../../../messages/index.js";
import { coreCount, onEveryCore } from "../pool.js";
import { entriesOf, piecesOf } from "./jobs.js";
import { KINDS, Results } from "./results.js";
import { SkippedLines } from "./skipped.js";

/** @import { Message } from "#wasm" */
/** @import { SolverThread } from "../../../engine/thread.js" */
/** @import { Entry } from "./jobs.js" */
/** @import { Answered } from "./results.js" */

/** The time that one puzzle gets, before it counts as unknown. */
export const PUZZLE_SECONDS = 10;

export class Batch {
  /** @type {"running" | "done" | "stopped"} */
  phase = "running";
  /** @type {Message | undefined} Why it stopped, unless the user asked it to. */
  failure;
  results = new Results();
  skipped = new SkippedLines();
  /** How many puzzles the file holds: an estimate, until all of it has been read. */
  #expected = 0;
  /** Settles once the answers to every job handed out so far are stored. */
  #stored = Promise.resolve();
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
    this.settled = this.#run();
  }

  get seconds() {
    return ((this.#ended ?? performance.now()) - this.#started) / 1000;
  }

  /** From 0 to 1. */
  get progress() {
    return this.results.length / (this.#expected || 1);
  }

  cancel() {
    this.#control.abort();
  }

  async #run() {
    const jobs = this.#jobs();
    try {
      await onEveryCore(this.#control, async (thread) => {
        for (let job = await jobs.next(); !job.done; job = await jobs.next()) {
          await this.#work(job.value, thread);
        }
      });
      this.phase = "done";
    } catch (error) {
      if (!isCancellation(error)) this.failure = messageOf(error);
      await Promise.allSettled([this.#stored, jobs.return()]);
      this.phase = "stopped";
    }
    this.#ended = performance.now();
  }

  /** @returns {AsyncGenerator<Entry[], void>} */
  async *#jobs() {
    let found = 0;
    for await (const { pieces, share } of piecesOf(this.file, this.rules)) {
      this.#control.signal.throwIfAborted();
      for (const line of pieces.flatMap(({ skipped }) => skipped)) this.skipped.add(line);
      const entries = pieces.flatMap(entriesOf);
      found += entries.length;
      this.#expected = found / share;
      const length = Math.ceil(entries.length / coreCount());
      while (entries.length) yield entries.splice(0, length);
    }
  }

  /**
   * Answers a job at once, and stores the answers after those of all earlier jobs. So the results
   * are always the start of the file, with no gap.
   * @param {Entry[]} job
   * @param {SolverThread} thread
   */
  #work(job, thread) {
    const answer = async (/** @type {Promise<void>} */ turn) => {
      for await (const run of this.#answers(job, thread)) {
        turn = turn.then(() => this.results.add(run));
        turn.catch((error) => this.#control.abort(error));
      }
      await turn;
    };
    const earlier = this.#stored;
    const own = answer(earlier);
    this.#stored = earlier.then(() => own);
    this.#stored.catch(() => {});
    return own;
  }

  /**
   * A worker answers for a short while at a time, so a slow job takes several calls.
   * @param {Entry[]} job
   * @param {SolverThread} thread
   * @returns {AsyncGenerator<Answered[]>}
   */
  async *#answers(job, thread) {
    let isCautious = false;
    for (let at = 0; at < job.length; ) {
      const entries = job.slice(at, isCautious ? at + 1 : undefined);
      const run = await this.#ask(entries, thread);
      if (run || isCautious) {
        yield run ?? [{ ...job[at], kind: "error", answer: "error", error: say("batch_crashed") }];
        at += run?.length ?? 1;
      }
      // A new worker crashed as well, so find the puzzle that does it, and answer the others.
      isCautious ||= !run;
    }
  }

  /**
   * The first few answers, or nothing if the worker crashed and the next one did too.
   * @param {Entry[]} entries
   * @param {SolverThread} thread
   * @returns {Promise<Answered[] | undefined>}
   */
  async #ask(entries, thread) {
    const job = new TextEncoder().encode(entries.map(({ puzzle }) => `${puzzle}\n`).join(""));
    const options = { timeout: PUZZLE_SECONDS };
    try {
      const reply = await thread.call("answerJob", [job, options], this.#control.signal);
      const answers = new TextDecoder().decode(reply.text).split("\n", reply.verdicts.length);
      const errors = new Map(reply.errors);
      return answers.map((answer, at) => {
        const { line, puzzle, unread, error = errors.get(at) } = entries[at];
        const answered = { line, puzzle, error, answer, kind: KINDS[reply.verdicts[at]] };
        return unread?.length && answered.kind !== "error" ? doubted(answered, unread) : answered;
      });
    } catch (error) {
      if (Object(error).code === "solver_crashed") return undefined;
      throw error;
    }
  }
}

/**
 * An answer that counts as no verdict, and whose line in the download says why.
 * @param {Answered} answered
 * @param {string[]} unread
 * @returns {Answered}
 */
const doubted = (answered, unread) => ({
  ...answered,
  kind: "doubt",
  answer: `${answered.answer} (unread: ${unread.join(", ").replace(/\s/g, " ")})`,
});
