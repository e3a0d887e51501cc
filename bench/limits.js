// Input past the limits is refused quickly, and below them time and memory grow with the input.
// Each case runs in a process of its own, since wasm memory never shrinks.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";
import { time } from "./lib/measure.js";
import { loadWasm } from "./lib/wasm.js";

const MB = 1 << 20;
const MOST_MILLISECONDS = 1000;
const MOST_MEGABYTES = 128;
/** Ten times the input may cost this many times as much; a quadratic cost would be 100. */
const MOST_GROWTH = 20;
/** Ten times the 17-clue list. */
const LONG_LIST = 500_000;

const LINE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const ROWS = LINE.match(/.{9}/g) ?? [];
const DRAWN = ROWS.map((row) => `| ${[...row].join(" ")} |\n`).join("");

/**
 * lz-string's base 64 for a run of one letter, in which each code repeats the one before.
 * @param {number} codes
 */
function lzBomb(codes) {
  /** @type {(value: number, count: number) => string} */
  const bits = (value, count) => [...value.toString(2).padStart(count, "0")].reverse().join("");
  let stream = bits(0, 2) + bits(97, 8);
  for (let code = 4; code < codes; code++) stream += bits(code, 32 - Math.clz32(code));
  const bytes = (stream.match(/.{8}/g) ?? []).map((byte) => Number.parseInt(byte, 2));
  return `https://f-puzzles.com/?load=${Buffer.from(bytes).toString("base64")}`;
}

/** @param {number} length */
function zlibBomb(length) {
  const bytes = [...deflateSync(Buffer.alloc(length, " "))];
  const bits = bytes.map((byte) => byte.toString(2).padStart(8, "0")).join("");
  const digits = (bits.match(/.{5}/g) ?? []).map((five) => Number.parseInt(five, 2).toString(32));
  return `https://sudoku.coach/en/solver/SCv7_32_${digits.join("")}`;
}

/** @type {Record<string, [() => string, string]>} Each input, with the code of its refusal. */
const PAST = {
  "20 MB of lines": [() => `${LINE}\n`.repeat(250_000), "text_too_long"],
  "1 MB of brackets": [() => "[".repeat(MB), "too_deep"],
  "lz-string link of 5 GB": [() => lzBomb(100_000), "unpacks_too_long"],
  "zlib link of 200 MB": [() => zlibBomb(200 * MB), "unpacks_too_long"],
  "300 links of 1.1 MB": [() => `${lzBomb(1500)}\n`.repeat(300), "unpacks_too_long"],
  "500×500 grid": [() => `${"1 ".repeat(500)}\n`.repeat(500), "cell_count"],
};

/** @type {Record<string, [string, string, string]>} A start, a part to repeat, and an end. */
const BELOW = {
  lines: ["", `${LINE}\n`, ""],
  "4×4 lines": ["", "1....2....3.....\n", ""],
  "drawn grids": ["", `${DRAWN}\n`, ""],
  "rows with no gap": ["", DRAWN, ""],
  "short rows": ["", "1 2\n\n", ""],
  documents: ["", `{"version":1,"size":9,"givens":"${LINE}"}\n`, ""],
  "lines in code": ["a = [", `'${LINE}',`, "]"],
  "keys beside puzzles": [`{"a":[${`"${LINE}",`.repeat(500)}0]`, ',"b":2', "}"],
  "one flat array": ["[", "0,", "]"],
  "one array of arrays": ["[", "[[1]],", "]"],
  "an open bracket": ["[\n", "a\n", ""],
  prose: ["", "Is there a puzzle (any) here?\n", ""],
  "HTML tables": ["", `<table>${"<tr><td>1<td><td>2<td>\n".repeat(4)}</table>\n`, ""],
  "one HTML table": ["<table>", "<tr><td>\n", ""],
  "tables in tables": ["", "<table><tr><td>", ""],
  "one line of LaTeX": ["", "1&&2&\\\\", ""],
  "one long word": ["", "1", ""],
  "one long row": ["", "1 ", ""],
  "one long link": [`#p=${LINE}`, "&lang=en", ""],
};

