// Reads real photos and drawn screenshots with the command, and times 12 megapixels in wasm.
// With --tuning, it reads only the pictures that may be looked at, and lists its mistakes.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { launchOptions } from "../scripts/lib/chromium.js";
import { binding } from "../scripts/site/wasm.js";
import { SHUDU } from "./lib/command.js";
import { quantile } from "./lib/measure.js";
import { drawnScreenshots, publicPictures } from "./lib/pictures/sets.js";
import { report, table } from "./lib/report.js";

/** @import { Sample } from "./lib/pictures/sets.js" */

/** @type {Record<string, number>} The least share of each kind whose givens must be exactly right. */
const TARGETS = { photo: 95, handwritten: 85, screenshot: 90 };
const TIMED_PICTURES = 9;
const isTuning = process.argv.includes("--tuning");

const browser = await chromium.launch(launchOptions());
const real = publicPictures();
if (!real.length) console.log("Skipped the real pictures: SHUDU_PUZZLES is not set.");
const samples = [...real, ...(await drawnScreenshots(browser, !isTuning))].filter(
  ({ heldOut }) => heldOut !== isTuning,
);
const results = readAll(samples);

for (const [kind, least] of Object.entries(TARGETS)) {
  const ofKind = results.filter((result) => result.kind === kind);
  share(`${kind}: givens exactly right`, ofKind, ({ isRight }) => isRight, { least });
}
const penCells = results.flatMap((result) => (result.kind === "handwritten" ? result.entries : []));
share("pen digits read rightly", penCells, Boolean, { least: 95 });
share("wrong, unique and without doubt", results, (each) => !each.isRight && each.isSure, {
  most: 1,
});
share("no doubtful cell", results, ({ isSure }) => isSure);
share("reported as more than classic", results, ({ hasUnread }) => hasUnread);

const timed = samples.filter(({ kind }) => kind === (real.length ? "photo" : "screenshot"));
const step = Math.floor(timed.length / TIMED_PICTURES);
const { milliseconds, bytes } = await timeInWasm(timed.filter((_, index) => index % step === 0));
report("12 megapixels in wasm: median ms", quantile(milliseconds, 0.5), { most: 1000 });
report("12 megapixels in wasm: slowest ms", quantile(milliseconds, 1));
report("12 megapixels in wasm: MB, with the pixels", bytes / 1e6, { most: 300 });
await browser.close();

console.table(table);
const wrong = results.filter(({ isRight }) => !isRight);
if (isTuning) console.log("Misread:", wrong.map(({ name }) => name).join(", "));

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
  const folder = mkdtempSync(join(tmpdir(), "shudu-pictures-"));
  const paths = all.map((_, index) => join(folder, `${index}`));
  for (const [index, { bytes }] of all.entries()) writeFileSync(paths[index], bytes);
  const { stdout } = spawnSync(SHUDU, ["scan", "--json", ...paths], { encoding: "utf8" });
  rmSync(folder, { recursive: true });
  const lines = stdout.split("\n");
  return all.map(({ name, kind, givens, digits = givens }, index) => {
    /** @type {Partial<import("../www/module/shudu-scan.d.ts").Scan>} */
    const { puzzle, entries, verdict, doubtful, unread } = JSON.parse(lines[index]);
    const written = [...givens].flatMap((given, cell) => (given === digits[cell] ? [] : [cell]));
    return {
      name,
      kind,
      isRight: puzzle === givens,
      isSure: verdict === "unique" && !doubtful?.length,
      hasUnread: Boolean(unread?.length),
      entries: written.map((cell) => entries?.[cell] === digits[cell]),
    };
  });
}

/**
 * Stretches each picture to 12 megapixels, and hands all of those to the wasm.
 * @param {Sample[]} some
 */
async function timeInWasm(some) {
  const page = await browser.newPage();
  const files = {
    glue: readFileSync(binding("scan", ".js"), "base64"),
    module: readFileSync(binding("scan", "_bg.wasm"), "base64"),
    pictures: some.map(({ bytes }) => bytes.toString("base64")),
  };
  return page.evaluate(async ({ glue, module, pictures }) => {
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
      wasm.scan(data, { width, height, straightened: 648 });
      milliseconds.push(performance.now() - start);
    }
    return { milliseconds, bytes: memory.buffer.byteLength + 4 * 12e6 };
  }, files);
}
