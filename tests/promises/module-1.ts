// A program that uses all of the module's first release. It must always compile and run.
import * as shudu from "shudu";

const EASY = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const TYPO = `531${EASY.slice(3)}`;
const options: shudu.Options = { rules: "classic", boxes: "3x3", symbols: "standard", timeout: 60 };

const read: unknown[] = [];
/** Fails to compile if a value is no longer a `T`, and to run if it is gone. */
function use<T>(...values: T[]): void {
  if (values.includes(undefined as T)) throw new Error(`A key is gone, after ${read.at(-1)}.`);
  read.push(...values);
}

await shudu.init();

const solved: shudu.Solved = shudu.solve(EASY, options);
use<"unique" | "multiple" | "none" | "conflict" | "unknown">(solved.verdict satisfies shudu.Verdict);
use<string>(solved.puzzle satisfies shudu.Line);
use<string | null>(solved.solution, solved.suggestion);
use<[shudu.Cell, string][]>(solved.conflicts);

const batch: shudu.Batch = shudu.solveBatch(new TextEncoder().encode(`${EASY}\n`));
use<Uint8Array>(batch.counts, batch.solutions);

for (const to of ["line", "grid", "csv", "json", "array", "sdk", "pencil"] as const)
  use<string>(shudu.convert(EASY, { ...options, to }));

const diagnosis: shudu.Diagnosis = shudu.diagnose(TYPO, options);
const [[suspect], [repair]] = [diagnosis.suspects, diagnosis.repairs];
const change: shudu.Candidate = repair.changes[0];
use<string>(diagnosis.verdict, diagnosis.count, suspect.cell, repair.text, change.cell);
use<number>(suspect.digits[0], change.digit);
use<string[]>(diagnosis.open, diagnosis.core, diagnosis.text, diagnosis.conflicts.flat());
use<boolean>(diagnosis.exact, diagnosis.complete);
use<string | null>(diagnosis.missing, diagnosis.suggestion);
use<{ cell: string; value: number | null } | null>(repair.clue);

const counted: shudu.Count = shudu.count(EASY, { ...options, limit: 5 });
use<string>(counted.count);
use<boolean>(counted.exact);

const explanation: shudu.Explanation = shudu.explain(EASY, options);
const [step] = explanation.steps;
use<string>(explanation.verdict, explanation.summary, step.technique, step.text);
use<boolean>(explanation.solved);
use<number>(step.rating);
use<shudu.Candidate[]>(step.place, step.remove);

const rated: shudu.Rated = shudu.rate(EASY, options);
use<string>(rated.verdict, rated.summary);
use<number | null>(rated.rating);
use<shudu.Level | null>(rated.level);
use<string | null>(rated.technique);
use<boolean>(rated.estimate);

for (const level of ["easy", "medium", "hard", "diabolical"] as const)
  use<string | shudu.PuzzleDocument>(shudu.generate({ level, seed: 1 })[0]);
const request = { size: 6, rules: "killer,jigsaw,diagonal", count: 1, seed: 1, symmetric: false };
const made = shudu.generate(request)[0] as shudu.PuzzleDocument;
use<number | undefined>(made.version, made.size, made.cages?.[0].sum);
use<string | undefined>(made.givens, made.regions, made.rules?.[0], made.cages?.[0].cells[0]);
use<shudu.PuzzleDocument>({ version: 1, size: 4, givens: "", symbols: "hex", candidates: [[1]] });

for (const order of ["scan", "random", "frequent-digit", "fullest-line", "fewest-candidates"] as const) {
  const searched: shudu.Searched = shudu.search(EASY, { ...options, order, seed: 1, limit: 100 });
  use<"solved" | "exhausted" | "stopped">(searched.status);
  use<string | null>(searched.order, searched.solution);
  use<number>(searched.placements, searched.backtracks);
}

use<string[]>(shudu.split(".".repeat(16), { parts: 4 }).parts);

try {
  shudu.solve(EASY, { rules: "thermo" });
} catch (error) {
  console.log((error as shudu.ShuduError).code);
}
