import type { PuzzleDocument } from "./shudu.js";

/** A grid's top left, top right, bottom right and bottom left, as x and y in the picture's pixels. */
export type Corners = [x: number, y: number][];

/** Rows of pixels with four bytes each: red, green, blue and opacity. An `ImageData` is one. */
export interface Pixels {
  data: Uint8ClampedArray | Uint8Array;
  width: number;
  height: number;
}

export interface Scan {
  /** The puzzle as it was read, with its rules and its doubt. The functions of `shudu` take it. */
  document: PuzzleDocument;
  /** The printed givens, as a line with `.` for a blank. */
  puzzle: string;
  /** The player's digits, as such a line. */
  entries: string;
  /** The boxes' height and width, such as `2x3`, as the option `boxes` of `shudu` takes them; or empty. */
  boxes: string;
  /** The cells to check against the picture, such as `r1c1`, with all those of a doubtful clue. */
  doubtful: string[];
  /** Those of them where the solver chose a reading other than the likeliest. */
  repaired: string[];
  /** Of the puzzle as it was read. It is `unknown` if anything is `unread`. */
  verdict: "unique" | "multiple" | "none" | "conflict" | "unknown";
  /** What the grid shows that might be a rule and was not read, or not to one solution. */
  unread: string[];
  corners: Corners;
  /** Where the picture's other grids are. Pass one as `corners` to read it. */
  others: Corners[];
}

/** Compiles the reader. Await it once, before `scan`. */
export function init(): Promise<void>;

/**
 * Reads the puzzle in a photo or a screenshot. It blocks while it works, so a page should call it
 * in a worker. A picture with no puzzle throws an `Error` whose `code` is `no_grid` or `no_digits`.
 */
export function scan(image: Pixels, options?: { corners?: Corners }): Scan;
