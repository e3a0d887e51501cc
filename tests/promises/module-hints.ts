// A program that uses `hint` and `steps`, and the proofs in steps. It must always compile and run.
import * as shudu from "shudu";

const HARD = ".9......1...58.2.....1..85..3761...8.....8...2..795436.54..7.....9.61...6...5..8.";
const options: shudu.Options & shudu.TechniqueOptions = { timeout: 60, uniqueness: false };

/** Fails to compile if a value is no longer a `T`, and to run if it is gone. */
function use<T>(...values: T[]): void {
  if (values.includes(undefined as T)) throw new Error("A key is gone.");
}

await shudu.init();

for (const advice of [shudu.hint(HARD, options), shudu.steps(HARD, options)] satisfies shudu.Advice[]) {
  const step: shudu.Step = advice.steps.filter(({ proof }) => proof.length)[0];
  use<string>(advice.verdict, advice.summary, step.technique, step.text, step.proof[0].text);
  use<shudu.Cell[]>(advice.mistakes);
  use<shudu.Candidate[]>(step.place, step.remove);
  use<number>(step.rating, step.proof[1].depth, step.proof[1].premises[0]);
}

use<unknown[]>(shudu.explain(HARD, options).steps[0].proof);
use<string>(shudu.rate(HARD).puzzle);
