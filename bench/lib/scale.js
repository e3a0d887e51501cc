// Peers that no registry has are compared by their recorded times, scaled to this machine.
import { readFileSync } from "node:fs";
import { readList } from "./lists.js";
import { time } from "./measure.js";
import { loadPeer } from "./race.js";

/** What the crate took, in wasm, for a puzzle of hardest-1106 on the machine that timed ISS. */
const CRATE_MICROSECONDS = 255;

/** How much slower this machine is than the one that timed Interactive Sudoku Solver. */
export async function scaleForIss() {
  const peer = await loadPeer(readFileSync(new URL("../peer/target/peer.wasm", import.meta.url)));
  const puzzles = readList("hardest-1106.txt") ?? [];
  const times = [1, 2, 3].map(() => time(() => puzzles.forEach(peer.solveLine)));
  return (Math.min(...times) * 1000) / puzzles.length / CRATE_MICROSECONDS;
}
