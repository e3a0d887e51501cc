// A board with the attribute `daily`: which day it shows, and what it does at midnight.
import { SESSION } from "../board/frame.js";
import { dailyGame, makeDaily, today } from "../daily/day.js";
import { Days } from "../daily/days.js";
import { codedError } from "../engine/errors.js";
import { hasProgress } from "../game/game.js";
import { say } from "../messages/index.js";

/** @import { Level } from "../game/game.js" */
/** @import { BoardFrame } from "../board/frame.js" */
/** @import { Offer } from "../board/status/status.js" */

const CHECK_MS = 30_000;

export class Daily {
  #board;
  #reload;
  /** Those of the series on show, unless `date` pins one. @type {Days | undefined} */
  #days;
  /** The day that the next reading shows, whatever the reader last worked on. @type {string | undefined} */
  #wanted;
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
      this.#days = undefined;
      return dailyGame(await makeDaily(series, date), series, date);
    }
    const days = new Days(series);
    const shown = days.key === this.#days?.key ? this.#board[SESSION]?.game : undefined;
    const inHand = shown && hasProgress(shown) ? shown.daily?.date : undefined;
    const game = await days.open(today(), this.#wanted ?? inHand);
    [this.#days, this.#wanted] = [days, undefined];
    this.#timer ??= setInterval(() => this.#check(), CHECK_MS);
    return game;
  }

  /** @returns {Offer[]} */
  offers() {
    if (this.#isBehind) return [{ label: say("daily_today"), take: () => this.#choose(today()) }];
    const date = this.#days?.unfinished;
    return date ? [{ label: say("daily_back"), take: () => this.#choose(date) }] : [];
  }

  /** @param {string} date */
  #choose(date) {
    this.#days?.choose(date);
    this.#wanted = date;
    this.#reload();
  }

  get #isBehind() {
    const shown = this.#board[SESSION]?.game.daily;
    return Boolean(this.#days && shown && shown.date !== today());
  }

  /** After midnight, a board that nobody has touched moves on. Any other offers to. */
  #check() {
    const session = this.#board[SESSION];
    if (!this.#board.isConnected) {
      clearInterval(this.#timer);
      this.#timer = undefined;
    } else if (session && this.#isBehind) {
      if (session.pointing || hasProgress(session.game)) return session.update();
      this.#wanted = today();
      this.#reload();
    }
  }
}
