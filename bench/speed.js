// The 9x9 engine beside the `sudoku` crate: one thread, solving and proving uniqueness.
// Usage: node bench/speed.js [node] [chromium] [native]
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { launchOptions } from "../scripts/lib/chromium.js";
import { makePuzzles } from "./lib/classic.js";
import { readList } from "./lib/lists.js";
import { seededRandom } from "./lib/measure.js";
import { race, splitAnswers, wasmRunners } from "./lib/race.js";
import { loadWasm } from "./lib/wasm.js";

/** @typedef {import("./lib/race.js").List} List */
/** @typedef {(lists: List[]) => Promise<import("./lib/race.js").Result[]>} Platform */

/** The least that Shudu's speed may be, as a multiple of the crate's, on a busy host. */
const FLOORS = {
  easy: 5.5,
  medium: 3.3,
  "17-clue": 4.3,
  top1465: 3.7,
  "hardest-11plus": 3.2,
  "hardest-1106": 3.9,
  "several-solutions": 2.5,
};

/** What it should be in wasm. @type {Record<string, number>} */
const AIMS = {
  easy: 7,
  "17-clue": 5,
  top1465: 4.6,
  "hardest-11plus": 4,
  "hardest-1106": 4.3,
  "several-solutions": 3,
};

const PEER = "/bench/peer/target/release/peer";
const PEER_WASM = "/bench/peer/target/peer.wasm";
const { solveBatch } = await loadWasm();

/** @param {string} path */
const inProject = (path) => fileURLToPath(new URL(`..${path}`, import.meta.url));

/** @returns {List[]} */
function publicLists() {
  return Object.entries(FLOORS).flatMap(([name, floor]) => {
    const puzzles = readList(`${name}.txt`);
    return puzzles ? [{ name, puzzles, floor, count: name === "several-solutions" ? 2 : 1 }] : [];
  });
}

/** @returns {List[]} */
function generatedLists() {
  console.log("SHUDU_PUZZLES is not set, so these are generated puzzles, which have no floors.");
  /** @param {number} givens */
  const make = (givens) => makePuzzles(solveBatch, { count: 10_000, givens }, seededRandom(givens));
  const minimal = make(0);
  const loose = minimal.map((puzzle) => puzzle.replace(/\d/, "."));
  return [
    { name: "36 givens", puzzles: make(36), count: 1 },
    { name: "minimal", puzzles: minimal, count: 1 },
    { name: "several solutions", puzzles: loose, count: 2 },
  ];
}

/** @type {Platform} */
async function inNode(lists) {
  const runners = await wasmRunners(solveBatch, readFileSync(inProject(PEER_WASM)));
  return lists.map((list) => race(runners, list));
}

/** @type {Platform} */
async function inChromium(lists) {
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage();
    // An isolated page has a finer clock.
    const headers = {
      "Cross-Origin-Opener-Policy": "same-origin",
      "Cross-Origin-Embedder-Policy": "require-corp",
    };
    await page.route("**", (route) => {
      const { pathname } = new URL(route.request().url());
      if (pathname === "/") return route.fulfill({ headers, contentType: "text/html", body: "" });
      return route.fulfill({ path: inProject(pathname) });
    });
    await page.goto("http://localhost/");
    const paths = ["/target/bindings/rest/shudu.js", "/bench/lib/race.js", PEER_WASM];
    return await page.evaluate(raceInPage, { paths, json: JSON.stringify(lists) });
  } finally {
    await browser.close();
  }
}

/** @param {{ paths: string[], json: string }} input */
async function raceInPage({ paths: [shuduPath, racePath, peerPath], json }) {
  const [shudu, { race, wasmRunners }] = [await import(shuduPath), await import(racePath)];
  await shudu.default({ module_or_path: shuduPath.replace(".js", "_bg.wasm") });
  const runners = await wasmRunners(shudu.solveBatch, await (await fetch(peerPath)).arrayBuffer());
  return JSON.parse(json).map((/** @type {List} */ list) => race(runners, list));
}

/** @type {Platform} */
async function natively(lists) {
  /** @type {(solver: string) => import("./lib/race.js").Runner} */
  const runner = (solver) => (input) => {
    const run = spawnSync(inProject(PEER), [solver], { input, maxBuffer: Infinity });
    if (run.status !== 0) throw run.error ?? new Error(String(run.stderr));
    return { batch: splitAnswers(run.stdout), milliseconds: Number(run.stderr) };
  };
  return lists.map((list) => race({ shudu: runner("shudu"), crate: runner("crate") }, list));
}

/**
 * What the kernel does for a puzzle of each list, in the eight lanes of wasm.
 * @param {List[]} lists
 */
function showEffort(lists) {
  const rows = lists.map(({ name, puzzles }) => {
    const run = spawnSync(inProject(PEER), ["effort"], { input: puzzles.join("\n") });
    const [sweeps, busy, guesses] = JSON.parse(`${run.stdout}`);
    const each = (/** @type {number} */ total) => Number((total / puzzles.length).toPrecision(3));
    const idle = Number((100 * (1 - busy / (8 * sweeps))).toPrecision(2));
    return [name, { sweeps: each(busy), guesses: each(guesses), "idle lanes, %": idle }];
  });
  console.log("\nFor one puzzle");
  console.table(Object.fromEntries(rows));
}

/** @type {Record<string, Platform>} */
const PLATFORMS = { node: inNode, chromium: inChromium, native: natively };

const found = publicLists();
const lists = found.length > 0 ? found : generatedLists();
const chosen = process.argv.slice(2);
for (const platform of chosen.length > 0 ? chosen : Object.keys(PLATFORMS)) {
  const results = await PLATFORMS[platform](lists);
  const rows = results.map(({ shudu, crate, ratio }, index) => {
    const { name, floor } = lists[index];
    const holds = ratio >= (floor ?? 0);
    if (!holds) process.exitCode = 1;
    const [ours, theirs, times] = [shudu, crate, ratio].map((value) =>
      Number(value.toPrecision(3)),
    );
    const aim = platform !== "native" && name in AIMS && { aim: AIMS[name] };
    const limits = floor && { floor, holds, ...aim };
    return [name, { Shudu: ours, crate: theirs, ratio: times, ...limits }];
  });
  console.log(`\n${platform}: microseconds a puzzle, and Shudu's speed over the crate's`);
  console.table(Object.fromEntries(rows));
}
showEffort(lists);
