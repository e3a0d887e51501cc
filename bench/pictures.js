// Reads real and drawn pictures with the command, and times 12 megapixels in wasm.
// With --tuning, it reads only the pictures that may be looked at.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { launchOptions } from "../scripts/lib/chromium.js";
import { binding } from "../scripts/site/wasm.js";
import { runShudu, SHUDU } from "./lib/command.js";
import { quantile } from "./lib/measure.js";
import {
  drawnScreenshots,
  drawnVariants,
  otherPictures,
  publicPictures,
} from "./lib/pictures/sets.js";
import { report, table } from "./lib/report.js";

/** @import { Sample } from "./lib/pictures/sets.js" */

/** The least share of each kind that must be read to its true solution, or for a classic exactly. */
const TARGETS = { classic: 97, killer: 90, calcudoku: 90, jigsaw: 90, futoshiki: 80, large: 80 };
const TIMED_PICTURES = 5;
const isTuning = process.argv.includes("--tuning");

const browser = await chromium.launch(launchOptions());
const real = publicPictures();
if (!real.length) console.log("Skipped the real pictures: SHUDU_PUZZLES is not set.");
const drawn = [
  ...(await drawnScreenshots(browser, !isTuning)),
  ...(await drawnVariants(browser, !isTuning)),
];
const sets = { real: real.filter(({ heldOut }) => heldOut !== isTuning), drawn };
const results = Object.entries(sets).flatMap(([set, samples]) => {
  const read = readAll(samples);
  for (const [kind, least] of Object.entries(TARGETS)) {
    const ofKind = read.filter((result) => result.kind === kind);
    share(`${set} ${kind}: right`, ofKind, ({ isRight }) => isRight, { least });
  }
  return read;
});
share("wrong with nothing marked", results, (each) => !each.isRight && each.isSure, { most: 0.5 });
share("nothing marked", results, ({ isSure }) => isSure);
// Those that are puzzles have one solution, so any other verdict is not theirs.
const others = readAll(otherPictures());
share("others with a false verdict", others, ({ isBlamed }) => isBlamed, { most: 0 });

const all = [...sets.real, ...drawn];
const [classic, killer] = [
  await timeInWasm(all.filter(({ kind }) => kind === (real.length ? "photo" : "screenshot"))),
  await timeInWasm(all.filter(({ kind }) => kind === "killer")),
];
report("12 megapixels in wasm, classic: median ms", classic.median, { most: 1000 });
report("12 megapixels in wasm: killer ÷ classic", killer.median / classic.median, { most: 2 });
report("12 megapixels in wasm: MB, with the pixels", classic.bytes / 1e6, { most: 300 });
await browser.close();

console.table(table);
const wrong = results.filter(({ isRight }) => !isRight);
const names = wrong.map(({ name, isSure }) => (isSure ? `${name} (unmarked)` : name));
console.log("Misread:", names.join(", "));

/**
 * @template T
 * @param {string} name
 * @param {T[]} items
 * @param {(item: T) => boolean} counts
 * @param {{ least?: number, most?: number }} [target]
 */
function share(name, items, counts, target) {
  const count = items.filter(counts).length;
  if (items.length)
    report(`${name}: % (${count} of ${items.length})`, (100 * count) / items.length, target);
}

/** @param {Sample[]} all */
function readAll(all) {
  if (!all.length) return [];
  const folder = mkdtempSync(join(tmpdir(), "shudu-pictures-"));
  const paths = all.map((_, index) => join(folder, `${index}`));
  for (const [index, { bytes }] of all.entries()) writeFileSync(paths[index], bytes);
  const { stdout } = spawnSync(SHUDU, ["scan", "--json", ...paths], { encoding: "utf8" });
  rmSync(folder, { recursive: true });
  const lines = stdout.split("\n");
  return all.map(({ name, kind, givens, digits, solution }, index) => {
    /** @type {Partial<import("../www/module/shudu-scan.d.ts").Scan>} */
    const { document, puzzle = "", entries = "", verdict, doubtful } = JSON.parse(lines[index]);
    const both = [...puzzle].map((given, cell) => (given === "." ? entries[cell] : given)).join("");
    const bare = { ...document, unchecked: undefined, symbols: undefined };
    const solve = () => runShudu(["solve"], { input: JSON.stringify(bare) }).text.trim();
    return {
      name,
      kind: givens ? "classic" : kind,
      isRight: givens
        ? puzzle === givens && both === (digits ?? both)
        : verdict === "unique" && solve() === solution,
      isSure: Boolean(verdict) && verdict !== "unknown" && !doubtful?.length,
      isBlamed: ["none", "conflict", "multiple"].includes(`${verdict}`),
    };
  });
}

/**
 * Stretches some of these pictures to 12 megapixels, and hands those to the wasm.
 * @param {Sample[]} samples
 */
async function timeInWasm(samples) {
  const step = Math.ceil(samples.length / TIMED_PICTURES);
  const some = samples.filter((_, index) => index % step === 0);
  const page = await browser.newPage();
  const files = {
    glue: readFileSync(binding("scan", "shudu.js"), "base64"),
    module: readFileSync(binding("scan", "shudu_bg.wasm"), "base64"),
    pictures: some.map(({ bytes }) => bytes.toString("base64")),
  };
  const { milliseconds, bytes } = await page.evaluate(async ({ glue, module, pictures }) => {
    const wasm = await import(`data:text/javascript;base64,${glue}`);
    const { memory } = await wasm.default({
      module_or_path: `data:application/wasm;base64,${module}`,
    });
    const milliseconds = [];
    for (const picture of pictures) {
      const bitmap = await createImageBitmap(await (await fetch(`data:;base64,${picture}`)).blob());
      const scale = Math.sqrt(12e6 / (bitmap.width * bitmap.height));
      const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.round(side * scale));
      const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
        new OffscreenCanvas(width, height).getContext("2d")
      );
      context.drawImage(bitmap, 0, 0, width, height);
      const { data } = context.getImageData(0, 0, width, height);
      const start = performance.now();
      wasm.scan(data, { width, height, straightened: 864 });
      milliseconds.push(performance.now() - start);
    }
    return { milliseconds, bytes: memory.buffer.byteLength + 4 * 12e6 };
  }, files);
  return { median: quantile(milliseconds, 0.5), bytes };
}
