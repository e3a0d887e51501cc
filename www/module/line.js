/**
 * The answer that the wasm's `solveLine` stands for, if it gave one. Building that in Rust would
 * cost more than solving an easy puzzle.
 * @param {string} line
 * @param {string} answer
 * @returns {import("./shudu.d.ts").Solved | undefined}
 */
export function solvedLine(line, answer) {
  if (!answer) return undefined;
  return {
    puzzle: answer.length > 82 ? answer.slice(82) : line,
    verdict: answer[0] === "u" ? "unique" : "multiple",
    solution: answer.slice(1, 82),
    conflicts: [],
    suggestion: null,
    unread: [],
  };
}
