import { readFileSync } from "node:fs";

/** The 9x9 grids that hang or fool other solvers, each with its solutions counted up to 2. */
export function edgeCases() {
  const text = readFileSync(new URL("../../tests/data/edge-cases.tsv", import.meta.url), "utf8");
  const rows = text.split("\n").map((row) => row.split("\t"));
  return rows
    .filter(([puzzle]) => puzzle.length === 81)
    .map(([puzzle, solutions, note]) => {
      const count = solutions === "many" ? 2 : Math.min(2, Number(solutions));
      return { puzzle, count, note };
    });
}
