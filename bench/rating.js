// How the ratings agree with those of the Sudoku Exchange puzzle bank.
import { agreement, explainAll, ratedPuzzles } from "./lib/rated.js";

const puzzles = ratedPuzzles();
if (puzzles) {
  const rows = agreement(await explainAll(puzzles));
  if (!rows.every(({ found, least }) => found >= least)) process.exitCode = 1;
  console.log(`${puzzles.length} puzzles of rated.tsv`);
  console.table(rows.map((row) => ({ ...row, found: Number(row.found.toFixed(4)) })));
} else {
  console.log("Skipped: this needs rated.tsv, and SHUDU_PUZZLES is not set.");
}
