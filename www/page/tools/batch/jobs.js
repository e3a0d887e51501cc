// Cuts a file of any size into jobs for the workers, reading no further than they have come.
import { Splitter } from "#wasm";
import { codedError } from "../../../engine/errors.js";

/** @import { BatchPiece, Message } from "#wasm" */

/**
 * One of a file's puzzles.
 * @typedef {object} Entry
 * @property {number} line Where it begins in the file.
 * @property {string} puzzle On one line, as `answerJob` takes it. Empty if it could not be read.
 * @property {Message} [error] Why it could not.
 * @property {string[]} [unread] The names of what is in doubt about it.
 */

/** Small, because the splitter runs on the main thread and may find an error in every line. */
const READ_BYTES = 2 ** 17;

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
 * The file's pieces, a few at a time, with the share of the file that has been read.
 * @param {File} file
 * @param {string} [rules] Rules to add to every puzzle.
 * @returns {AsyncGenerator<{ pieces: BatchPiece[], share: number }>}
 */
export async function* piecesOf(file, rules) {
  const splitter = new Splitter({ rules });
  try {
    for (let start = 0; start < file.size; start += READ_BYTES) {
      const chunk = await readChunk(file, start);
      yield { pieces: splitter.push(chunk), share: (start + chunk.length) / file.size };
    }
    yield { pieces: splitter.finish(), share: 1 };
  } finally {
    splitter.free();
  }
}

/**
 * @param {BatchPiece} piece
 * @returns {Entry[]}
 */
export function entriesOf({ line, count, plain, items }) {
  if (!plain) {
    return items.map(({ line, document, error, unread }) => ({
      line,
      puzzle: document ?? "",
      error: error ?? undefined,
      unread,
    }));
  }
  const puzzles = new TextDecoder().decode(plain).split("\n", count);
  return puzzles.map((puzzle, index) => ({ line: line + index, puzzle }));
}
