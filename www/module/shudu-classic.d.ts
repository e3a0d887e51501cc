// Classic 9x9 lines and nothing else, in a small fraction of the size of "shudu".
import type { Batch, Count, Line, Solved } from "./shudu.js";

export type { Batch, Count, ErrorCode, Line, ShuduError, Solved, Verdict } from "./shudu.js";

/** Compiles the solver. Await it once, before any other call. */
export function init(): Promise<void>;

/** Solves a line of 81 cells, with `.` or `0` for a blank. It makes no `suggestion`. */
export function solve(line: Line): Solved;

/** Counts a line's solutions, up to `limit` and for at most `timeout` seconds. */
export function count(line: Line, options?: { limit?: number; timeout?: number }): Count;

/** Solves many lines, each ending in a line feed. */
export function solveBatch(bytes: Uint8Array): Batch;
