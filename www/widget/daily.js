// A board with the attribute `daily`: which day it shows, and what it does at midnight.
import { SESSION } from "../board/frame.js";
import { dailyGame, makeDaily, today } from "../daily/day.js";
import { codedError } from "../engine/errors.js";
import { readFirst } from "../game/first-puzzle.js";
import { hasProgress } from "../game/game.js";
import { storage } from "../game/storage.js";
import { isClassic9x9 } from "../game/view.js";
import { say } from "../messages/index.js";
import { isSamePuzzle, keyOf, Progress } from "./progress.js";

/** @import { Level } from "#wasm" */
/** @import { BoardFrame } from "../board/frame.js" */
/** @import { Offer } from "../board/status.js" */
/** @import { Series } from "../daily/day.js" */
/** @import { Game } from "../game/game.js" */

const VERSION = 1;
/** For each series, the day that was last shown. Its puzzle then need not be made again. */
const lastShown = storage("shudu:daily:");
/** A puzzle that was left for longer than this is no longer being solved. */
const ABANDONED_MS = 24 * 3600_000;
const CHECK_MS = 30_000;

export class Daily {
  #board;
  #reload;
  /** The day on show, unless `date` pins one. @type {{ key: string, game: Game } | undefined} */
  #current;
  #wantsToday = false;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #timer;

  /**
   * @param {BoardFrame} board
   * @param {() => void} reload Has the board ask for its game again.
   */
  constructor(board, reload) {
    this.#board = board;
    this.#reload = reload;
  }

  /** @param {(name: string) => string} attribute */
  async game(attribute) {
    const [daily, date, size, rules] = ["daily", "date", "size", "rules"].map(attribute);
    if (!/^\d{0,2}$/.test(size)) throw codedError("bad_option", { name: "size" });
    const level = /** @type {Level} */ (daily || "medium");
    const series = { level, size: size ? Number(size) : undefined, rules };
    if (date) {
      this.#current = undefined;
      return dailyGame(await makeDaily(series, date), series, date);
    }
    const key = Object.values(series).join("|");
    const last = this.#current?.key === key ? this.#current.game : await recall(key, series);
    const day = today();
    const stays = last?.daily?.date === day || (!this.#wantsToday && (await this.#isHalfWay(last)));
    const game = last && stays ? last : await dailyGame(await makeDaily(series, day), series, day);
    const { document } = game;
    const puzzle = isClassic9x9(document) ? document.givens : JSON.stringify(document);
    lastShown.set(key, JSON.stringify({ version: VERSION, date: game.daily?.date, puzzle }));
    [this.#current, this.#wantsToday] = [{ key, game }, false];
    this.#timer ??= setInterval(() => this.#check(), CHECK_MS);
    return game;
  }

  /** @returns {Offer[]} */
  offers() {
    const take = () => {
      this.#wantsToday = true;
      this.#reload();
    };
    return this.#isBehind ? [{ label: say("daily_today"), take }] : [];
  }

  get #isBehind() {
    const shown = this.#board[SESSION]?.game.daily;
    return Boolean(this.#current && shown && shown.date !== today());
  }

  /** After midnight, a board that nobody has touched moves on. Any other offers to. */
  #check() {
    const session = this.#board[SESSION];
    if (!this.#board.isConnected) {
      clearInterval(this.#timer);
      this.#timer = undefined;
    } else if (session && this.#isBehind) {
      if (session.pointing || hasProgress(session.game)) session.update();
      else this.#reload();
    }
  }

  /** @param {Game} [game] */
  async #isHalfWay(game) {
    if (!game) return false;
    const shown = this.#board[SESSION]?.game;
    if (shown && isSamePuzzle(shown, game)) return hasProgress(shown);
    await Progress.prepare(keyOf(game));
    const { game: saved, savedAt = 0 } = new Progress(keyOf(game), game).kept;
    return hasProgress(saved) && !saved.won && Date.now() - savedAt < ABANDONED_MS;
  }
}

/**
 * The day that was last shown in this browser. One that cannot be read is only made again.
 * @param {string} key
 * @param {Series} series
 */
async function recall(key, series) {
  try {
    const { version, date, puzzle } = JSON.parse(lastShown.get(key) ?? "{}");
    if (version !== VERSION || !/^\d{4}-\d\d-\d\d$/.test(date)) return undefined;
    return await dailyGame((await readFirst(puzzle)).document, series, date);
  } catch {
    return undefined;
  }
}
