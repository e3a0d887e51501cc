// The limits on what a visitor downloads, which every release build checks.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/**
 * @typedef {object} Load
 * @property {string} name
 * @property {string[]} files
 * @property {number} limit In gzipped kB.
 * @property {number} [ceiling] The build fails past the limit, or past this where that is missed.
 */

/**
 * What a visitor to a classic puzzle downloads. It is counted in Chinese, which needs the most.
 * @param {Record<string, string>} parts Each part's file.
 * @param {{ first: string[], runs: string[] }} pageFiles
 * @returns {Load[]}
 */
export function loadsOf(parts, { first, runs }) {
  const board = ["shudu-board.js", parts["zh-first"]];
  const page = [...first, parts["zh-first"]];
  const verdict = parts["wasm-first"];
  return [
    { name: "shudu-board.js, to the givens", files: board, limit: 70 },
    { name: "shudu-board.js, to the verdict", files: [...board, verdict], limit: 150 },
    { name: "The page, to the givens", files: page, limit: 70 },
    { name: "The page, to the verdict", files: [...page, verdict], limit: 150 },
    {
      name: "All wasm but pictures",
      files: [verdict, parts["wasm-rest"]],
      limit: 650,
      ceiling: 1110,
    },
    { name: "The picture reader", files: [parts["wasm-scan"]], limit: 400 },
    { name: "shudu/classic", files: ["shudu-classic.mjs"], limit: 80 },
    {
      name: "A first visit, with the offline copy",
      files: [...runs, "sw.js"],
      limit: 1600,
      ceiling: 1760,
    },
  ];
}

/**
 * A line for each load, with its size. Throws if any is too large.
 * @param {string} folder
 * @param {Load[]} loads
 */
export async function weigh(folder, loads) {
  const lines = [];
  let isOver = false;
  for (const { name, files, limit, ceiling = limit } of loads) {
    const contents = await Promise.all(files.map((file) => readFile(join(folder, file))));
    // At gzip's usual level, as a server would send them.
    const size = contents.reduce((sum, content) => sum + gzipSync(content).length, 0) / 1000;
    isOver ||= size > ceiling;
    lines.push(
      `${name}: ${size.toFixed(1)} kB gzipped, ${size > limit ? "over" : "within"} ${limit}`,
    );
  }
  if (isOver) throw new Error(lines.join("\n"));
  return lines.join("\n");
}
