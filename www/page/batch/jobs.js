// Cuts a file of any size into jobs for the workers, reading no further than they have come.
import { Splitter } from "#wasm/whole";
import { codedError } from "../../engine/errors.js";
import { say } from "../../messages/index.js";
import { SkippedLines } from "./skipped.js";

/** @import { BatchPiece, Message } from "#wasm" */

/**
 * A run of a file's puzzles.
 * @typedef {object} Job
 * @property {number} first How many puzzles come before it.
 * @property {Uint8Array<ArrayBuffer>} text One line each, as `answerJob` takes them.
 * @property {number[]} lines Where each stands in the file.
 * @property {Map<number, Message>} errors Why some could not be read, or not in full, by their
 *   place in the job.
 */

const READ_BYTES = 2 ** 22;
/** Small, because the splitter runs on the main thread and may find an error in every line. */
const PUSH_BYTES = 2 ** 13;
/** Lines of this length are few and cheap, and go a whole job at a time. */
const CLASSIC_LINE_BYTES = 82;
const NEWLINE = 10;
const BUSY_LIMIT_MS = 10;
const MOST_JOB_BYTES = 2 ** 17;
const MOST_JOB_PUZZLES = 4000;
/** So many jobs that the last ones keep the workers waiting only briefly. */
const JOBS_PER_WORKER = 32;

const encoder = new TextEncoder();

/** Lets the page draw and take input. Unlike a timer, it is not slowed in a hidden tab. */
function breathe() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
  });
}

/**
 * @param {File} file
 * @param {number} start
 */
async function readChunk(file, start) {
  try {
    return new Uint8Array(await file.slice(start, start + READ_BYTES).arrayBuffer());
  } catch {
    throw codedError("batch_unreadable", { name: file.name });
  }
}

/**
 * The first bytes of a chunk: as many as the splitter can take without holding up the page.
 * @param {Uint8Array} chunk
 * @param {number} jobBytes A helping is never split between jobs, so small jobs need small ones.
 */
function helpingOf(chunk, jobBytes) {
  const most = Math.min(chunk.length, Math.max(PUSH_BYTES, jobBytes + CLASSIC_LINE_BYTES));
  let end = chunk.subarray(0, CLASSIC_LINE_BYTES).indexOf(NEWLINE);
  while (end < most && chunk[end] === NEWLINE) end += CLASSIC_LINE_BYTES;
  return chunk.subarray(0, end < most ? PUSH_BYTES : most);
}

/**
 * The file's pieces, a few at a time, with the share of the file that has been read.
 * @param {File} file
 * @param {string} [rules] Rules to add to every puzzle.
 * @param {number} [jobBytes] The size of the jobs that they will make.
 * @returns {AsyncGenerator<{ pieces: BatchPiece[], share: number }>}
 */
export async function* piecesOf(file, rules, jobBytes = MOST_JOB_BYTES) {
  const splitter = new Splitter({ rules });
  try {
    for (let start = 0; start < file.size; start += READ_BYTES) {
      const chunk = await readChunk(file, start);
      let rested = performance.now();
      for (let at = 0; at < chunk.length; ) {
        const bytes = helpingOf(chunk.subarray(at), jobBytes);
        at += bytes.length;
        yield { pieces: splitter.push(bytes), share: (start + at) / file.size };
        if (performance.now() - rested < BUSY_LIMIT_MS) continue;
        await breathe();
        rested = performance.now();
      }
    }
    yield { pieces: splitter.finish(), share: 1 };
  } finally {
    splitter.free();
  }
}

/** A job that is still being filled. */
class Draft {
  /** @type {Job["text"][]} */
  #chunks = [];
  /** @type {Job["lines"]} */
  lines = [];
  /** @type {Job["errors"]} */
  #errors = new Map();
  bytes = 0;

  /** @param {Entry} entry */
  add({ line, count, text, error }) {
    if (error) this.#errors.set(this.lines.length, error);
    for (let index = 0; index < count; index++) this.lines.push(line + index);
    this.#chunks.push(text);
    this.bytes += text.length;
  }

  /**
   * @param {number} first
   * @returns {Job}
   */
  finish(first) {
    return { first, text: this.#joined(), lines: this.lines, errors: this.#errors };
  }

  #joined() {
    if (this.#chunks.length === 1) return this.#chunks[0];
    const text = new Uint8Array(this.bytes);
    let at = 0;
    for (const chunk of this.#chunks) {
      text.set(chunk, at);
      at += chunk.length;
    }
    return text;
  }
}

/** @typedef {{ line: number, count: number, text: Job["text"], error?: Message | null }} Entry */

/**
 * @param {BatchPiece} piece
 * @returns {Entry[]}
 */
function entriesOf({ line, count, plain, items }) {
  if (plain) return [{ line, count, text: plain }];
  return items.map(({ line, document, error, unread: parts }) => {
    const doubt = parts.length ? say("unread_first", { parts }) : undefined;
    return { line, count: 1, text: encoder.encode(`${document ?? ""}\n`), error: error ?? doubt };
  });
}

/** The queue of a file's jobs. It keeps one ready for each worker, and no more. */
export class Jobs {
  /** How many puzzles the file holds: an estimate, until all of it has been read. */
  expected = 0;
  skipped = new SkippedLines();
  #reader;

  /**
   * @param {File} file
   * @param {string} rules
   * @param {number} workers
   */
  constructor(file, rules, workers) {
    const size = Math.min(MOST_JOB_BYTES, Math.ceil(file.size / (workers * JOBS_PER_WORKER)));
    const jobs = this.#cut(piecesOf(file, rules, size), size);
    /** @type {UnderlyingDefaultSource<Job>} */
    const source = {
      async pull(queue) {
        const { value } = await jobs.next();
        if (value) queue.enqueue(value);
        else queue.close();
      },
      cancel: () => void jobs.return(),
    };
    this.#reader = new ReadableStream(source, { highWaterMark: workers }).getReader();
  }

  /** The next job, or nothing at the end of the file. */
  async take() {
    return (await this.#reader.read()).value;
  }

  /** Stops reading. If reading failed, `take` has said so. */
  close() {
    this.#reader.cancel().catch(() => {});
  }

  /**
   * @param {ReturnType<typeof piecesOf>} reads
   * @param {number} size
   * @returns {AsyncGenerator<Job, void>}
   */
  async *#cut(reads, size) {
    let [draft, first] = [new Draft(), 0];
    for await (const { pieces, share } of reads) {
      const found = pieces.reduce((sum, { count }) => sum + count, first + draft.lines.length);
      this.expected = found / share;
      for (const line of pieces.flatMap(({ skipped }) => skipped)) this.skipped.add(line);
      for (const entry of pieces.flatMap(entriesOf)) {
        draft.add(entry);
        if (draft.bytes < size && draft.lines.length < MOST_JOB_PUZZLES) continue;
        yield draft.finish(first);
        first += draft.lines.length;
        draft = new Draft();
      }
    }
    if (draft.bytes) yield draft.finish(first);
  }
}
