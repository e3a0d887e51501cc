// Makes each slip of copying in printed puzzles, and sees how well and how fast wasm finds it.
// Every slip counts that does not leave a unique puzzle. A number scales the tries, and words
// narrow it to the slips whose names contain them.
import { readFileSync } from "node:fs";
import { makePuzzles } from "./lib/classic.js";
import { listPath, readList } from "./lib/lists.js";
import { quantile, seededRandom, time } from "./lib/measure.js";
import { report, table } from "./lib/report.js";
import { CLUE_SLIPS, GIVEN_SLIPS, pick, withOneList } from "./lib/slips.js";
import { documentOf, loadWasm } from "./lib/wasm.js";

/** @import { PuzzleDocument } from "#wasm" */

/**
 * @typedef {object} Trial
 * @property {string} verdict
 * @property {number} rank The place of the wrong given or clue among the suspects, from 0; or -1.
 * @property {boolean} isMended Whether one of the repairs gives the printed puzzle back.
 * @property {number} ms
 */

const TRIES_OF_A_GIVEN_SLIP = 6000;
const TRIES_OF_A_CLUE_SLIP = 200;
const MOST_TRIES_PER_PUZZLE = 8;
/** As long as the page waits. A slip that is not found by then is missed. */
const OPTIONS = { timeout: 20 };
const THERMOS = [
  "r1c1 r2c2 r3c3 r4c4 r5c5",
  "r9c1 r8c2 r7c3 r7c4 r7c5 r7c6",
  "r2c9 r3c9 r4c9 r5c8",
];

const { candidates, convert, diagnose, solveBatch } = await loadWasm();
const words = process.argv.slice(2).filter((word) => !Number(word));
const scale = process.argv.slice(2).map(Number).find(Boolean) ?? 1;
/** @param {string} name */
const isWanted = (name) => !words.length || words.some((word) => name.includes(word));

/** @param {object} document */
function timedDiagnosis(document) {
  const start = performance.now();
  const diagnosis = diagnose(JSON.stringify(document), OPTIONS);
  return { ...diagnosis, ms: performance.now() - start };
}

/** @param {number} cell */
const nameOf = (cell) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;

/**
 * @param {string[]} lines
 * @param {string} name
 * @returns {Trial[]}
 */
function tryGivenSlip(lines, name) {
  const random = seededRandom(1);
  return Array.from({ length: TRIES_OF_A_GIVEN_SLIP * scale }, (_, index) => {
    const printed = [...lines[index % lines.length].slice(0, 81)].map((it) => Number(it) || 0);
    const typed = GIVEN_SLIPS[name](printed, random);
    const { verdict, suspects, repairs, ms } = timedDiagnosis(documentOf(typed.join("")));
    const wrong = [...typed.keys()].filter((cell) => typed[cell] !== printed[cell]);
    const due = `${wrong.map((cell) => [nameOf(cell), printed[cell]])}`;
    const mend = repairs.findIndex(({ changes }) => `${changes.map(Object.values)}` === due);
    const suspect = suspects.findIndex(({ cell }) => cell === nameOf(wrong[0]));
    return { verdict, rank: name === "wrong given" ? suspect : mend, isMended: mend >= 0, ms };
  });
}

/**
 * @param {PuzzleDocument[]} documents
 * @param {string} name
 * @returns {Trial[]}
 */
function tryClueSlip(documents, name) {
  const [random, [rule, slip]] = [seededRandom(1), CLUE_SLIPS[name]];
  const puzzles = documents
    .map(withOneList)
    .filter(({ constraints }) => constraints.some(({ type }) => type === rule));
  const count = Math.min(TRIES_OF_A_CLUE_SLIP, MOST_TRIES_PER_PUZZLE * puzzles.length);
  const tries = Array.from({ length: count * scale }, () => pick(puzzles, random));
  return tries.flatMap((puzzle) => {
    const all = puzzle.constraints;
    const own = all.filter(({ type }) => type === rule);
    const printed = pick(own, random);
    const typed = slip(printed, random, puzzle.size);
    if (!typed) return [];
    const constraints = all.with(all.indexOf(printed), typed);
    const { verdict, clues, repairs, ms } = timedDiagnosis({ ...puzzle, constraints });
    const rank = clues.findIndex(
      ({ type, cells }) => type === rule && `${cells}` === `${typed.cells}`,
    );
    /** @param {{ value?: number | null, kind?: string | null, cells: string[] } | null} clue */
    const spell = (clue) => `${[clue?.value, clue?.kind, clue?.cells]}`;
    const isMended = repairs.some(({ clue }) => spell(clue) === spell(printed));
    return [{ verdict, rank, isMended, ms }];
  });
}

