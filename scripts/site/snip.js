// Cuts the wording of panics out of the widget's wasm: `node scripts/site/snip.js FILE`.
//
// Each function named below becomes one `unreachable`. A panic still traps, and the worker is still
// replaced, but wasm-opt can then drop all the code that would have formatted its message.
import { readFileSync, writeFileSync } from "node:fs";

const SNIPPED = [
  /^(core|std)::panicking::/,
  /^(core|alloc)::[\w:]*(_fail|_failed|_overflow|handle_error|handle_alloc_error|::panic_\w+)$/,
  / as core::fmt::Debug>::fmt$/,
  /^console_error_panic_hook::hook/,
  // The wording of an option of the wrong type, which the widget never passes. It prints floats.
  /^<f64 as core::fmt::Display>::fmt$/,
  /^<serde\w*::de::Unexpected as core::fmt::Display>::fmt$/,
];
const SECTION = { custom: 0, code: 10, data: 11 };
const FUNCTION_NAMES = 1;
/** No locals, `unreachable`, `end`. */
const TRAP = Buffer.from([0x00, 0x00, 0x0b]);

/** Reads the numbers and length-prefixed blocks of which a wasm file is made. */
class Reader {
  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.rest = bytes;
  }

  number() {
    const length = this.rest.findIndex((byte) => byte < 128) + 1;
    return this.#take(length).reduceRight((value, byte) => value * 128 + (byte & 127), 0);
  }

  block() {
    return this.#take(this.number());
  }

  /** The rest, as pairs of a number and a block. */
  entries() {
    const entries = [];
    while (this.rest.length) entries.push({ id: this.number(), content: this.block() });
    return entries;
  }

  /** @param {number} length */
  #take(length) {
    const taken = this.rest.subarray(0, length);
    this.rest = this.rest.subarray(length);
    return taken;
  }
}

/**
 * @param {number} value
 * @returns {number[]}
 */
const number = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...number(value >> 7)]);

/** @param {Buffer} content */
const block = (content) => Buffer.concat([Buffer.from(number(content.length)), content]);

/**
 * Each function's name, without the hashes that tell crates and instances apart.
 * @param {{ id: number, content: Buffer }[]} sections
 */
function namesIn(sections) {
  const readers = sections
    .filter(({ id }) => id === SECTION.custom)
    .map(({ content }) => new Reader(content));
  const table = readers
    .find((reader) => `${reader.block()}` === "name")
    ?.entries()
    .find(({ id }) => id === FUNCTION_NAMES);
  if (!table) throw new Error("The wasm has no function names.");
  const reader = new Reader(table.content);
  reader.number();
  return reader.entries().map(({ id, content }) => ({
    index: id,
    name: `${content}`.replace(/\[\w{8,16}\]|::h\w{16}$/g, ""),
  }));
}

/**
 * Blanks the places that panics would have named. Each is four words, of which the first two are
 * the address and length of a source file's path.
 * @param {Buffer} section
 */
function blankLocations(section) {
  const reader = new Reader(section);
  // The count of segments, then the first one: its kind, `i32.const ADDRESS`, `end`, and its bytes.
  const [, , , address] = Array.from({ length: 5 }, () => reader.number());
  const data = reader.block();
  const original = Buffer.from(data);
  for (let at = 0; at + 16 <= data.length; at += 4) {
    const start = original.readUInt32LE(at) - address;
    const end = start + original.readUInt32LE(at + 4);
    const isInside = start >= 0 && end < data.length;
    if (!isInside || !/^[ -~]+\.rs\0$/.test(original.toString("latin1", start, end + 1))) continue;
    data.fill(0, start, end).fill(0, at, at + 16);
  }
}

/** @param {Buffer} wasm */
function snip(wasm) {
  const sections = new Reader(wasm.subarray(8)).entries();
  const code = sections.find(({ id }) => id === SECTION.code);
  const data = sections.find(({ id }) => id === SECTION.data);
  if (!code || !data) throw new Error("The wasm has no code or no data.");
  blankLocations(data.content);
  const reader = new Reader(code.content);
  const bodies = Array.from({ length: reader.number() }, () => reader.block());
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(wasm)));
  const firstBody = imports.filter(({ kind }) => kind === "function").length;
  for (const { index, name } of namesIn(sections)) {
    if (index >= firstBody && SNIPPED.some((pattern) => pattern.test(name)))
      bodies[index - firstBody] = TRAP;
  }
  code.content = Buffer.concat([Buffer.from(number(bodies.length)), ...bodies.map(block)]);
  const parts = sections.flatMap(({ id, content }) => [Buffer.from([id]), block(content)]);
  return Buffer.concat([wasm.subarray(0, 8), ...parts]);
}

const path = process.argv[2];
writeFileSync(path, snip(readFileSync(path)));
