// The limits on what a visitor downloads, which every release build checks.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/**
 * @typedef {object} Load
 * @property {string} name
 * @property {string[]} files
 * @property {number} limit In gzipped kB. The build fails past it.
 * @property {number} [target] A lower figure that it should meet. The build says when it does not.
 */

/**
 * What a first visit to a classic puzzle needs. It is counted in Chinese, which needs the most.
 * @param {import("./parts.js").Parts} parts
 * @param {string[]} pageFiles index.html, and the files that it names.
 * @returns {Load[]}
 */
export function loadsOf(parts, pageFiles) {
  const chinese = (/** @type {string} */ entry) =>
    parts
      .first(entry, ["zh"])
      .filter((name) => name.startsWith("zh-"))
      .map((name) => parts.fileName(name));
  const board = ["shudu-board.js", ...chinese("board")];
  const page = [...pageFiles, ...chinese("page")];
  const [wasm, worker] = ["wasm-verdict", "worker-verdict"].map((name) => parts.fileName(name));
  return [
    { name: "shudu-board.js, to the givens", files: board, limit: 60 },
    { name: "shudu-board.js, to the verdict", files: [...board, wasm], limit: 150, target: 99 },
    { name: "The page, to the givens", files: page, limit: 70 },
    { name: "The page, to the verdict", files: [...page, wasm, worker], limit: 170 },
    { name: "The picture reader", files: [parts.fileName("wasm-scan")], limit: 250 },
    { name: "shudu-widget.js", files: ["shudu-widget.js"], limit: 490, target: 450 },
  ];
}

/**
 * A line for each load, with its size. Throws if any is over its limit.
 * @param {string} folder
 * @param {Load[]} loads
 */
export async function weigh(folder, loads) {
  const lines = [];
  let isOver = false;
  for (const { name, files, limit, target = Infinity } of loads) {
    const contents = await Promise.all(files.map((file) => readFile(join(folder, file))));
    // At gzip's usual level, as a server would send them.
    const size = contents.reduce((sum, content) => sum + gzipSync(content).length, 0) / 1000;
    const miss = size > target ? `, but misses its target of ${target}` : "";
    isOver ||= size > limit;
    lines.push(
      `${name}: ${size.toFixed(1)} kB gzipped, ${size > limit ? "over" : "within"} ${limit}${miss}`,
    );
  }
  if (isOver) throw new Error(lines.join("\n"));
  return lines.join("\n");
}