/**
 * Reads one text, in this process.
 * @param {string} text
 */
async function measure(text) {
  const wasm = await loadWasm();
  const { memory } = wasm.initSync({ module: new Uint8Array() });
  const bytes = new TextEncoder().encode(text);
  const before = memory.buffer.byteLength;
  let code = "";
  const read = () => {
    try {
      wasm.read(bytes, {});
    } catch (error) {
      code = /** @type {{ code?: string }} */ (error).code ?? "crash";
    }
  };
  const first = time(read);
  const megabytes = (memory.buffer.byteLength - before) / MB;
  return { first, milliseconds: Math.min(time(read), time(read)), megabytes, code };
}

/**
 * Streams a minified list of JSON, in this process.
 * @param {number} count
 */
async function stream(count) {
  const wasm = await loadWasm();
  const { memory } = wasm.initSync({ module: new Uint8Array() });
  const splitter = new wasm.Splitter({});
  const entry = `{"id":1,"puzzle":"${LINE}"}`;
  /** @param {import("#wasm").BatchPiece[]} pieces */
  const read = (pieces) =>
    pieces.flatMap(({ items }) => items).filter(({ error }) => !error).length;
  /** @param {string} text */
  const push = (text) => read(splitter.push(new TextEncoder().encode(text)));
  let found = push(`{"puzzles":[${entry}`);
  for (let sent = 0; sent < count; sent += 100) found += push(`,${entry}`.repeat(100));
  found += push("]}") + read(splitter.finish());
  return { megabytes: memory.buffer.byteLength / MB, code: found === count + 1 ? "" : "lost" };
}

/**
 * @param {string[]} args
 * @returns {Awaited<ReturnType<typeof measure>>}
 */
function apart(...args) {
  const script = fileURLToPath(import.meta.url);
  return JSON.parse(execFileSync(process.execPath, [script, ...args], { encoding: "utf8" }));
}

/** @param {boolean} holds */
function check(holds) {
  if (!holds) process.exitCode = 1;
  return holds ? "ok" : "FAILED";
}

/** @param {number} value */
const round = (value) => Number(value.toFixed(1));

function report() {
  const refusals = Object.entries(PAST).map(([input, [, expected]]) => {
    const { first, megabytes, code } = apart(input);
    const holds = code === expected && first < MOST_MILLISECONDS && megabytes < MOST_MEGABYTES;
    return { input, code, ms: round(first), MB: round(megabytes), result: check(holds) };
  });
  console.log(`Past a limit: refused within ${MOST_MILLISECONDS} ms and ${MOST_MEGABYTES} MB`);
  console.table(refusals);

  const growths = Object.keys(BELOW).map((input) => {
    const [small, large] = [apart(input, "100000"), apart(input, "1000000")];
    // Below a millisecond or a megabyte, a ratio is noise.
    const slower = large.milliseconds / Math.max(small.milliseconds, 1);
    const larger = large.megabytes / Math.max(small.megabytes, 1);
    const holds = Math.max(slower, larger) < MOST_GROWTH && large.megabytes < MOST_MEGABYTES;
    const [ms, MB] = [round(large.milliseconds), round(large.megabytes)];
    const result = check(holds && large.code !== "crash");
    return { input, ms, MB, "time ×": round(slower), "memory ×": round(larger), result };
  });
  console.log("Below the limits: 1 MB of each kind, and its cost over that of 100 kB");
  console.table(growths);

  const { megabytes, code } = apart("stream", `${LONG_LIST}`);
  const result = check(!code && megabytes < MOST_MEGABYTES);
  console.log(
    `A minified list of ${LONG_LIST} puzzles streams in ${round(megabytes)} MB: ${result}`,
  );
}

const [input, length] = process.argv.slice(2);
if (input === undefined) {
  report();
} else if (input === "stream") {
  console.log(JSON.stringify(await stream(Number(length))));
} else if (length === undefined) {
  console.log(JSON.stringify(await measure(PAST[input][0]())));
} else {
  const [start, part, end] = BELOW[input];
  const text = start + part.repeat(Number(length) / part.length) + end;
  console.log(JSON.stringify(await measure(text)));
}
