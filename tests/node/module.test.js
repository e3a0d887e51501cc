import assert from "node:assert/strict";
import { test } from "node:test";
import * as shudu from "../../dist/shudu.mjs";
import { EASY, EASY_SOLUTION, LATIN, LATIN_SOLUTION } from "../browser/support/puzzles.js";

test("a call before init says what is missing", async () => {
  assert.throws(() => shudu.solve(EASY), { code: "not_initialised" });
  await shudu.init();
});

test("solve answers with the command's keys", () => {
  assert.deepEqual(shudu.solve(EASY), {
    puzzle: EASY,
    verdict: "unique",
    solution: EASY_SOLUTION,
    conflicts: [],
    suggestion: null,
    unread: [],
  });
  assert.equal(shudu.solve(LATIN, { rules: "latin" }).solution, LATIN_SOLUTION);
  assert.equal(shudu.solve(LATIN).conflicts.length, 12);
});

test("a bare line gets the same answer as one that is read with options", () => {
  const lines = [EASY, EASY.replaceAll(".", "0"), LATIN, EASY.replace(/79$/, "49"), ".".repeat(81)];
  const verdicts = lines.map((line) => {
    assert.deepEqual(shudu.solve(line), shudu.solve(line, {}));
    return shudu.solve(line).verdict;
  });
  assert.deepEqual(verdicts, ["unique", "unique", "conflict", "none", "multiple"]);
});

test("bad input throws an Error with a code and a sentence", () => {
  assert.throws(() => shudu.solve(EASY, { rules: "thermo" }), {
    code: "unknown_rule",
    message: /thermo/,
  });
  assert.throws(() => shudu.solve(EASY.slice(1)), { name: "Error", message: /80/ });
  assert.throws(() => shudu.solve(530070000), { code: "bad_argument" });
  assert.throws(() => shudu.solveBatch(EASY), { code: "bad_argument" });
  assert.throws(() => shudu.solve(EASY, { timeout: -1 }), { code: "bad_option" });
});

test("an unknown option is named on the console, once, and the call goes on", (t) => {
  const warn = t.mock.method(console, "warn", () => {});
  shudu.solve(EASY, { rules: "classic", boxes: "3x3", symbols: "standard", timeout: 60 });
  shudu.generate({ seed: 1, size: 4, level: undefined, other: undefined });
  assert.equal(warn.mock.callCount(), 0);
  for (const _ of [1, 2]) assert.equal(shudu.solve(EASY, { rule: "latin" }).verdict, "unique");
  assert.equal(shudu.generate({ seed: 1, size: 4, difficulty: "hard" }).length, 1);
  const named = warn.mock.calls.map((call) => call.arguments[0].match(/"(.*)"/)[1]);
  assert.deepEqual(named, ["rule", "difficulty"]);
});

test("a bad value's error names its key", () => {
  const naming = (key) => ({ code: "bad_option", message: new RegExp(key) });
  assert.throws(() => shudu.solve(EASY, { boxes: "3x3", rules: 5 }), naming("rules"));
  assert.throws(() => shudu.solve(EASY, { timeout: "soon" }), naming("timeout"));
  assert.throws(() => shudu.generate({ size: 4, seed: -1 }), naming("seed"));
});

test("a batch must be bytes", () => {
  const bytes = Buffer.from(`${EASY}\n`);
  assert.deepEqual([...shudu.solveBatch(bytes).counts], [1]);
  for (const other of [Float64Array.from(bytes), new DataView(bytes.buffer), [...bytes]])
    assert.throws(() => shudu.solveBatch(other), { code: "bad_argument" });
});

test("a part that was not understood is named, and no given is blamed", () => {
  const text = JSON.stringify({ puzzle: `531${EASY.slice(3)}`, twist: 1 });
  assert.deepEqual(shudu.solve(text).unread, ["twist"]);
  assert.deepEqual(shudu.diagnose(text).suspects, []);
});

test("an instance that traps is replaced", async (t) => {
  const { instantiate } = WebAssembly;
  t.mock.method(WebAssembly, "instantiate", async (module, imports) => {
    const { exports } = await instantiate(module, imports);
    const solve = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
    return { instance: { exports: { ...exports, solve, solveLine: solve } }, module };
  });
  const fresh = await import("../../dist/shudu.mjs?trapping");
  await fresh.init();
  assert.throws(() => fresh.solve(EASY), { code: "crashed" });
  assert.equal(fresh.solve(EASY).solution, EASY_SOLUTION);
});

