// The command on whole files and on several cores.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { runShudu, SHUDU } from "./lib/command.js";
import { quantile } from "./lib/measure.js";
import { report, table } from "./lib/report.js";
import { BLOCK, checkAnswers, manyPuzzles, OPEN_PUZZLE } from "./lib/workloads.js";

const ROUNDS = 11;
const ENGINE = fileURLToPath(new URL("peer/target/release/peer", import.meta.url));

const folder = mkdtempSync(join(tmpdir(), "shudu-"));
const [puzzleFile, answerFile] = [join(folder, "puzzles.txt"), join(folder, "answers.txt")];

/** @type {typeof manyPuzzles} */
function writePuzzles(name, givens, count) {
  const bytes = manyPuzzles(name, givens, count);
  writeFileSync(puzzleFile, bytes);
  return bytes;
}

/**
 * The milliseconds from the puzzle file to a new answer file.
 * @param {number} threads
 */
function solveFile(threads) {
  rmSync(answerFile, { force: true });
  const output = openSync(answerFile, "w");
  const run = runShudu(["solve", "--threads", `${threads}`, puzzleFile], { output });
  closeSync(output);
  return run.milliseconds;
}

/**
 * The milliseconds that the engine takes on one thread, with the puzzles already in memory.
 * @param {Uint8Array} input
 */
function engineAlone(input) {
  const run = spawnSync(ENGINE, ["shudu"], { input, stdio: ["pipe", "ignore", "pipe"] });
  if (run.status !== 0) throw run.error ?? new Error(String(run.stderr));
  return Number(run.stderr);
}

/** The most megabytes that the command holds while it solves the puzzle file. Linux only. */
async function peakMemory() {
  const child = spawn(SHUDU, ["solve", puzzleFile, "-"], { stdio: ["pipe", "pipe", "inherit"] });
  // Standard input stays open, so that the process is still there to be asked.
  let left = readFileSync(puzzleFile).length;
  await new Promise((done) =>
    child.stdout.on("data", (chunk) => {
      left -= chunk.length;
      if (left <= 0) done(undefined);
    }),
  );
  const status = readFileSync(`/proc/${child.pid}/status`, "utf8");
  child.kill();
  await once(child, "exit");
  return Number(status.match(/VmHWM:\s*(\d+)/)?.[1]) / 1024;
}

/** @param {() => number} ratio of two runs made one after the other */
const median = (ratio) => quantile(Array.from({ length: ROUNDS }, ratio), 0.5);

async function wholeFile() {
  const count = 2_000_000;
  const puzzles = writePuzzles("easy.txt", 34, count);
  const share = median(() => engineAlone(puzzles) / solveFile(1));
  report("2,000,000 easy: one thread's rate / the engine's", share, { least: 0.5 });
  const rate = median(() => count / 1000 / solveFile(availableParallelism()));
  report("2,000,000 easy: millions a second on all cores", rate);
  checkAnswers(puzzles, readFileSync(answerFile));
  if (process.platform !== "linux") return console.log("Memory is measured only on Linux.");
  report("2,000,000 easy: peak MB", await peakMemory(), { most: 128 });
}

function hardBatch() {
  const puzzles = writePuzzles("hardest-11plus.txt", 0, 5 * BLOCK);
  const gain = median(() => solveFile(1) / solveFile(2));
  checkAnswers(puzzles, readFileSync(answerFile));
  const target = process.env.SHUDU_PUZZLES ? { least: 1.8 } : undefined;
  report("hardest: two threads / one", gain, target);
}

function oneCount() {
  /** @param {number} threads */
  const count = (threads) => runShudu(["count", "--threads", `${threads}`], { input: OPEN_PUZZLE });
  const expected = count(1).text;
  const gain = median(() => {
    const [one, two] = [count(1), count(2)];
    if (two.text !== expected) throw new Error(`Two threads counted ${two.text}, not ${expected}`);
    return one.milliseconds / two.milliseconds;
  });
  const solutions = Number(expected).toLocaleString("en");
  report(`count of ${solutions}: two threads / one`, gain, { least: 1.7 });
}

try {
  await wholeFile();
  if (availableParallelism() < 2) console.log("With one core, threads are not compared.");
  else for (const benchmark of [hardBatch, oneCount]) benchmark();
  console.table(table);
} finally {
  rmSync(folder, { recursive: true });
}
