import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { weigh } from "../../scripts/site/weigh.js";
import { EASY, EASY_SOLUTION } from "../browser/support/puzzles.js";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "shudu-package-"));
const installed = (...path) => join(scratch, "node_modules/shudu", ...path);
const run = (command, args, cwd = scratch) =>
  execFileSync(command, args, { cwd, encoding: "utf8" });

before(() => {
  const tarball = run("npm", ["pack", "--silent", "--pack-destination", scratch], ROOT).trim();
  writeFileSync(join(scratch, "package.json"), '{ "type": "module" }');
  run("npm", ["install", "--offline", "--no-audit", "--no-fund", `./${tarball}`]);
});
after(() => rmSync(scratch, { recursive: true }));

test("the installed package holds the module, its types, the widget and the notices", () => {
  const entries = ["shudu", "shudu-classic", "shudu-worker", "shudu-scan", "shudu-board"];
  const files = entries.flatMap((name) => [`${name}.mjs`, `${name}.d.ts`]);
  const others = ["licences.txt", "parts", "shudu-board.js", "shudu-widget.mjs"];
  assert.deepEqual(readdirSync(installed("dist")).sort(), [...files, ...others].sort());
  const notices = readFileSync(installed("dist/licences.txt"), "utf8");
  for (const name of ["lit-html", "wasm-bindgen", "serde"])
    assert.match(notices, new RegExp(`^${name} \\d`, "m"));
  assert.doesNotMatch(notices, /^(clap|proptest) |\(.*GPL.*\)$/m);
});

test("it solves a puzzle in Node", () => {
  const program = `import { init, solve } from "shudu";
    await init();
    console.log(solve("${EASY}").solution, import.meta.resolve("shudu/widget"));`;
  const [solution, widget] = run(process.execPath, ["--input-type=module", "-e", program]).split(
    " ",
  );
  assert.equal(solution, EASY_SOLUTION);
  assert.match(widget, /dist\/shudu-widget\.mjs/);
});

/** Compiles a TypeScript program against the package, into `use.js`. */
function compile(program, types = "") {
  writeFileSync(join(scratch, "use.ts"), program);
  const flags = ["--strict", "--module", "nodenext", "--target", "es2022", "use.ts"];
  flags.push("--typeRoots", join(ROOT, "node_modules/@types"), "--types", types);
  return spawnSync(join(ROOT, "node_modules/.bin/tsc"), flags, { cwd: scratch, encoding: "utf8" });
}

test("a program written against the first release compiles and runs", () => {
  const compiled = compile(readFileSync(join(ROOT, "tests/promises/module-1.ts")));
  assert.equal(compiled.status, 0, compiled.stdout);
  assert.equal(run(process.execPath, ["use.js"]), "unknown_rule\n");
});

test("a program that asks for hints compiles and runs", () => {
  const compiled = compile(readFileSync(join(ROOT, "tests/promises/module-hints.ts")));
  assert.equal(compiled.status, 0, compiled.stdout);
  assert.equal(run(process.execPath, ["use.js"]), "");
});

test("a program written against the first release of shudu/scan compiles", () => {
  const compiled = compile(readFileSync(join(ROOT, "tests/promises/scan-1.ts")));
  assert.equal(compiled.status, 0, compiled.stdout);
  assert.equal(run(process.execPath, ["use.js"]), "");
});

test("the widgets can be imported on a server, and the element has types without React", () => {
  const compiled = compile(`import "shudu/board";
    import "shudu/widget";
    import { generate, init, rate } from "shudu";
    export function use() {
      const board = document.createElement("shudu-board");
      board.puzzle = generate()[0];
      board.addEventListener("shudu-finish", ({ detail }) => detail.seconds.toFixed());
      // @ts-expect-error The property reads as text.
      board.puzzle.givens;
    }
    await init();
    console.log(rate(generate({ level: "easy" })[0]).level);`);
  assert.equal(compiled.status, 0, compiled.stdout);
  assert.equal(run(process.execPath, ["use.js"]), "easy\n");
});

test("a program that makes puzzles for learners compiles and runs", () => {
  const compiled = compile(readFileSync(join(ROOT, "tests/promises/module-learning.ts")));
  assert.equal(compiled.status, 0, compiled.stdout);
  assert.equal(run(process.execPath, ["use.js"]), "");
});

test("the manual's TypeScript program compiles, runs and ends", () => {
  const [, program] = readFileSync(join(ROOT, "docs/libraries.md"), "utf8").match(
    /```ts\n(.*?)```/s,
  );
  const compiled = compile(program, "node");
  assert.equal(compiled.status, 0, compiled.stdout);
  writeFileSync(join(scratch, "puzzles.txt"), `${EASY}\n${EASY}\n`);
  const lines = run(process.execPath, ["use.js"]).split("\n");
  assert.deepEqual(lines.slice(0, 2), [EASY_SOLUTION, EASY_SOLUTION]);
  assert.match(lines.slice(2).join("\n"), /^(12[1-4]{14}\n){24}hidden-single r.*\nTimeoutError\n$/);
});

test("its types name the techniques, rules, levels and error codes", () => {
  const compiled = compile(`import type { ErrorCode, Level, Rule, Technique } from "shudu";
    import * as classic from "shudu/classic";
    import * as worker from "shudu/worker";
    export const right: [Technique, Rule, Level, ErrorCode] = ["x-wing", "anti-king", "hard", "row_length"];
    export const wrong: [Technique, Rule, Level, ErrorCode] = [
      // @ts-expect-error
      "z-wing",
      // @ts-expect-error
      "anti-queen",
      // @ts-expect-error
      "fiendish",
      // @ts-expect-error A phrase is no error.
      "row",
    ];
    export async function use(signal: AbortSignal) {
      const counted: classic.Count = await worker.count("", { limit: 1, rules: ["latin"], signal });
      // @ts-expect-error
      await worker.solve("", { limit: 1 });
      // @ts-expect-error
      classic.solve("", { rules: "latin" });
      return counted;
    }`);
  assert.equal(compiled.status, 0, compiled.stdout);
});

test("its types refuse a wrong use", () => {
  const program = `import { solve } from "shudu"; export const wrong: number = solve("").solution;`;
  assert.match(compile(program).stdout, /not assignable to type 'number'/);
});

test("packing before a build fails, and says what to do", () => {
  const cwd = join(scratch, "unbuilt");
  for (const file of ["package.json", "scripts/site/prepack.js"])
    cpSync(join(ROOT, file), join(cwd, file));
  const { status, stderr } = spawnSync("npm", ["pack"], { cwd, encoding: "utf8" });
  assert.notEqual(status, 0);
  assert.match(stderr, /Run scripts\/build/);
});

test("the build accepts a load within its limit, and refuses one past it", async () => {
  writeFileSync(join(scratch, "noise"), randomBytes(30_000));
  const load = (limit) => [{ name: "Twice", files: ["noise", "noise"], limit }];
  assert.equal(await weigh(scratch, load(61)), "Twice: 60.1 kB gzipped, within 61");
  await assert.rejects(weigh(scratch, load(60)), /60.1 kB gzipped, over 60/);
});

test("the package keeps the files and the entries that were promised", () => {
  const promised = JSON.parse(readFileSync(join(ROOT, "tests/promises/packages-2.json")));
  const { exports } = JSON.parse(readFileSync(installed("package.json")));
  for (const name of promised.files) assert.ok(readdirSync(installed("dist")).includes(name), name);
  for (const entry of promised.exports) assert.ok(exports[entry].types, entry);
});
