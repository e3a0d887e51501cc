// The build puts the lists themselves here, which it takes from Rust and from the catalogues.
import type { InputErrorCode, Level, Rule, Technique } from "#built/names.js";

export type { Level, Rule, Technique };

/** A grid as one character for each cell, row by row: `.` for a blank, `1`-`9`, then `A`-`P`. */
export type Line = string;

/** A cell's name: `r1c1` is at the top left. */
export type Cell = string;

/** `conflict` means that givens clash, and `unknown` that the time ran out. */
export type Verdict = "unique" | "multiple" | "none" | "conflict" | "unknown";

export type ErrorCode =
  | InputErrorCode
  | "bad_argument"
  | "not_initialised"
  | "crashed"
  | "no_simd"
  | "wasm_blocked"
  | "wasm_failed"
  | "no_worker";

/** What every function throws for input that it cannot use. */
export interface ShuduError extends Error {
  code: ErrorCode;
  /** The values in its message, such as `line`. */
  args?: Record<string, unknown>;
}

export interface Options {
  /** Rules of the whole grid to add to the puzzle's own, as a list or joined by commas. */
  rules?: Rule | readonly Rule[] | (string & {});
  /** The boxes' height and width, as in `3x2`. */
  boxes?: string;
  /** The text's symbols, where they fit more than one set. */
  symbols?: "standard" | "numbers" | "hex" | "letters";
  /** The language of the sentences in the reply, and of an error's message. */
  lang?: "en" | "zh";
  /** Seconds after which to give up. */
  timeout?: number;
}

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
    /** The colour that its setter drew it in. */
    colour?: string;
  }[];
  symbols?: string;
  /** The digits that each cell may hold. */
  candidates?: number[][];
  /** The parts of the input that were not understood and might hold a rule. */
  unread?: string[];
  /** The cells that were read from a picture with some doubt, and that nobody has checked. */
  unchecked?: Cell[];
  /** The rules as the setter put them in words. */
  writtenRules?: string;
  /** The setter's solution. */
  solution?: Line;
  /** What else the setter drew. It holds no rule. */
  decoration?: object[];
}

/** Text in any format that Shudu reads, a document, or the digits in rows or in one list. */
export type Puzzle =
  string | PuzzleDocument | Uint8Array | readonly Digit[] | readonly (readonly Digit[])[];

/** In an array, 0 and null are blanks. */
type Digit = number | null;

export interface Candidate {
  cell: Cell;
  digit: number;
}

/** Every answer that is an object has this. */
export interface Doubt {
  /**
   * The parts of the input that were not understood and might hold a rule. Unless it is empty, the
   * answer may be about another puzzle than its setter meant.
   */
  unread: string[];
}

export interface Solved extends Doubt {
  puzzle: Line;
  verdict: Verdict;
  /** The solution, or one of several. */
  solution: Line | null;
  conflicts: [Cell, Cell][];
  /** Rules under which clashing givens would have a solution. */
  suggestion: Rule | null;
}

export interface Clue {
  type: Rule;
  /** The cell by which people find it: where its number is printed, or where its line starts. */
  cell: Cell;
  cells: Cell[];
  value: number | null;
  kind: string | null;
  digits: number[];
}

export interface Candidates extends Doubt {
  verdict: Verdict;
  /** For each cell, the digits that it holds in some solution. */
  candidates: number[][];
  /** False where the time ran out, so that the lists may lack digits. */
  complete: boolean;
}

export interface Diagnosis extends Doubt {
  verdict: Verdict;
  conflicts: [Cell, Cell][];
  /** The givens where another digit makes the puzzle unique, the likeliest first. */
  suspects: { cell: Cell; digits: number[] }[];
  /** The clues to check, the likeliest first. */
  clues: Clue[];
  /** The cells that differ between solutions. */
  open: Cell[];
  /** Edits of every kind that each leave one solution, the likeliest first. A digit of 0 clears. */
  repairs: { text: string; changes: Candidate[]; clue: Clue | null }[];
  /** Where there is no repair: the givens of a minimal set of givens and `clues` with no solution. */
  core: Cell[];
  /** The number of solutions; a lower bound unless `exact`. */
  count: string;
  exact: boolean;
  /** The one blank that keeps the pattern of givens from being symmetric. */
  missing: Cell | null;
  suggestion: Rule | null;
  /** False where the time ran out, so that the lists may lack entries. */
  complete: boolean;
  /** All of this in sentences. */
  text: string[];
}

