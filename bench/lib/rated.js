import { availableParallelism } from "node:os";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { readList } from "./lists.js";
import { loadWasm } from "./wasm.js";

/** @typedef {{ line: string, published: number }} Rated */
/** @typedef {Rated & { rating: number, solved: boolean, wrongSteps: number }} Explained */

/**
 * The puzzles of rated.tsv, or nothing where the lists are not at hand.
 * @returns {Rated[] | undefined}
 */
export function ratedPuzzles() {
  return readList("rated.tsv")?.map((row) => {
    const [line, published] = row.split("\t");
    return { line, published: Number(published) };
  });
}

/**
 * Explains the puzzles on all cores, and checks each step against the solution.
 * @param {Rated[]} puzzles
 * @returns {Promise<Explained[]>}
 */
export async function explainAll(puzzles) {
  const cores = availableParallelism();
  const shares = Array.from({ length: cores }, (_, core) => {
    const share = puzzles.filter((_, index) => index % cores === core);
    const worker = new Worker(new URL(import.meta.url), { workerData: { share } });
    return new Promise((resolve, reject) => worker.on("message", resolve).on("error", reject));
  });
  return (await Promise.all(shares)).flat();
}

/**
 * @param {typeof import("#wasm")} wasm
 * @param {Rated} puzzle
 * @returns {Explained}
 */
function explainOne(wasm, puzzle) {
  const solution = wasm.solve(puzzle.line, {}).solution ?? "";
  /** @param {{ cell: string, digit: number }} candidate */
  const isTrue = ({ cell, digit }) =>
    Number(solution[(Number(cell[1]) - 1) * 9 + Number(cell[3]) - 1]) === digit;
  const { solved, steps } = wasm.explain(puzzle.line, {});
  const wrong = steps.filter((step) => !step.place.every(isTrue) || step.remove.some(isTrue));
  const placed = steps.flatMap((step) => step.place).length;
  return {
    ...puzzle,
    rating: Math.max(...steps.map((step) => step.rating)),
    solved: solved && placed === puzzle.line.split(".").length - 1,
    wrongSteps: wrong.length,
  };
}

/**
 * Each value's rank, with equal values sharing the mean of theirs.
 * @param {number[]} values
 */
function ranks(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2);
}

/**
 * @param {number[]} first
 * @param {number[]} second
 */
function spearman(first, second) {
  const mean = (first.length - 1) / 2;
  const [a, b] = [first, second].map((values) => ranks(values).map((rank) => rank - mean));
  /** @type {(x: number[], y: number[]) => number} */
  const dot = (x, y) => x.reduce((sum, value, index) => sum + value * y[index], 0);
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

/**
 * How our ratings agree with the published ones. A measure is met from its `least` up.
 * @param {Explained[]} results
 */
export function agreement(results) {
  /** @type {(among: Explained[], holds: (result: Explained) => boolean) => number} */
  const share = (among, holds) => among.filter(holds).length / among.length;
  /** @type {(tenths: number) => (result: Explained) => boolean} */
  const within = (tenths) => (result) =>
    Math.round(Math.abs(result.rating - result.published) * 10) <= tenths;
  const simple = results.filter((result) => result.published <= 3.8);
  const correlation = spearman(
    results.map((result) => result.published),
    results.map((result) => result.rating),
  );
  return [
    { measure: "no wrong step", least: 1, found: share(results, (r) => r.wrongSteps === 0) },
    { measure: "finished by logic", least: 1, found: share(results, (r) => r.solved) },
    { measure: "Spearman's correlation", least: 0.95, found: correlation },
    { measure: "within 0.3", least: 0.85, found: share(results, within(3)) },
    { measure: "exact, up to 3.8", least: 0.95, found: share(simple, within(0)) },
    { measure: "exact", least: 0, found: share(results, within(0)) },
  ];
}

if (!isMainThread && workerData?.share) {
  const wasm = await loadWasm();
  /** @type {Rated[]} */
  const share = workerData.share;
  parentPort?.postMessage(share.map((puzzle) => explainOne(wasm, puzzle)));
}
