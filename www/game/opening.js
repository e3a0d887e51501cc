// Getting puzzles from text onto the board.
import { site } from "built:loader";
import { readText } from "#wasm/reader";
import { messageOf } from "../engine/errors.js";
import { callLoaded, loadNamed } from "../engine/wasm-parts.js";
import { say } from "../messages/index.js";
import { gameOf, hasGivens, hasProgress, rulesOf } from "./game.js";
import { readNotes } from "./link-notes.js";

/** @import { ReadOptions, ReadPuzzle } from "#wasm" */
/** @import { Session } from "./session.js" */

/** The reader's limit for one text. */
export const TEXT_LIMIT_BYTES = 2 ** 20;

/**
 * Reads text in any format, or throws a coded error that says why it cannot.
 * @param {string | Uint8Array} input Bytes need the wasm part `whole`, which knows the encodings.
 * @param {ReadOptions} [options]
 */
export function readPuzzles(input, options = {}) {
  const reading =
    typeof input === "string"
      ? readText(input.slice(0, TEXT_LIMIT_BYTES + 1), options)
      : callLoaded("read", [input, options]);
  const [puzzle, another] = reading.puzzles;
  const text = textOf(input);
  if (another || !/[#&]p=/.test(text)) return reading;
  return { ...reading, puzzles: [{ ...puzzle, notes: readNotes(text, puzzle.document) }] };
}

/** @param {string | Uint8Array} input */
const textOf = (input) => (typeof input === "string" ? input : new TextDecoder().decode(input));

/**
 * Opens pasted or dropped input and says what was understood. Bad input changes nothing.
 * @param {Session} session
 * @param {string | Uint8Array} input
 */
export function openInput(session, input) {
  try {
    const { puzzles: asWritten, errors, notes } = readPuzzles(input);
    const puzzles = underChosenRules(session, asWritten, input);
    showPuzzle(session, puzzles, 0);
    const ruled = puzzles[0] === asWritten[0] ? [] : [say("chosen_rules_apply")];
    const messages = [...(session.notice?.messages ?? []), ...ruled, ...notes];
    const [first] = errors;
    if (!first) return session.tell(...messages);
    const skipped = say("some_unreadable", { count: errors.length, reason: first.message });
    session.refuse(...messages, skipped);
  } catch (error) {
    session.refuse(messageOf(error));
  }
}

/**
 * Bare digits say nothing of rules, so they take those that were chosen for a board that is still
 * empty. An earlier puzzle's rules never apply, and Shudu's own links and documents are not bare.
 * @param {Session} session
 * @param {ReadPuzzle[]} puzzles
 * @param {string | Uint8Array} input What they were read from.
 */
function underChosenRules({ game, host }, puzzles, input) {
  const isEmpty = !hasGivens(game.document) && !hasProgress(game) && !game.solution;
  const board = game.awaitsGivens && isEmpty ? game.document : host.template;
  if (!board || /[#&]p=|"version"\s*:/.test(textOf(input))) return puzzles;
  const rules = rulesOf(board);
  return puzzles.map((puzzle) => {
    const { document } = puzzle;
    const fits = document.size === board.size && document.givens.length === board.givens.length;
    const isBare = fits && !Object.keys(rulesOf(document)).length;
    if (!isBare || !Object.keys(rules).length) return puzzle;
    const [ruled] = readPuzzles(JSON.stringify({ ...document, ...rules })).puzzles;
    return { ...puzzle, document: ruled.document, summary: ruled.summary };
  });
}

/**
 * Shows one of a text's puzzles.
 * @param {Session} session
 * @param {ReadPuzzle[]} puzzles
 * @param {number} index
 */
export function showPuzzle(session, puzzles, index) {
  const game = gameOf(puzzles[index], session.game.mode);
  session.edit({ type: "open", game, isPaging: session.collection?.puzzles === puzzles });
  if (puzzles.length > 1) session.setCollection({ puzzles, index });
  const isResumed = hasProgress(session.game) && !hasProgress(game);
  const understood = say("understood", { summary: puzzles[index].summary });
  session.tell(understood, ...(isResumed ? [say("work_resumed")] : []));
}

/**
 * A file's bytes, cut just past the limit so that the reader refuses a huge one at once.
 * @param {Blob} file
 */
export async function bytesOf(file) {
  return new Uint8Array(await file.slice(0, TEXT_LIMIT_BYTES + 1).arrayBuffer());
}

/**
 * @param {Session} session
 * @param {Blob} file
 */
export async function openBlob(session, file) {
  try {
    if (!site.hasExtras) return openInput(session, await decoded(file));
    await loadNamed("whole");
    openInput(session, await bytesOf(file));
  } catch (error) {
    session.refuse(messageOf(error));
  }
}

/**
 * A file in UTF-8 or UTF-16, for shudu-widget.js, which has no room for the other encodings.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
const decoded = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file.slice(0, 2 * TEXT_LIMIT_BYTES + 4));
  });
