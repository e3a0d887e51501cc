// How far hints get among cages and other clues, on the public lists.
import { readFileSync } from "node:fs";
import { hintsThrough, wasm } from "./hinted.js";
import { listPath, readList } from "./lists.js";
import { quantile } from "./measure.js";
import { report } from "./report.js";

/** @import { DrawnStep, PuzzleDocument } from "#wasm" */

const SECONDS = 5;
const FORCING = /forcing|nishio|contradiction/;

/** @param {string} name */
function rowsOf(name) {
  const [head, ...rows] = (readList(`../variants/${name}`) ?? []).map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(head.map((key, at) => [key, row[at]])));
}

/** The f-puzzles links of both lists, as text. */
const links = () => [
  ...rowsOf("expected.tsv")
    .filter(({ file, outcome }) => file.includes("fpuz") && outcome === "read")
    .map(({ file }) => readFileSync(`${listPath(`../variants/${file}`)}`, "utf8")),
  ...rowsOf("sudokupad.tsv").flatMap(({ link }) => (link.includes("app/fpuz") ? link : [])),
];

/**
 * The puzzle of a text with its solution, if it can be read and has just one.
 * @param {string} text
 */
function solved(text) {
  try {
    const [{ document }] = wasm.readText(text, {}).puzzles;
    const { verdict, solution } = wasm.examine(document, { timeout: SECONDS });
    return verdict === "unique" && solution ? [{ document, solution }] : [];
  } catch {
    return [];
  }
}

/**
 * @param {{ document: PuzzleDocument, solution: number[] }} puzzle
 * @param {boolean} isPlayed Whether to ask for more hints than the first.
 */
function measure({ document, solution }, isPlayed) {
  // As in the page, the verdict is known before any step is asked for.
  const options = { timeout: SECONDS, proved: solution };
  const walk = wasm.walkthrough(document, options);
  /** @type {DrawnStep[]} */
  const steps = [...walk.steps];
  const times = [];
  let hasFirstHint = true;
  try {
    let spent = 0;
    for (const hint of hintsThrough(document, options)) {
      steps.push(...hint.steps);
      times.push(hint.milliseconds);
      spent += hint.milliseconds;
      if (!isPlayed || spent > SECONDS * 1000) break;
    }
  } catch (error) {
    console.log(`${document.title ?? "Untitled"}: ${error}`);
    hasFirstHint = times.length > 0;
    if (Object(error).cause === "unknown") times.push(SECONDS * 1000);
  }
  /** @param {{ cell: number, digit: number }} candidate */
  const isTrue = ({ cell, digit }) => solution[cell] === digit;
  if (!walk.solved) console.log(`${document.title ?? "Untitled"}: not finished`);
  return {
    times,
    hasFirstHint,
    isFinished: walk.solved,
    isUnforced: walk.solved && !walk.steps.some(({ technique }) => FORCING.test(technique)),
    steps: walk.steps.length,
    digits: walk.steps.filter(({ place }) => place.length).length,
    wrong: steps.filter(({ place, remove }) => !place.every(isTrue) || remove.some(isTrue)).length,
  };
}

/** @param {number} stride Every puzzle gets a first hint, and every so many get the rest. */
export function reportClueHints(stride) {
  const lists = [readList("killers.jsonl"), readList("calcudokus.jsonl"), links()];
  const [killers, calcudokus, linked] = lists.map((texts = []) =>
    texts.flatMap(solved).map((puzzle, index) => measure(puzzle, index % stride === 0)),
  );
  /** @typedef {ReturnType<typeof measure>} Result */
  /** @type {(results: Result[], of: (result: Result) => number | boolean) => number} */
  const total = (results, of) => results.reduce((sum, result) => sum + Number(of(result)), 0);
  /** @type {typeof total} */
  const percent = (results, of) => (100 * total(results, of)) / results.length;
  /** @type {(result: Result) => boolean} */
  const isFinished = (result) => result.isFinished;

  report("Killers finished", total(killers, isFinished), { least: killers.length });
  const unforced = percent(killers, ({ isUnforced }) => isUnforced);
  report("… % with no forcing chain or contradiction", unforced, { least: 85 });
  const pace = total(killers, ({ steps }) => steps) / total(killers, ({ digits }) => digits);
  report("… steps to a digit", pace, { most: 1.6 });
  report("Calcudokus finished", total(calcudokus, isFinished), { least: calcudokus.length });
  report("f-puzzles links with one solution", linked.length);
  const begun = percent(linked, ({ hasFirstHint }) => hasFirstHint);
  report("… % with a first hint", begun, { least: 100 });
  report("… % finished", percent(linked, isFinished), { least: 85 });

  const all = [...killers, ...calcudokus, ...linked];
  const wrong = total(all, (result) => result.wrong);
  report("Wrong steps among clues", wrong, { most: 0 });
  const [firsts, times] = [
    all.flatMap(({ times }) => times[0] ?? []),
    all.flatMap((it) => it.times),
  ];
  report("Most ms for a puzzle's first hint", quantile(firsts, 1), { most: 300 });
  report("The same at the 90th percentile of puzzles", quantile(firsts, 0.9));
  report("Ms for a hint among clues, at the 99th percentile", quantile(times, 0.99));
  const slow = total(all, ({ times }) => times.some((ms) => ms > 3000));
  report("Puzzles with a hint that took over 3 s", slow, { most: 0 });
}
