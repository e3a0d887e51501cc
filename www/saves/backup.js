// All saved puzzles as one file, to keep or to take to another browser.
import "#wasm";
import { codedError, messageOf } from "../engine/errors.js";
import { isSameWork, newId } from "../game/game.js";
import { say } from "../messages/index.js";
import { decodeSave } from "./format.js";
import { saves } from "./library.js";

/** @import { Message } from "#wasm" */
/** @import { Library } from "./library.js" */

const FORMAT = "shudu-saves";
const VERSION = 1;
/** Several times what a browser's storage holds. */
const LIMIT_BYTES = 50 * 2 ** 20;

/**
 * Every save as it is stored. One that cannot be opened here may yet be opened by a later release,
 * or mended by hand.
 * @param {Library} library
 */
export function exportSaves(library) {
  const { sound, unreadable } = library.list();
  const stored = [...sound, ...unreadable].map(({ key }) => {
    const text = saves.get(key) ?? "";
    try {
      return JSON.parse(text);
    } catch {
      return text;
    }
  });
  return `${JSON.stringify({ format: FORMAT, version: VERSION, saves: stored })}\n`;
}

/** @param {Blob} file */
export const isBackup = async (file) => (await file.slice(0, 100).text()).includes(`"${FORMAT}"`);

/**
 * Adds a file's saves to the library, beside what it holds, and says what became of each.
 * @param {Library} library
 * @param {Blob} file
 * @returns {Promise<{ messages: Message[], isError: boolean }>}
 */
export async function importSaves(library, file) {
  try {
    return addAll(library, await savesIn(file));
  } catch (error) {
    return { messages: [messageOf(error)], isError: true };
  }
}

/**
 * @param {Blob} file
 * @returns {Promise<unknown[]>}
 */
async function savesIn(file) {
  if (file.size > LIMIT_BYTES || !(await isBackup(file))) throw codedError("backup_foreign");
  const backup = await new Response(file).json().catch(() => undefined);
  if (backup?.version > VERSION) throw codedError("backup_too_new", { version: backup.version });
  if (backup?.version !== VERSION || !Array.isArray(backup.saves))
    throw codedError("backup_damaged");
  return backup.saves;
}

/**
 * @param {Library} library
 * @param {unknown[]} stored
 */
function addAll(library, stored) {
  const held = library.list().sound.map(({ game }) => game);
  const counts = { added: 0, known: 0, unreadable: 0, refused: 0 };
  for (const text of stored.map((each) => JSON.stringify(each))) {
    try {
      const { game } = decodeSave(text, newId());
      const isKnown = held.some((other) => isSameWork(other, game));
      const outcome = isKnown ? "known" : saves.set(game.id, text) ? "added" : "refused";
      if (outcome === "added") held.push(game);
      counts[outcome]++;
    } catch {
      counts.unreadable++;
    }
  }
  const outcomes = /** @type {(keyof typeof counts)[]} */ (Object.keys(counts));
  const messages = outcomes
    .filter((outcome) => outcome === "added" || counts[outcome])
    .map((outcome) => say(`backup_${outcome}`, { count: counts[outcome] }));
  return { messages, isError: counts.unreadable + counts.refused > 0 };
}
