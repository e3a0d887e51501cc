// Runs Shudu beside the `sudoku` crate. Works in Node and in browsers.
import { checkBatch, disguise } from "./classic.js";
import { quantile, seededRandom } from "./measure.js";

/** @typedef {import("./classic.js").Batch} Batch */
/** @typedef {(puzzles: Uint8Array) => { batch: Batch, milliseconds: number }} Runner */
/** @typedef {{ name: string, puzzles: string[], count: number, floor?: number }} List */
/** @typedef {{ shudu: number, crate: number, ratio: number }} Result */

const ROUNDS = 11;
/** The rounds of an easy list are over before the browser has optimised either solver. */
const WARM_UP_MILLISECONDS = 300;

/**
 * The median microseconds a puzzle, and the median ratio of speeds. Each round has fresh
 * disguises, the solvers take turns to go first, and every answer is checked.
 * @param {{ shudu: Runner, crate: Runner }} runners
 * @param {List} list
 * @returns {Result}
 */
export function race(runners, { puzzles, count }) {
  const random = seededRandom(Date.now());
  const sample = disguise(puzzles.slice(0, 1000), random);
  for (const end = Date.now() + WARM_UP_MILLISECONDS; Date.now() < end; ) {
    for (const run of Object.values(runners)) run(sample);
  }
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
 * The crate in wasm, for a batch and for one line.
 * @param {BufferSource} peerWasm
 */
export async function loadPeer(peerWasm) {
  const { instance } = await WebAssembly.instantiate(peerWasm);
  const peer = /** @type {any} */ (instance.exports);
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  /** @type {(start: number, length: number) => Uint8Array} */
  const view = (start, length) => new Uint8Array(peer.memory.buffer, start, length);
  return {
    /** @param {Uint8Array} puzzles */
    solveBatch(puzzles) {
      view(peer.reserve(puzzles.length), puzzles.length).set(puzzles);
      return splitAnswers(view(peer.solve(), (puzzles.length / 82) * 83).slice());
    },
    /** @param {string} line */
    solveLine(line) {
      encoder.encodeInto(line, view(peer.reserve(82), 82));
      const answer = view(peer.solve(), 82);
      return { count: answer[0], solution: decoder.decode(answer.subarray(1)) };
    },
  };
}

/**
 * Runners for the two wasm modules. Both pay for copying puzzles in and answers out.
 * @param {(puzzles: Uint8Array) => Batch} solveBatch
 * @param {BufferSource} peerWasm
 */
export async function wasmRunners(solveBatch, peerWasm) {
  return { shudu: timed(solveBatch), crate: timed((await loadPeer(peerWasm)).solveBatch) };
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
