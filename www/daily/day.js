// Which puzzle belongs to a day.
import { codedError } from "../engine/errors.js";
import { solver } from "../engine/index.js";
import { newGame } from "../game/game.js";
import { loadRulesOf } from "../game/view.js";

/** @import { PuzzleDocument } from "#wasm" */
/** @import { Game, Level } from "../game/game.js" */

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
 * @param {AbortSignal} [signal]
 */
export function makeDaily(series, date, signal) {
  // A day past the month's end rolls over, and so comes back as another text.
  const isDate = /^\d{4}-\d\d-\d\d$/.test(date) && new Date(date).toJSON()?.startsWith(date);
  if (!isDate) throw codedError("daily_bad_date", { date });
  const seed = Number(date.replaceAll("-", ""));
  return solver.call("daily", [{ ...series, seed, timeout: TIMEOUT_SECONDS }], signal);
}

/**
 * @param {PuzzleDocument} document
 * @param {Series} series
 * @param {string} date
 * @returns {Promise<Game>}
 */
export async function dailyGame(document, { level }, date) {
  await loadRulesOf(document);
  return { ...newGame(document, "play"), daily: { date, level } };
}
