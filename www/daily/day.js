// Which puzzle belongs to a day.
import { codedError } from "../engine/errors.js";
import { solver } from "../engine/index.js";
import { loadNamed } from "../engine/wasm-parts.js";
import { newGame } from "../game/game.js";
import { isClassic9x9, loadRulesOf } from "../game/view.js";

/** @import { Level, PuzzleDocument } from "#wasm" */
/** @import { Game } from "../game/game.js" */

/** @typedef {{ level: Level, size?: number, rules?: string }} Series One puzzle for each day. */

const TIMEOUT_SECONDS = 120;

/** The reader's own calendar date, as 2027-01-31. */
export function today() {
  const now = new Date();
  return new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * @param {Series} series
 * @param {string} date
 */
export function makeDaily(series, date) {
  // A day past the month's end rolls over, and so comes back as another text.
  const isDate = /^\d{4}-\d\d-\d\d$/.test(date) && new Date(date).toJSON()?.startsWith(date);
  if (!isDate) throw codedError("daily_bad_date", { date });
  const seed = Number(date.replaceAll("-", ""));
  return solver.call("daily", [{ ...series, seed, timeout: TIMEOUT_SECONDS }]);
}

/**
 * @param {PuzzleDocument} document
 * @param {Series} series
 * @param {string} date
 * @returns {Promise<Game>}
 */
export async function dailyGame(document, { level }, date) {
  // A save of any other kind is checked by the reader.
  await Promise.all([loadRulesOf(document), isClassic9x9(document) || loadNamed("reader")]);
  return { ...newGame(document, "play"), daily: { date, level } };
}
