// Runs Shudu beside the `sudoku` crate. Works in Node and in browsers.
import { checkBatch, disguise } from "./classic.js";
import { quantile, seededRandom } from "./measure.js";

/** @typedef {import("./classic.js").Batch} Batch */
/** @typedef {(puzzles: Uint8Array) => { batch: Batch, milliseconds: number }} Runner */
/** @typedef {{ name: string, puzzles: string[], count: number, floor?: number }} List */
/** @typedef {{ shudu: number, crate: number, ratio: number }} Result */

const ROUNDS = 5;

/**
 * The median microseconds a puzzle, and the median ratio of speeds. Each round has fresh
 * disguises, the solvers take turns to go first, and every answer is checked.
 * @param {{ shudu: Runner, crate: Runner }} runners
 * @param {List} list
 * @returns {Result}
 */
export function race(runners, { puzzles, count }) {
  const random = seededRandom(Date.now());
  const rounds = Array.from({ length: ROUNDS }, (_, round) => {
    const bytes = disguise(puzzles, random);
    const times = { shudu: 0, crate: 0 };
    const order = /** @type {const} */ (["shudu", "crate"]);
    for (const name of round % 2 ? order : order.toReversed()) {
      const { batch, milliseconds } = runners[name](bytes);
      checkBatch(bytes, batch, count);
      times[name] = (milliseconds * 1000) / puzzles.length;
    }
    return { ...times, ratio: times.crate / times.shudu };
  });
  /** @param {keyof Result} key */
  const median = (key) =>
    quantile(
      rounds.map((round) => round[key]),
      0.5,
    );
  return { shudu: median("shudu"), crate: median("crate"), ratio: median("ratio") };
}

/**
 * Parts the peer's output, in which the counts come before the solutions.
 * @param {Uint8Array} bytes
 * @returns {Batch}
 */
export function splitAnswers(bytes) {
  const puzzles = bytes.length / 83;
  return { counts: bytes.subarray(0, puzzles), solutions: bytes.subarray(puzzles) };
}

/**
 * Runners for the two wasm modules. Both pay for copying puzzles in and answers out.
 * @param {(puzzles: Uint8Array) => Batch} solveBatch
 * @param {BufferSource} peerWasm
 */
export async function wasmRunners(solveBatch, peerWasm) {
  const { instance } = await WebAssembly.instantiate(peerWasm);
  const peer = /** @type {any} */ (instance.exports);
  /** @param {Uint8Array} puzzles */
  const solveWithPeer = (puzzles) => {
    const input = peer.reserve(puzzles.length);
    new Uint8Array(peer.memory.buffer).set(puzzles, input);
    const output = peer.solve();
    const end = output + (puzzles.length / 82) * 83;
    return splitAnswers(new Uint8Array(peer.memory.buffer).slice(output, end));
  };
  return { shudu: timed(solveBatch), crate: timed(solveWithPeer) };
}

/**
 * @param {(puzzles: Uint8Array) => Batch} solve
 * @returns {Runner}
 */
function timed(solve) {
  return (puzzles) => {
    const start = performance.now();
    const batch = solve(puzzles);
    return { batch, milliseconds: performance.now() - start };
  };
}
