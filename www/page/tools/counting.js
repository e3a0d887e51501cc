// Counts one puzzle's solutions on every core, with no DOM.
//
// The puzzle is split into parts that share no solution. Each gets a short time, and one that
// needs more is split in turn. So no worker is left alone with most of the work, and what the
// parts have found so far is a true lower bound that keeps growing.
import { isCancellation, messageOf } from "../../engine/errors.js";
import { coreCount, onEveryCore } from "./pool.js";

/** @import { Message, PuzzleDocument } from "#wasm" */
/** @import { SolverThread } from "../../engine/thread.js" */

/**
 * @typedef {object} Part
 * @property {PuzzleDocument} document
 * @property {Part} [parent]
 * @property {number} share Of the whole, as progress counts it.
 * @property {number} patience How many times the usual time it gets.
 * @property {bigint} found What its own count found, finished or not.
 * @property {bigint} below What its parts have found.
 */

const FIRST_PARTS_PER_WORKER = 48;
const LATER_PARTS = 32;
const SPLIT_SECONDS = 0.25;
/** A part's time grows with the wait so far: an unfinished count is work thrown away. */
const PART_SECONDS = { least: 0.2, most: 2, shareOfWait: 0.1 };
/** A part that ran out of time with fewer solutions than this is hard, and not just large. */
const FEW = 100n;

/** @param {Part} part */
// biome-ignore lint/complexity/useMathMinMax: Math.max throws on a BigInt.
const boundOf = ({ found, below }) => (found > below ? found : below);

export class Counting {
  /** @type {"running" | "done" | "stopped"} */
  phase = "running";
  /** @type {Message | undefined} Why it stopped, unless the user asked it to. */
  failure;
  /** From 0 to 1. */
  progress = 0;
  /** @type {Part} */
  #whole;
  /** @type {Part[]} */
  #toCount = [];
  /** @type {Part[]} The latest is split first, which keeps both lists short. */
  #toSplit;
  /** @type {Set<Promise<void>>} */
  #underWay = new Set();
  #control = new AbortController();
  #started = performance.now();
  /** @type {number | undefined} */
  #ended;

  /**
   * Starts at once.
   * @param {PuzzleDocument} document
   */
  constructor(document) {
    this.#whole = { document, share: 1, patience: 1, found: 0n, below: 0n };
    this.#toSplit = [this.#whole];
    this.settled = this.#run();
  }

  /** Exact once the phase is "done", and a lower bound until then. */
  get total() {
    return boundOf(this.#whole);
  }

  get seconds() {
    return ((this.#ended ?? performance.now()) - this.#started) / 1000;
  }

  cancel() {
    this.#control.abort();
  }

  async #run() {
    try {
      await onEveryCore(this.#control, (thread) => this.#work(thread));
      this.phase = "done";
    } catch (error) {
      if (!isCancellation(error)) this.failure = messageOf(error);
      this.phase = "stopped";
    }
    this.#ended = performance.now();
  }

  /** @param {SolverThread} thread */
  async #work(thread) {
    for (;;) {
      const task = this.#begin(thread);
      if (task) {
        this.#underWay.add(task);
        await task.finally(() => this.#underWay.delete(task));
      } else if (this.#underWay.size) {
        await Promise.race(this.#underWay);
      } else {
        return;
      }
    }
  }

  /** @param {SolverThread} thread */
  #begin(thread) {
    const part = this.#toCount.shift();
    if (part) return this.#count(part, thread);
    const large = this.#toSplit.pop();
    return large && this.#split(large, thread);
  }

  /**
   * @param {Part} part
   * @param {SolverThread} thread
   */
  async #count(part, thread) {
    const { least, most, shareOfWait } = PART_SECONDS;
    const timeout = part.patience * Math.min(most, least + this.seconds * shareOfWait);
    const { signal } = this.#control;
    const { count, exact } = await thread.call(
      "countSolutions",
      [part.document, { timeout }],
      signal,
    );
    record(part, BigInt(count));
    if (exact) this.progress += part.share;
    else this.#toSplit.push(part);
  }

  /**
   * @param {Part} parent
   * @param {SolverThread} thread
   */
  async #split(parent, thread) {
    const isWhole = parent === this.#whole;
    const wanted = isWhole ? coreCount() * FIRST_PARTS_PER_WORKER : LATER_PARTS;
    // Splitting a hard search can multiply its work, so it is given more time as well.
    const isHard = !isWhole && parent.found < FEW;
    const options = { parts: isHard ? 2 : wanted, timeout: SPLIT_SECONDS };
    const parts = await thread.call(
      "subproblems",
      [parent.document, options],
      this.#control.signal,
    );
    const patience = parent.patience * (!isWhole && (isHard || parts.length === 1) ? 4 : 1);
    const share = parent.share / parts.length;
    for (const document of parts) {
      this.#toCount.push({ document, parent, share, patience, found: 0n, below: 0n });
    }
  }
}

/**
 * Notes what a part's count found, and raises the bounds of the parts that it came from.
 * @param {Part} part
 * @param {bigint} found
 */
function record(part, found) {
  part.found = found;
  let gain = found;
  for (let above = part.parent; above && gain; above = above.parent) {
    const before = boundOf(above);
    above.below += gain;
    gain = boundOf(above) - before;
  }
}
