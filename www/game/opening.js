// Getting puzzles from text onto the board.
import { read } from "#wasm";
import { messageOf } from "../engine/errors.js";
import { say } from "../messages/index.js";
import { hasProgress, newGame } from "./game.js";

/** @import { ReadOptions, ReadPuzzle } from "#wasm" */
/** @import { Mode } from "./game.js" */
/** @import { Session } from "./session.js" */

/** The reader's limit for one text. */
export const TEXT_LIMIT_BYTES = 2 ** 20;

/**
 * Reads text in any format, or throws a coded error that says why it cannot.
 * @param {string | Uint8Array} input
 * @param {ReadOptions} [options]
 */
export function readPuzzles(input, options = {}) {
  const bytes =
    typeof input === "string"
      ? new TextEncoder().encode(input.slice(0, TEXT_LIMIT_BYTES + 1))
      : input;
  return read(bytes, options);
}

/**
 * A game from a puzzle that was read. One that comes with a player's work opens in Play.
 * @param {ReadPuzzle} puzzle
 * @param {Mode} mode
 */
export function gameOf(puzzle, mode) {
  const game = newGame(puzzle.document, "play", puzzle);
  return hasProgress(game) ? game : { ...game, mode };
}

/**
 * Opens pasted or dropped input and says what was understood. Bad input changes nothing.
 * @param {Session} session
 * @param {string | Uint8Array} input
 */
export function openInput(session, input) {
  try {
    const { puzzles, errors, notes } = readUnderBoardRules(session, input);
    const skipped = errors.length
      ? [say("some_unreadable", { count: errors.length, reason: errors[0].message })]
      : [];
    showPuzzle(session, puzzles, 0);
    const messages = [say("understood", { summary: puzzles[0].summary }), ...notes, ...skipped];
    session.update({ notice: { messages, isError: errors.length > 0 } });
  } catch (error) {
    session.refuse(messageOf(error));
  }
}

/**
 * Bare digits say nothing of rules, so they take those that are chosen for the board.
 * @param {Session} session
 * @param {string | Uint8Array} input
 */
function readUnderBoardRules(session, input) {
  const reading = readPuzzles(input);
  const { size, rules } = session.game.document;
  const isBare = reading.puzzles.every(
    ({ document }) =>
      document.size === size && !document.rules?.length && !document.regions && !document.cages,
  );
  return isBare && rules?.length ? readPuzzles(input, { rules: rules.join() }) : reading;
}

/**
 * Shows one of a text's puzzles.
 * @param {Session} session
 * @param {ReadPuzzle[]} puzzles
 * @param {number} index
 */
export function showPuzzle(session, puzzles, index) {
  const game = gameOf(puzzles[index], session.game.mode);
  // Paging past an untouched puzzle should leave no save behind.
  const { collection } = session;
  if (collection?.game === session.game && collection.puzzles === puzzles) {
    game.id = session.game.id;
  }
  session.edit({ type: "open", game });
  session.update({
    collection: puzzles.length > 1 ? { puzzles, index, game: session.game } : undefined,
    notice: { messages: [say("understood", { summary: puzzles[index].summary })] },
  });
}

/**
 * A file's bytes, cut just past the limit so that the reader refuses a huge one at once.
 * @param {Blob} file
 */
export async function bytesOf(file) {
  return new Uint8Array(await file.slice(0, TEXT_LIMIT_BYTES + 1).arrayBuffer());
}
