// Getting puzzles from text onto the board.
import { read, readText } from "#wasm";
import { messageOf } from "../engine/errors.js";
import { say } from "../messages/index.js";
import { rulesOf } from "../rules/common/names.js";
import { gameOf, hasGivens, hasProgress } from "./game.js";

/** @import { ReadOptions, ReadPuzzle } from "#wasm" */
/** @import { Session } from "./session.js" */

/** The reader's limit for one text. */
export const TEXT_LIMIT_BYTES = 2 ** 20;

/**
 * Reads text in any format, or throws a coded error that says why it cannot.
 * @param {string | Uint8Array} input
 * @param {ReadOptions} [options]
 */
export function readPuzzles(input, options = {}) {
  return typeof input === "string"
    ? readText(input.slice(0, TEXT_LIMIT_BYTES + 1), options)
    : read(input, options);
}

/**
 * Opens pasted or dropped input and says what was understood. Bad input changes nothing.
 * @param {Session} session
 * @param {string | Uint8Array} input
 */
export function openInput(session, input) {
  try {
    const { puzzles: asWritten, errors, notes } = readPuzzles(input);
    const puzzles = underChosenRules(session, asWritten);
    showPuzzle(session, puzzles, 0);
    if (puzzles[0].fog) return;
    const ruled = puzzles[0] === asWritten[0] ? [] : [say("chosen_rules_apply")];
    const messages = [...(session.notice?.messages ?? []), ...ruled, ...notes];
    const [first] = errors;
    if (!first) return session.tell(...messages);
    const skipped = say("some_unreadable", { count: errors.length, reason: first.message });
    session.refuse(...messages, skipped);
  } catch (error) {
    const reason = messageOf(error);
    const { offerFetch } = session.host;
    if (reason.code === "short_link" && offerFetch) offerFetch(`${reason.args.address}`);
    else session.refuse(reason);
  }
}

/**
 * The puzzle whose rules were chosen for the digits that come next, if any.
 * @param {Session} session
 */
export function chosenBoard({ game, host }) {
  const isEmpty = !hasGivens(game.document) && !hasProgress(game) && !game.solution;
  return game.awaitsGivens && isEmpty ? game.document : host.template;
}

/**
 * Bare digits say nothing of rules, so they take those that were chosen for a board that is still
 * empty. An earlier puzzle's rules never apply, and Shudu's own links and documents are not bare.
 * @param {Session} session
 * @param {ReadPuzzle[]} puzzles
 */
function underChosenRules(session, puzzles) {
  const board = chosenBoard(session);
  if (!board) return puzzles;
  const rules = rulesOf(board);
  return puzzles.map((puzzle) => {
    const { document } = puzzle;
    const fits = document.size === board.size && document.givens.length === board.givens.length;
    const isBare = puzzle.bare && fits && !Object.keys(rulesOf(document)).length;
    if (!isBare || !Object.keys(rules).length) return puzzle;
    const [ruled] = readPuzzles(JSON.stringify({ ...document, ...rules })).puzzles;
    return { ...puzzle, document: ruled.document, summary: ruled.summary };
  });
}

/**
 * Shows one of a text's puzzles. What its setter hid under fog is shown only if the user agrees.
 * @param {Session} session
 * @param {ReadPuzzle[]} puzzles
 * @param {number} index
 */
export function showPuzzle(session, puzzles, index) {
  const { askAboutFog = () => session.refuse(say("fog_refused")) } = session.host;
  if (puzzles[index].fog) askAboutFog(() => show(session, puzzles, index));
  else show(session, puzzles, index);
}

/** @type {typeof showPuzzle} */
function show(session, puzzles, index) {
  const { bare, document } = puzzles[index];
  // A setter's finished puzzle is there to be played.
  const isSet = !bare && (document.solution || document.decoration);
  const game = gameOf(puzzles[index], isSet ? "play" : session.game.mode);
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
    openInput(session, await bytesOf(file));
  } catch (error) {
    session.refuse(messageOf(error));
  }
}
