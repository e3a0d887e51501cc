// The search orders, counting and splitting, in the built wasm.
import assert from "node:assert/strict";
import { test } from "node:test";
import { documentOf, loadWasm } from "../../bench/lib/wasm.js";

const EASY = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const EMPTY = ".".repeat(81);
const { count, search, searchOrders, split, Trace } = await loadWasm();

test("a trace moves one step at a time, or to its end", () => {
  const trace = new Trace(documentOf(EASY), { order: "scan" });
  assert.equal(trace.advance(0).last, null);
  assert.deepEqual(trace.advance(1).last, { cell: 2, digit: 1, placed: true });
  const { grid, status, placements, backtracks } = trace.advance(1e6);
  assert.deepEqual([status, placements, backtracks], ["solved", 4208, 4157]);
  assert.equal(grid.join(""), search(EASY, {}).solution);
  assert.throws(() => new Trace(documentOf(EASY), { order: "spiral" }), {
    code: "unknown_order",
  });
});

test("a seed gives the moves that it gives natively", () => {
  const trace = new Trace(documentOf(EMPTY), { order: "random", seed: 1 });
  const cells = Array.from({ length: 6 }, () => trace.advance(1).last.cell);
  assert.deepEqual(cells, [65, 59, 7, 60, 15, 46]);
});

test("every order stops at its limit, and says so", () => {
  const statuses = searchOrders().map((order) => search(EASY, { order, limit: 10 }).status);
  assert.deepEqual(statuses, Array(5).fill("stopped"));
});

test("the parts carry their rules, and their counts add up", () => {
  const { parts } = split(".".repeat(16), { rules: "latin", parts: 10 });
  const total = parts.reduce((sum, part) => sum + Number(count(part, {}).count), 0);
  assert.deepEqual([parts.length >= 10, total], [true, 576]);
});

test("a count that stops is not exact", () => {
  assert.deepEqual(count(EMPTY, { limit: 50 }), { count: "50", exact: false, unread: [] });
  assert.equal(count(EMPTY, { timeout: 0.01 }).exact, false);
});