test("a function takes what generate returns, and arrays", () => {
  const [killer] = shudu.generate({ rules: "killer", size: 6, seed: 1 });
  assert.deepEqual(shudu.solve(killer), shudu.solve(JSON.stringify(killer)));
  assert.equal(shudu.solve(killer).verdict, "unique");
  const digits = [...EASY].map((symbol) => Number(symbol) || null);
  const rows = Array.from({ length: 9 }, (_, row) => digits.slice(row * 9, row * 9 + 9));
  for (const array of [digits, rows]) assert.deepEqual(shudu.solve(array), shudu.solve(EASY));
  // A reply's line has lost its rules, so the reply is no puzzle.
  for (const other of [null, shudu.solve(killer)]) {
    assert.throws(() => shudu.solve(other), { code: "bad_argument" });
  }
});

test("rules can be a list, and digits a typed array", () => {
  const options = Object.freeze({ rules: ["latin"] });
  assert.equal(shudu.solve(LATIN, options).solution, LATIN_SOLUTION);
  const digits = Uint8Array.from(EASY, (symbol) => Number(symbol) || 0);
  assert.equal(shudu.solve(digits).solution, EASY_SOLUTION);
});

test("solutions gives each once, as it is asked for", () => {
  const latin = [...shudu.solutions(".".repeat(16), { rules: "latin" })];
  assert.deepEqual([latin.length, new Set(latin).size], [576, 576]);
  assert.deepEqual([...shudu.solutions(EASY)], [EASY_SOLUTION]);
  assert.deepEqual([...shudu.solutions(LATIN)], []);
  const [first, second] = shudu.solutions(".".repeat(81));
  assert.notEqual(first, second);
  assert.equal(shudu.solve(second).verdict, "unique");
  assert.throws(() => shudu.solutions(EASY.slice(1)), { message: /80/ });
});

test("a list of solutions that runs out of time throws, and never just ends", () => {
  const list = shudu.solutions(".".repeat(81), { timeout: 0.02, lang: "zh" });
  assert.throws(() => [...list], { code: "solutions_timeout", message: /时间/ });
});

test("a hint starts from the player's entries", () => {
  const entries = Array.from({ length: 81 }, (_, cell) => (cell === 2 ? 1 : 0));
  assert.deepEqual(shudu.hint(EASY, { entries }).mistakes, ["r1c3"]);
  assert.throws(() => shudu.hint(EASY, { entries: [1] }), { code: "bad_option" });
});

test("a step can be drawn on the candidates that come with it", () => {
  const [puzzle] = shudu.generate({ technique: "xy-chain", seed: 1 });
  const position = shudu.steps(puzzle);
  const index = (cell) => (cell[1] - 1) * 9 + (cell[3] - 1);
  const isThere = ({ cell, digit }) => position.candidates[index(cell)].includes(digit);
  assert.ok(shudu.explain(puzzle).steps.some(({ links }) => links.length > 2));
  assert.ok(position.steps.some(({ candidates }) => candidates.length));
  for (const { candidates, cells, links, place, remove } of position.steps) {
    const ends = links.flatMap(({ from, to }) => [from, to]);
    assert.ok([...candidates, ...ends, ...place, ...remove].every(isThere));
    assert.ok(candidates.every(({ cell }) => cells.includes(cell)));
  }
});

test("one call's sentences and errors can be in Chinese", () => {
  const [english, chinese] = [{}, { lang: "zh" }].map((options) => shudu.explain(EASY, options));
  assert.equal(chinese.steps.length, english.steps.length);
  for (const { text } of chinese.steps) assert.doesNotMatch(text, /[a-z]{3}/i);
  assert.throws(() => shudu.solve("123", { lang: "zh" }), { message: /\p{Script=Han}/u });
  assert.deepEqual(shudu.explain(EASY), english);
  assert.throws(() => shudu.solve(EASY, { lang: "fr" }), { code: "bad_option" });
});
