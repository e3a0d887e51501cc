/** A grid as one character for each cell, row by row: `.` for a blank, `1`-`9`, then `A`-`P`. */
export type Line = string;

/** A cell's name: `r1c1` is at the top left. */
export type Cell = string;

/** `conflict` means that givens clash, and `unknown` that the time ran out. */
export type Verdict = "unique" | "multiple" | "none" | "conflict" | "unknown";

/** What every function throws for input that it cannot use. */
export interface ShuduError extends Error {
  code: string;
}

export interface Options {
  /** `classic`, `latin`, `diagonal` or `windoku`, joined by commas. */
  rules?: string;
  /** The boxes' height and width, as in `3x2`. */
  boxes?: string;
  /** The text's symbols, where they fit more than one set. */
  symbols?: "standard" | "numbers" | "hex" | "letters";
  /** Seconds after which to give up. */
  timeout?: number;
}

export interface Solved {
  puzzle: Line;
  verdict: Verdict;
  /** The solution, or one of several. */
  solution: Line | null;
  conflicts: [Cell, Cell][];
  /** Rules under which clashing givens would have a solution. */
  suggestion: string | null;
}

export interface Batch {
  /** For each puzzle, 0 or 1 solutions, or 2 for several. */
  counts: Uint8Array;
  /** For each puzzle, 81 cells and a line feed. */
  solutions: Uint8Array;
}

/** Compiles the solver. Await it once, before any other call. */
export function init(): Promise<void>;

/** Solves one puzzle, given in any format that Shudu reads. */
export function solve(text: string, options?: Options): Solved;

/** Solves classic 9x9 lines, each ending in a line feed, on the calling thread. */
export function solveBatch(bytes: Uint8Array): Batch;
