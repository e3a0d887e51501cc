// Searching on the main thread, for pages whose policy blocks workers.
import * as wasm from "#wasm";
import { readPuzzles } from "../game/opening.js";
import { SlicedSearch } from "./slices.js";

/** @import { Options } from "#wasm" */

const SLICE_SECONDS = 0.04;
/** The work that follows a verdict cannot be split, so it gets one longer slice. */
const LAST_SLICE_SECONDS = 0.15;
/** The functions that begin by finding the puzzle's verdict. */
const JUDGING = ["solve", "examine", "hint", "grade", "walkthrough"];
const USUAL_SOLUTIONS = 100;
/** The most that `solutions` lists. */
const MOST_SOLUTIONS = 1000;

/**
 * The latest search for a verdict, so that a hint, or "Keep searching", takes it up again.
 * @type {{ text: string, search: SlicedSearch } | undefined}
 */
let latest;

/**
 * Answers as the worker would, and lets the page run between slices. When the call's timeout
 * passes, the function's own reply says that time ran out.
 * @param {string} name
 * @param {unknown[]} args Options come last.
 * @param {AbortSignal} [signal]
 */
export async function callOnMainThread(name, args, signal) {
  const text = `${args[0]}`;
  const options = /** @type {Options} */ (args.at(-1));
  const end = performance.now() + (options.timeout ?? Infinity) * 1000;
  const pause = async () => {
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
  };
  /** @param {SlicedSearch} search */
  const run = async (search) => {
    while (!search.isDone && performance.now() < end) {
      await pause();
      search.advance(SLICE_SECONDS);
    }
    return search;
  };
  /** @param {number} limit */
  const newSearch = (limit) =>
    new SlicedSearch(readPuzzles(text, options).puzzles[0].document, limit);

  if (name === "solutions") {
    const limit = options.limit ?? USUAL_SOLUTIONS;
    const enough = Math.min(limit + 1, MOST_SOLUTIONS);
    const { solutions, isDone } = await run(newSearch(enough));
    return { solutions: solutions.slice(0, limit), complete: isDone && solutions.length < enough };
  }
  /** @type {Options} */
  const last = { ...options, timeout: Math.min(LAST_SLICE_SECONDS, options.timeout ?? Infinity) };
  if (JUDGING.includes(name)) {
    if (latest?.text !== text) latest = { text, search: newSearch(2) };
    const { solutions, isDone } = await run(latest.search);
    if (isDone) last.searched = solutions.flat();
  }
  await pause();
  return /** @type {any} */ (wasm)[name](...args.slice(0, -1), last);
}
