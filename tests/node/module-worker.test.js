import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { getEventListeners } from "node:events";
import { availableParallelism } from "node:os";
import { test } from "node:test";
import * as shudu from "../../dist/shudu.mjs";
import * as worker from "../../dist/shudu-worker.mjs";
import { EASY, EASY_SOLUTION, LATIN } from "../browser/support/puzzles.js";

const ENDLESS = ".".repeat(81);

async function listed(list) {
  const lines = [];
  for await (const line of list) lines.push(line);
  return lines;
}

test("it has the module's functions but init, with the same answers", async () => {
  await shudu.init();
  const { init, solutions, ...others } = shudu;
  assert.deepEqual(Object.keys(worker), [...Object.keys(others), "solutions"].sort());
  const own = {
    convert: [EASY, { to: "csv" }],
    generate: [{ seed: 1, size: 4 }],
    solveBatch: [new TextEncoder().encode(EASY)],
  };
  for (const [name, call] of Object.entries(others)) {
    const args = own[name] ?? [LATIN, { rules: ["latin"] }];
    assert.deepEqual(await { ...worker }[name](...args), call(...args), name);
  }
  const empty = ".".repeat(16);
  assert.deepEqual(await listed(worker.solutions(empty)), [...solutions(empty)]);
});

test("an error keeps its code, its arguments and its sentence", async () => {
  const error = { name: "Error", code: "unknown_rule", args: { name: "x" }, message: /“x”/ };
  await assert.rejects(worker.solve(EASY, { rules: "x" }), error);
  await assert.rejects(listed(worker.solutions(EASY, { rules: "x" })), error);
  await assert.rejects(
    worker.solve(() => EASY),
    { code: "bad_argument" },
  );
  await assert.rejects(worker.solve(EASY, "latin"), { code: "bad_option" });
});

test("aborting stops one call, running or waiting, and no other", async () => {
  const controller = new AbortController();
  const { signal } = controller;
  const long = () => assert.rejects(worker.count(ENDLESS, { signal }), { name: "AbortError" });
  const first = long();
  assert.equal((await worker.solve(EASY, { signal })).solution, EASY_SOLUTION);
  const more = Array.from({ length: Math.min(availableParallelism(), 8) + 1 }, long);
  const behind = worker.solve(EASY);
  controller.abort();
  await Promise.all([first, ...more, long()]);
  assert.equal((await behind).solution, EASY_SOLUTION);
  assert.deepEqual(getEventListeners(signal, "abort"), []);
});

test("a list can be left or aborted, and holds up no other call", async () => {
  const controller = new AbortController();
  const lists = [1, 2, 3].map(() => worker.solutions(ENDLESS, { signal: controller.signal }));
  for (const list of lists) assert.match((await list.next()).value, /^[1-9]{81}$/);
  assert.equal((await worker.solve(EASY)).verdict, "unique");
  assert.equal((await lists[0].return()).done, true);
  controller.abort(new Error("enough"));
  await assert.rejects(lists[1].next(), { message: "enough" });
});

test("a program waits for its answers, and then ends by itself", () => {
  const program = `import { count, solutions, solve } from "${new URL("../../dist/shudu-worker.mjs", import.meta.url)}";
    await solutions("${ENDLESS}").next();
    await count("${ENDLESS}", { signal: AbortSignal.timeout(100) }).catch(() => {});
    solve("${EASY}").then(({ solution }) => console.log(solution));`;
  const options = { encoding: "utf8", timeout: 60_000 };
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", program], options);
  assert.equal(printed, `${EASY_SOLUTION}\n`);
});
