// The page's pool of workers, on the built site in Chromium.
// Usage: node bench/page.js [file] [hardest] [count]
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { launchOptions } from "../scripts/lib/chromium.js";
import { serve } from "../tests/browser/support/server.js";
import { quantile } from "./lib/measure.js";
import { report, table } from "./lib/report.js";
import { loadWasm } from "./lib/wasm.js";
import { BLOCK, checkAnswers, manyPuzzles, OPEN_PUZZLE } from "./lib/workloads.js";

/** @import { Page } from "playwright-core" */

const ROUNDS = 5;

const folder = mkdtempSync(join(tmpdir(), "shudu-"));
const puzzleFile = join(folder, "puzzles.txt");
const site = await serve();
const browser = await chromium.launch(launchOptions());

/** @param {string} [puzzle] */
async function openPage(puzzle) {
  const page = await browser.newPage({ locale: "en-GB" });
  await page.goto(puzzle ? `${site.url}#p=${puzzle}` : site.url);
  return page;
}

/**
 * @param {Page} page
 * @param {string} name
 */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/**
 * Runs in the page. The milliseconds for which a dialog next shows a progress bar.
 * @param {number} workers
 */
function timeProgress(workers) {
  Object.defineProperty(navigator, "hardwareConcurrency", { value: workers, configurable: true });
  const milliseconds = new Promise((resolve) => {
    let start = 0;
    const observer = new MutationObserver(() => {
      if (document.querySelector("dialog progress")) start ||= performance.now();
      else if (start) resolve(performance.now() - start);
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
  return { milliseconds };
}

/**
 * The milliseconds from the start of some work to its end, with the workers' own start.
 * @param {Page} page
 * @param {number} workers
 * @param {() => Promise<void>} start
 * @returns {Promise<number>}
 */
async function timed(page, workers, start) {
  await page.keyboard.press("Escape");
  await press(page, "Menu");
  const timer = await page.evaluateHandle(timeProgress, workers);
  await start();
  return timer.evaluate(({ milliseconds }) => milliseconds);
}

/**
 * @param {Page} page
 * @param {number} workers
 */
function solveFile(page, workers) {
  return timed(page, workers, async () => {
    await press(page, "Open");
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      press(page, "Open a file…"),
    ]);
    await chooser.setFiles(puzzleFile);
  });
}

/** @param {Page} page */
async function downloadAnswers(page) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Download answers"),
  ]);
  return readFileSync(await file.path());
}

/**
 * The median of one worker's time over that of two.
 * @param {(workers: number) => Promise<number>} run
 */
async function gainOfTwo(run) {
  const ratios = [];
  for (let round = 0; round < ROUNDS; round++) ratios.push((await run(1)) / (await run(2)));
  return quantile(ratios, 0.5);
}

/** Runs in the page. Browsers report only long tasks, so a timer's longest wait bounds them all. */
function watchMainThread() {
  const seen = { longest: 0 };
  let last = performance.now();
  setInterval(() => {
    seen.longest = Math.max(seen.longest, performance.now() - last);
    last = performance.now();
  }, 4);
  return seen;
}

async function file() {
  const count = 1_000_000;
  const puzzles = manyPuzzles("easy.txt", 36, count);
  writeFileSync(puzzleFile, puzzles);
  const page = await openPage();
  await page.getByRole("grid").waitFor();
  const seen = await page.evaluateHandle(watchMainThread);
  const milliseconds = await solveFile(page, availableParallelism());
  const answers = await downloadAnswers(page);
  const longest = await seen.evaluate(({ longest }) => longest);
  checkAnswers(puzzles, answers);
  report("1,000,000 easy: millions a second on all cores", count / 1000 / milliseconds);
  report("1,000,000 easy: longest hold on the main thread, ms", longest, { most: 50 });
  await page.close();
}

async function hardest() {
  const puzzles = manyPuzzles("hardest-11plus.txt", 0, 5 * BLOCK);
  writeFileSync(puzzleFile, puzzles);
  const page = await openPage();
  const gain = await gainOfTwo((workers) => solveFile(page, workers));
  checkAnswers(puzzles, await downloadAnswers(page));
  report("hardest: two workers / one", gain);
  await page.close();
}

async function count() {
  const wasm = await loadWasm();
  const solutions = BigInt(wasm.count(OPEN_PUZZLE, {}).count).toLocaleString("en");
  const page = await openPage(OPEN_PUZZLE);
  const gain = await gainOfTwo(async (workers) => {
    const milliseconds = await timed(page, workers, async () => {
      await press(page, "Tools");
      await press(page, "Count");
    });
    const said = await page.getByRole("dialog").getByRole("status").innerText();
    if (!said.includes(`Exactly ${solutions} `)) throw new Error(`${said}, not ${solutions}`);
    return milliseconds;
  });
  report(`count of ${solutions}: two workers / one`, gain, { least: 1.7 });
  await page.close();
}

try {
  const chosen = process.argv.slice(2);
  const canCompare = availableParallelism() > 1;
  if (!canCompare) console.log("With one core, workers are not compared.");
  for (const benchmark of canCompare ? [file, hardest, count] : [file]) {
    if (!chosen.length || chosen.includes(benchmark.name)) await benchmark();
  }
  console.table(table);
} finally {
  await browser.close();
  await site.stop();
  rmSync(folder, { recursive: true });
}
