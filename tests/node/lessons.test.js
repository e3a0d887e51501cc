import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { sentencesOf } from "../../scripts/site/sentences.js";
import { Router } from "../../www/board/steps/arrows.js";
import { linesInForce } from "../../www/board/steps/proof.js";
import { judge } from "../../www/lessons/judge.js";
import { gridOf } from "../../www/rules/common/grid.js";

test("every lesson has its sentences in both languages", () => {
  const list = JSON.parse(readFileSync("www/lessons/list.json", "utf8"));
  const codes = Object.entries(list).flatMap(([section, families]) => [
    `lessons_${section}`,
    ...Object.entries(families).flatMap(([family, ids]) => [
      `lesson_${family}_why`,
      `lesson_${family}_spot`,
      ...ids.flatMap((id) => [id, `lesson_${id}`]),
    ]),
  ]);
  for (const language of ["en", "zh"]) {
    const words = sentencesOf(language, ["explain", "lessons"]);
    assert.deepEqual(
      codes.filter((code) => !words[code.replaceAll("-", "_")]),
      [],
    );
  }
});

test("a practice is judged against every instance of its technique", () => {
  const [a, b, c, d] = [0, 1, 2, 3].map((cell) => ({ cell, digit: 5 }));
  const steps = [[a, b], [c]].map((remove) => ({ place: [], remove }));
  const practice = { steps, solution: [1, 2, 3, 4, 5] };
  assert.deepEqual(judge(practice, [b, a]), { kind: "right", step: steps[0] });
  assert.deepEqual(judge(practice, [c]), { kind: "right", step: steps[1] });
  assert.deepEqual(judge(practice, [a]), { kind: "partly", missing: 1 });
  assert.deepEqual(judge(practice, [a, b, d]), { kind: "beside", candidate: d });
  const truth = { cell: 4, digit: 5 };
  assert.deepEqual(judge(practice, [d, truth]), { kind: "false", candidate: truth });
  const placing = { ...practice, steps: [{ place: [truth], remove: [a] }] };
  assert.equal(judge(placing, [truth]).kind, "right");
  assert.equal(judge(placing, [a]).kind, "false");
  assert.equal(judge(placing, [{ cell: 0, digit: 1 }]).kind, "beside");
});

test("a case that has ended is not drawn, nor is a nested proof once it is closed", () => {
  const lines = [
    [1, 0],
    [1, 0],
    [1, 2],
    [2, 3],
    [2, 3],
    [2, 5],
    [2, 5],
    [1, 2],
    [0, null],
  ];
  const proof = lines.map(([depth, branch]) => ({ depth, branch, inside: depth > 1 ? 7 : null }));
  assert.deepEqual(linesInForce(proof, 6), [2, 5, 6]);
  assert.deepEqual(linesInForce(proof, 7), [2, 7]);
  assert.deepEqual(linesInForce(proof, 8), [0, 1, 2, 7, 8]);
});

test("arrows along one row keep off its digits and off each other", () => {
  const grid = gridOf({ version: 1, size: 9, givens: ".".repeat(81) });
  const cells = grid.cells.map((cell) => ({ digit: cell % 2 ? 7 : 0, marks: cell % 2 ? 0 : 16 }));
  const router = new Router({ grid, cells });
  const [one, other] = [44, 42].map((cell) =>
    router.route({ cell: 36, digit: 5 }, { cell, digit: 5 }).strokes.flat(),
  );
  const isOnDigit = ([x, y]) =>
    cells[grid.cellAt(x, y)].digit && Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) < 0.2;
  assert.deepEqual([...one, ...other].filter(isOnDigit), []);
  const shared = one.filter(([x, y]) => other.some(([u, v]) => Math.hypot(x - u, y - v) < 0.05));
  assert.ok(one.length > 150 && shared.length < one.length / 10, `${shared.length}`);
});
