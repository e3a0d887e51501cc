// Real SudokuPad links, against their setters' solutions. The table of signatures was written from
// the links on even lines alone, so the others show how it does on links that it has not seen.
import { runShudu } from "./lib/command.js";
import { readList } from "./lib/lists.js";
import { report, table } from "./lib/report.js";

/** Few links that are understood take longer, and the others have many solutions. */
const TIMEOUT = "2";

/** @param {string[][]} rows Each link's id, solution and address. */
function outcomes(rows) {
  const input = rows.map(([, , link]) => `${link}\n`).join("");
  const { text } = runShudu(["solve", "--json", "--timeout", TIMEOUT], { input });
  const answers = text.trimEnd().split("\n");
  if (answers.length !== rows.length) throw new Error("The answers do not line up with the links");
  return rows.map(([id, wanted], index) => {
    const { verdict, solution, unread } = JSON.parse(answers[index]);
    const isSolved = verdict === "unique" && solution === wanted;
    const isSure = unread?.length === 0 && verdict !== "unknown";
    return {
      id,
      opened: Boolean(verdict),
      solved: isSolved,
      understood: isSolved && isSure,
      wrong: !isSolved && isSure,
    };
  });
}

const rows = readList("../variants/sudokupad.tsv")?.slice(1);
if (rows) {
  const all = outcomes(rows.map((row) => row.split("\t")));
  for (const [half, name] of ["tuning", "unseen"].entries()) {
    const links = all.filter((_, index) => index % 2 === half);
    /** @param {"opened" | "solved" | "understood"} key */
    const percent = (key) => (100 * links.filter((link) => link[key]).length) / links.length;
    const wrong = links.filter((link) => link.wrong).map(({ id }) => id);
    report(`${name}: opened, %`, percent("opened"), { least: 92 });
    report(`${name}: solved to the setter's solution, %`, percent("solved"), { least: 27 });
    report(`${name}: and with nothing unread, %`, percent("understood"));
    report(`${name}: against the setter, with nothing unread ${wrong}`, wrong.length, { most: 0 });
  }
  console.table(table);
} else {
  console.log("Skipped: SHUDU_PUZZLES is not set.");
}
