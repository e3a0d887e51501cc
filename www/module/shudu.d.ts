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
  /** The language of the sentences in the reply, and of an error's message. */
  lang?: "en" | "zh";
  /** Seconds after which to give up. */
  timeout?: number;
}

export type Level = "easy" | "medium" | "hard" | "diabolical";

/** A puzzle with what a line cannot hold. */
export interface PuzzleDocument {
  version: number;
  size: number;
  givens: Line;
  title?: string;
  author?: string;
  /** The top left cell of each square, where several overlap. */
  grids?: Cell[];
  rules?: string[];
  /** One letter for each cell; it replaces the boxes. */
  regions?: string;
  cages?: { sum: number; cells: Cell[] }[];
  constraints?: {
    type: string;
    cells?: Cell[];
    value?: number;
    kind?: string;
    digits?: number[];
  }[];
  symbols?: string;
  /** The digits that each cell may hold. */
  candidates?: number[][];
}

/** Text in any format that Shudu reads, a document, or the digits in rows or in one list. */
export type Puzzle = string | PuzzleDocument | readonly Digit[] | readonly (readonly Digit[])[];

/** In an array, 0 and null are blanks. */
type Digit = number | null;

export interface Candidate {
  cell: Cell;
  digit: number;
}

export interface Solved {
  puzzle: Line;
  verdict: Verdict;
  /** The solution, or one of several. */
  solution: Line | null;
  conflicts: [Cell, Cell][];
  /** Rules under which clashing givens would have a solution. */
  suggestion: string | null;
  /** The parts of the text that were not understood and might hold a rule. */
  unread: string[];
}

export interface Diagnosis {
  verdict: Verdict;
  conflicts: [Cell, Cell][];
  /** The givens where another digit makes the puzzle unique, the likeliest first. */
  suspects: { cell: Cell; digits: number[] }[];
  /** The cells that differ between solutions. */
  open: Cell[];
  /** Edits of every kind that each leave one solution, the likeliest first. A digit of 0 clears. */
  repairs: { text: string; changes: Candidate[]; cage: { cell: Cell; sum: number } | null }[];
  /** A minimal set of givens with no solution, where there is no repair. */
  core: Cell[];
  /** The number of solutions; a lower bound unless `exact`. */
  count: string;
  exact: boolean;
  /** The one blank that keeps the pattern of givens from being symmetric. */
  missing: Cell | null;
  suggestion: string | null;
  /** False where the time ran out, so that the lists may lack entries. */
  complete: boolean;
  /** All of this in sentences. */
  text: string[];
  /** The parts of the text that were not understood and might hold a rule. */
  unread: string[];
}

export interface Count {
  /** A decimal number, which may be too large for a `number`; a lower bound unless `exact`. */
  count: string;
  exact: boolean;
}

export interface Step {
  technique: string;
  rating: number;
  /** The reasoning in brief, and its conclusion. */
  text: string;
  place: Candidate[];
  remove: Candidate[];
  /** One inference a line. Empty where `text` says it all. */
  proof: {
    text: string;
    /** How many suppositions hold here. */
    depth: number;
    /** The earlier lines that it rests on, counted from 1. */
    premises: number[];
  }[];
}

export interface Explanation {
  verdict: Verdict;
  solved: boolean;
  steps: Step[];
  summary: string;
}

export interface Advice {
  verdict: Verdict;
  /** Cells with a wrong digit, or else with marks that leave out the true one. */
  mistakes: Cell[];
  /** Empty if there are mistakes. */
  steps: Step[];
  summary: string;
}

export interface TechniqueOptions {
  /** Whether steps may count on the puzzle having one solution. The default is true. */
  uniqueness?: boolean;
}

export interface Rated {
  verdict: Verdict;
  /** On the Sudoku Explainer scale. Null unless the puzzle is unique and the techniques solve it. */
  rating: number | null;
  level: Level | null;
  technique: string | null;
  /** True outside classic 9x9, for which the scale was made. */
  estimate: boolean;
  puzzle: Line;
  summary: string;
}

export interface Searched {
  order: string;
  /** `exhausted` means no solution, and `stopped` that the limit or the time was reached. */
  status: "solved" | "exhausted" | "stopped";
  solution: Line | null;
  placements: number;
  backtracks: number;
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
export function solve(puzzle: Puzzle, options?: Options): Solved;

/** Solves classic 9x9 lines, each ending in a line feed, on the calling thread. */
export function solveBatch(bytes: Uint8Array): Batch;

/** Writes a puzzle in another format, or throws if that format cannot hold its rules. */
export function convert(
  puzzle: Puzzle,
  options: Options & {
    to: "line" | "grid" | "csv" | "json" | "array" | "sdk" | "pencil" | "link" | "svg";
  },
): string;

/** Finds the typo in a puzzle with no solution, or the open cells of one with several. */
export function diagnose(puzzle: Puzzle, options?: Options): Diagnosis;

/** Counts solutions, up to `limit`. */
export function count(puzzle: Puzzle, options?: Options & { limit?: number }): Count;

/** Solves by logic, step by step. */
export function explain(puzzle: Puzzle, options?: Options & TechniqueOptions): Explanation;

/**
 * The shortest way from a position to its next digit, which only the last step places. A position
 * is a puzzle with the player's digits and marks, in any format that holds them.
 */
export function hint(position: string, options?: Options & TechniqueOptions): Advice;

/** Every step that applies in a position, grouped by technique and easiest first. */
export function steps(position: string, options?: Options & TechniqueOptions): Advice;

/** Rates a puzzle by the hardest step that it needs. */
export function rate(puzzle: Puzzle, options?: Options): Rated;

/** Makes new puzzles: lines, or documents where a line cannot hold the rules. */
export function generate(
  options?: Omit<Options, "symbols"> & {
    count?: number;
    /** From 0 to 2^32 - 1. The same seed gives the same puzzles as the command. */
    seed?: number;
    /** `beginner` gives easy puzzles with half of the grid filled, and always several moves open. */
    level?: Level | "beginner";
    /** In place of a level, the hardest technique that the puzzles need, such as `x-wing`. */
    technique?: string;
    size?: number;
    /** As for any function, and `jigsaw` and `killer` too. */
    rules?: string;
    symmetric?: boolean;
  },
): (Line | PuzzleDocument)[];

/** Runs the plain backtracker to its first solution, or to `limit` placements. */
export function search(
  puzzle: Puzzle,
  options?: Options & {
    order?: "scan" | "random" | "frequent-digit" | "fullest-line" | "fewest-candidates";
    seed?: number;
    limit?: number;
  },
): Searched;

/** Splits a puzzle into about `parts` puzzles whose solutions partition its own. */
export function split(puzzle: Puzzle, options?: Options & { parts?: number }): { parts: string[] };
