// The classic 9x9 engine in the built wasm.
import assert from "node:assert/strict";
import { test } from "node:test";
import { checkBatch, disguise, linesOf, makePuzzles } from "../../bench/lib/classic.js";
import { edgeCases } from "../../bench/lib/edge-cases.js";
import { readList } from "../../bench/lib/lists.js";
import { seededRandom } from "../../bench/lib/measure.js";
import { documentOf, loadWasm } from "../../bench/lib/wasm.js";

const EASY = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const LISTS = {
  "easy.txt": 1,
  "medium.txt": 1,
  "17-clue.txt": 1,
  "top1465.txt": 1,
  "hardest-11plus.txt": 1,
  "hardest-1106.txt": 1,
  "rated.tsv": 1,
  "newspaper.tsv": 1,
  "several-solutions.txt": 2,
};

const full = await loadWasm();
const first = await loadWasm("first");
const encode = (text) => new TextEncoder().encode(text);

function solveEach(wasm, lines) {
  const replies = lines.map((line) => wasm.solutions(documentOf(line), { limit: 2 }).solutions);
  return {
    counts: Uint8Array.from(replies, ({ length }) => length),
    solutions: encode(replies.map(([grid]) => `${grid?.join("") ?? ".".repeat(81)}\n`).join("")),
  };
}

/** Checks both builds' batch on every line, and the single search on the first `singles`. */
function check(bytes, count, singles = Infinity) {
  for (const wasm of [full, first]) checkBatch(bytes, wasm.solveBatch(bytes), count);
  const some = bytes.subarray(0, singles * 82);
  checkBatch(some, solveEach(full, linesOf(some)), count);
}

for (const [name, count] of Object.entries(LISTS)) {
  const rows = readList(name);
  test(`${name} gets its verdicts`, { skip: !rows && "SHUDU_PUZZLES is not set" }, () => {
    const puzzles = rows.flatMap((row) => row.match(/[\d.]{81}/) ?? []);
    assert.ok(puzzles.length >= rows.length - 1);
    check(encode(`${puzzles.join("\n")}\n`), count, 1000);
  });
}

test("edge cases keep their counts in any disguise", () => {
  const random = seededRandom(81);
  assert.ok(edgeCases().length >= 18);
  for (const { puzzle, count } of edgeCases()) {
    check(encode(`${puzzle}\n`), count);
    check(disguise(Array(100).fill(puzzle), random), count);
  }
});

test("a minimal puzzle has one solution, and several without a given", () => {
  const random = seededRandom(17);
  const puzzles = makePuzzles(full.solveBatch, { count: 300, givens: 0 }, random);
  const loosened = puzzles.map((puzzle) => puzzle.replace(/\d/, "."));
  check(disguise(puzzles, random), 1);
  check(disguise(loosened, random), 2);
});

test("the first wasm says of a classic puzzle what the rest says", () => {
  const slips = [EASY.replace(/79$/, "49"), EASY.replace("53.", "535"), EASY.replace("53", "..")];
  const verdicts = new Set();
  for (const line of [...edgeCases().map(({ puzzle }) => puzzle), ...slips, ".".repeat(81)]) {
    const document = documentOf(line);
    for (const work of [{}, { entries: [...SOLVED].map(Number) }, { marks: Array(81).fill(511) }])
      assert.deepEqual(first.inspectClassic(line, work), full.inspect(document, work));
    const [quick, whole] = [first.firstVerdict(line), full.examine(document, {})];
    if (quick.complete) assert.deepEqual(quick, whole);
    assert.deepEqual([quick.verdict, quick.message], [whole.verdict, whole.message]);
    assert.ok(quick.complete || quick.verdict !== "unique");
    verdicts.add(quick.verdict);
  }
  assert.equal(verdicts.size, 4);
});

test("a batch takes either blank and any line ending, and counts a clash as 0", () => {
  const text = `${EASY}\r\n${"5".repeat(81)}\n${EASY.replaceAll(".", "0")}`;
  assert.deepEqual(full.solveBatch(encode(text)), {
    counts: Uint8Array.of(1, 0, 1),
    solutions: encode(`${SOLVED}\n${".".repeat(81)}\n${SOLVED}\n`),
  });
  assert.equal(full.solveBatch(new Uint8Array()).counts.length, 0);
});

test("a bad line throws a coded error with its number", () => {
  const solveAfterOne = (line) => () => full.solveBatch(encode(`${EASY}\n${line}\n`));
  assert.throws(solveAfterOne("123"), { code: "batch_length", args: { line: 2, found: 3 } });
  assert.throws(solveAfterOne(EASY.replace("7", "x")), {
    code: "batch_character",
    message: "Character 5 of line 2 is not a digit or a dot.",
  });
});

test("the benchmark's check refuses a wrong answer", () => {
  const puzzle = encode(`${EASY}\n`);
  const answer = (count, line) => ({ counts: [count], solutions: encode(`${line}\n`) });
  checkBatch(puzzle, answer(1, SOLVED), 1);
  const relabelled = SOLVED.replace(/[12]/g, (digit) => 3 - digit);
  for (const wrong of [
    answer(2, SOLVED),
    answer(1, relabelled),
    answer(1, `531${SOLVED.slice(3)}`),
  ]) {
    assert.throws(() => checkBatch(puzzle, wrong, 1), /wrong answer/);
  }
});