/**
 * @param {Trial[]} trials
 * @param {(trial: Trial) => boolean} holds
 */
const percent = (trials, holds) =>
  Math.floor((1000 * trials.filter(holds).length) / trials.length) / 10;

/** @type {Record<string, object>} */
const rows = {};

/**
 * @param {string} name
 * @param {Trial[]} all
 */
function tabulate(name, all) {
  const trials = all.filter(({ verdict }) => verdict !== "unique");
  const within = (/** @type {number} */ top) =>
    percent(trials, ({ rank }) => rank >= 0 && rank < top);
  const times = trials.map(({ ms }) => ms);
  const ms = (/** @type {number} */ share) => Number(quantile(times, share)?.toPrecision(2));
  const row = {
    cases: trials.length,
    listed: within(Infinity),
    first: within(1),
    "in 3": within(3),
    "in 5": within(5),
    mended: percent(trials, ({ isMended }) => isMended),
    "median ms": ms(0.5),
    "99th ms": ms(0.99),
  };
  rows[name] = row;
  return row;
}

function measureGivens() {
  const made = () => makePuzzles(solveBatch, { count: 77, givens: 30 }, seededRandom(1));
  const lines = readList("newspaper.tsv") ?? made();
  for (const name of Object.keys(GIVEN_SLIPS).filter(isWanted)) {
    const trials = tryGivenSlip(lines, name);
    if (name !== "wrong given") {
      tabulate(name, trials);
      continue;
    }
    const those = (/** @type {RegExp} */ verdicts) =>
      trials.filter((it) => verdicts.test(it.verdict));
    const none = tabulate("wrong given, no solution", those(/none|conflict/));
    tabulate("of those, with no clash", those(/none/));
    const several = tabulate("wrong given, several", those(/multiple/));
    report("A wrong given, no solution: % listed", none.listed, { least: 100 });
    report("A wrong given, no solution: % in the first three", none["in 3"], { least: 90 });
    report("A wrong given, several: % listed", several.listed, { least: 100 });
    report("A wrong given, several: % in the first three", several["in 3"], { least: 65 });
  }
}

/** The killers and calcudokus, and the real puzzles of no more than signs, thermometers and dots. */
function cluedPuzzles() {
  const lists = ["killers.jsonl", "calcudokus.jsonl"].flatMap((name) => readList(name) ?? []);
  const files = (readList("../variants/expected.tsv") ?? [])
    .map((row) => row.split("\t"))
    .filter(
      ([, outcome, rules]) =>
        outcome === "read" && /^((greater-than|thermo|kropki|latin|jigsaw),?)+$/.test(rules),
    )
    .map(([file]) =>
      convert(readFileSync(`${listPath(`../variants/${file}`)}`, "utf8"), { to: "json" }),
    );
  return [...lists, ...files].map((text) => ({ ...JSON.parse(text), unread: undefined }));
}

function measureClues() {
  const [documents, names] = [cluedPuzzles(), Object.keys(CLUE_SLIPS).filter(isWanted)];
  if (!names.length) return;
  const trials = names.flatMap((name) => {
    const own = tryClueSlip(documents, name);
    const row = tabulate(name, own);
    if (name === "killer sum")
      report("A killer's diagnosis: median ms", row["median ms"], { most: 1000 });
    return own;
  });
  const all = tabulate("any clue", trials);
  report("A wrong clue: % listed", all.listed, { least: 98 });
  report("A wrong clue: % in the first five", all["in 5"], { least: 85 });
}

function measureCandidates() {
  const constraints = THERMOS.map((cells) => ({ type: "thermo", cells: cells.split(" ") }));
  const text = JSON.stringify({ ...documentOf("0".repeat(81)), constraints });
  const ms = time(() => {
    if (!candidates(text, OPTIONS).complete) throw new Error("The candidates were not all found.");
  });
  report("True candidates of three thermometers: ms", ms, { most: 1000 });
}

measureGivens();
if (listPath("")) measureClues();
else
  console.log(
    "The givens are of generated puzzles, and clues are skipped: SHUDU_PUZZLES is not set.",
  );
if (isWanted("candidates")) measureCandidates();
console.log(
  "In percent: where the wrong given or clue stands among the suspects, or for other slips",
);
console.log("the exact repair among the repairs; and how often a repair gives the puzzle back.");
console.table(rows);
console.table(table);
