// The days of one series that this browser has shown, and which of them a reader comes back to.
import { readFirst } from "../game/first-puzzle.js";
import { hasProgress } from "../game/game.js";
import { storage } from "../game/storage.js";
import { isClassic9x9 } from "../game/view.js";
import { keyOf, Progress } from "../saves/progress.js";
import { dailyGame, makeDaily } from "./day.js";

/** @import { Game } from "../game/game.js" */
/** @import { Series } from "./day.js" */

/** @typedef {{ date: string, puzzle: string }} Shown Its puzzle then need not be made again. */

/**
 * What is stored for a series besides its latest day.
 * @typedef {object} More
 * @property {Shown[]} [earlier] Days that another tab may still have open, or that are half done.
 * @property {{ date: string, at: number }} [chosen] The day that the reader last asked for.
 */

const VERSION = 1;
const stored = storage("shudu:daily:");
/** A puzzle that was left for longer than this is no longer being solved. */
const ABANDONED_MS = 24 * 3600_000;

export class Days {
  #series;
  /** The last day before today that is begun and not finished. @type {string | undefined} */
  unfinished;

  /** @param {Series} series */
  constructor(series) {
    this.#series = series;
    this.key = [series.level, series.size, series.rules].join("|");
  }

  /**
   * The game of the day that is wanted. By default that is today, unless the reader was last at
   * work on an earlier one.
   * @param {string} today
   * @param {string} [wanted]
   */
  async open(today, wanted) {
    const { shown, chosen } = this.#read();
    const days = (await Promise.all(shown.map((day) => this.#recall(day, chosen)))).flat();
    const dayOf = (/** @type {string} */ date) => days.find((day) => day.date === date);
    const earlier = days.filter(({ date }) => date !== today);
    const [open] = earlier.filter((day) => day.isHalfWay).sort((a, b) => b.touched - a.touched);
    const since = Math.max(dayOf(today)?.touched ?? 0, Date.now() - ABANDONED_MS);
    const date = wanted ?? (open && open.touched > since ? open.date : today);
    const game =
      dayOf(date)?.game ??
      (await dailyGame(await makeDaily(this.#series, date), this.#series, date));
    const { document } = game;
    const puzzle = isClassic9x9(document) ? document.givens : JSON.stringify(document);
    const kept = [{ date, puzzle }, dayOf(today), open, earlier[0]].flatMap((day) => day ?? []);
    this.#write(kept, this.#read().chosen);
    this.unfinished = open?.date;
    return game;
  }

  /**
   * Notes the reader's choice, so that a reload keeps to it.
   * @param {string} date
   */
  choose(date) {
    this.#write(this.#read().shown, { date, at: Date.now() });
  }

  /**
   * A day that was shown, with the work on it. One that cannot be read is only made again.
   * @param {Shown} day
   * @param {More["chosen"]} chosen
   */
  async #recall({ date, puzzle }, chosen) {
    try {
      const game = await dailyGame((await readFirst(puzzle)).document, this.#series, date);
      await Progress.prepare(keyOf(game));
      const { game: saved, savedAt = 0 } = new Progress(keyOf(game), game).kept;
      const isBegun = hasProgress(saved);
      const touched = Math.max(isBegun ? savedAt : 0, chosen?.date === date ? chosen.at : 0);
      return [{ date, puzzle, game, touched, isHalfWay: isBegun && !saved.won }];
    } catch {
      return [];
    }
  }

  /** @returns {{ shown: Shown[], chosen?: More["chosen"] }} The latest day comes first. */
  #read() {
    try {
      const {
        version,
        date,
        puzzle,
        earlier = [],
        chosen,
      } = JSON.parse(stored.get(this.key) ?? "");
      const shown = [{ date, puzzle }, ...earlier].filter((day) =>
        /^\d{4}-\d\d-\d\d$/.test(day.date),
      );
      return version === VERSION ? { shown, chosen } : { shown: [] };
    } catch {
      return { shown: [] };
    }
  }

  /**
   * @param {Shown[]} days
   * @param {More["chosen"]} chosen
   */
  #write(days, chosen) {
    const distinct = new Map(days.map(({ date, puzzle }) => [date, { date, puzzle }]));
    const [latest, ...earlier] = [...distinct.values()].sort((a, b) =>
      b.date.localeCompare(a.date),
    );
    stored.set(this.key, JSON.stringify({ version: VERSION, ...latest, earlier, chosen }));
  }
}
