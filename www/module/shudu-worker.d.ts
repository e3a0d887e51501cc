// The functions of "shudu" as promises. They run on other threads, and need no `init`.
import type * as shudu from "./shudu.js";

export type {
  Advice,
  Batch,
  Candidate,
  Candidates,
  Cell,
  Clue,
  Count,
  Diagnosis,
  Doubt,
  ErrorCode,
  Explanation,
  Level,
  Line,
  Link,
  Mark,
  Options,
  PositionOptions,
  Puzzle,
  PuzzleDocument,
  Rated,
  Rule,
  Searched,
  Shape,
  ShuduError,
  Solved,
  Step,
  Technique,
  TechniqueOptions,
  Verdict,
} from "./shudu.js";

export interface Abortable {
  /** Stops the work at once. The promise is then rejected with the signal's reason. */
  signal?: AbortSignal;
}

type Promised<Call extends (puzzle: never, options: never) => unknown> = (
  puzzle: Parameters<Call>[0],
  options?: Parameters<Call>[1] & Abortable,
) => Promise<ReturnType<Call>>;

export const candidates: Promised<typeof shudu.candidates>;
export const count: Promised<typeof shudu.count>;
export const diagnose: Promised<typeof shudu.diagnose>;
export const explain: Promised<typeof shudu.explain>;
export const hint: Promised<typeof shudu.hint>;
export const rate: Promised<typeof shudu.rate>;
export const search: Promised<typeof shudu.search>;
export const solve: Promised<typeof shudu.solve>;
export const split: Promised<typeof shudu.split>;
export const steps: Promised<typeof shudu.steps>;

export function convert(
  puzzle: shudu.Puzzle,
  options: Parameters<typeof shudu.convert>[1] & Abortable,
): Promise<string>;

export function generate(
  options?: Parameters<typeof shudu.generate>[0] & Abortable,
): Promise<ReturnType<typeof shudu.generate>>;

export function solveBatch(bytes: Uint8Array, options?: Abortable): Promise<shudu.Batch>;

/** For `for await`. Leaving the loop ends the search. */
export function solutions(
  puzzle: shudu.Puzzle,
  options?: shudu.Options & Abortable,
): AsyncGenerator<shudu.Line, void, undefined>;