export interface Count extends Doubt {
  /** A decimal number, which may be too large for a `number`; a lower bound unless `exact`. */
  count: string;
  exact: boolean;
}

/** A candidate that a step reasons with. `on` and `off` are supposed true and false. */
export interface Mark extends Candidate {
  role: "on" | "off" | "pattern" | "fin" | "pivot";
}

/** A strong link makes `to` true when `from` is false. A weak one rules `to` out. */
export interface Link {
  from: Candidate;
  to: Candidate;
  strong: boolean;
}

/** Cells that act as one: a fish's base or cover, a group in a chain, or an almost locked set. */
export interface Shape {
  role: "base" | "cover" | "group" | "set";
  cells: Cell[];
  digits: number[];
}

export interface Step {
  technique: Technique;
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
  /** Where to look, such as the cells of a house or a cage. */
  area: Cell[];
  /** The pattern's cells. */
  cells: Cell[];
  /** The filled cells whose digits rule out the other options. */
  blockers: Cell[];
  /** The candidates in the reasoning, other than those placed or removed. */
  candidates: Mark[];
  links: Link[];
  shapes: Shape[];
}

export interface Explanation extends Doubt {
  verdict: Verdict;
  solved: boolean;
  steps: Step[];
  /** Each cell's candidates before the first step. Empty if there are no steps. */
  candidates: number[][];
  summary: string;
}

export interface Advice extends Doubt {
  verdict: Verdict;
  /** Cells with a wrong digit, or else with marks that leave out the true one. */
  mistakes: Cell[];
  /** Empty if there are mistakes. */
  steps: Step[];
  /** Each cell's candidates before the first step. Empty if there are no steps. */
  candidates: number[][];
  summary: string;
}

export interface TechniqueOptions {
  /** Whether steps may count on the puzzle having one solution. The default is true. */
  uniqueness?: boolean;
}

export interface PositionOptions extends Options, TechniqueOptions {
  /** The player's digits, one for each cell and 0 for none, in place of any in the text. */
  entries?: readonly number[];
}

export interface Rated extends Doubt {
  verdict: Verdict;
  /** On the Sudoku Explainer scale. Null unless the puzzle is unique and the techniques solve it. */
  rating: number | null;
  level: Level | null;
  technique: Technique | null;
  /** True outside classic 9x9, for which the scale was made. */
  estimate: boolean;
  puzzle: Line;
  summary: string;
}

export interface Searched extends Doubt {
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

/**
 * Each solution once, found as it is asked for. It throws `solutions_timeout` when the time runs
 * out, and `solutions_in_doubt` for a puzzle with anything `unread`.
 */
export function solutions(puzzle: Puzzle, options?: Options): Generator<Line, void, undefined>;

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

/** The true candidates. Solutions are never listed, so it does not matter how many there are. */
export function candidates(puzzle: Puzzle, options?: Options): Candidates;

/** Counts solutions, up to `limit`. */
export function count(puzzle: Puzzle, options?: Options & { limit?: number }): Count;

/** Solves by logic, step by step. */
export function explain(puzzle: Puzzle, options?: Options & TechniqueOptions): Explanation;

/**
 * The shortest way from a position to its next digit, which only the last step places. A position
 * is a puzzle with the player's digits and marks, in any format that holds them.
 */
export function hint(position: Puzzle, options?: PositionOptions): Advice;

/** Every step that applies in a position, grouped by technique and easiest first. */
export function steps(position: Puzzle, options?: PositionOptions): Advice;

/** Rates a puzzle by the hardest step that it needs. */
export function rate(puzzle: Puzzle, options?: Options): Rated;

/**
 * Makes new puzzles: lines, or documents where a line cannot hold the rules. Here `rules` also
 * takes the kinds whose clues are to be invented, such as `killer` and `jigsaw`.
 */
export function generate(
  options?: Omit<Options, "symbols"> & {
    count?: number;
    /** From 0 to 2^32 - 1. The same seed gives the same puzzles as the command. */
    seed?: number;
    /** `beginner` gives easy puzzles with half of the grid filled, and always several moves open. */
    level?: Level | "beginner";
    /** In place of a level, the hardest technique that the puzzles need, such as `x-wing`. */
    technique?: Technique;
    size?: number;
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
export function split(
  puzzle: Puzzle,
  options?: Options & { parts?: number },
): Doubt & { parts: string[]; complete: boolean };
