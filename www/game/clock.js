import { storage } from "./storage.js";

/** @import { Records } from "./records.js" */

const settings = storage("shudu:setting:");

/**
 * A time as a stopwatch shows it: 4:05, or 1:04:05.
 * @param {number} seconds
 */
export function showTime(seconds) {
  const figures = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  const padded = figures.map((figure) => `${Math.floor(figure)}`.padStart(2, "0"));
  return padded.join(":").replace(/^(00:)?0?/, "");
}

/** Shows the seconds played on each game, and ticks while its board is on the page. */
export class Clock {
  #records;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #ticker;

  isHidden = settings.get("timer") === "hidden";

  /** @param {Records} records */
  constructor(records) {
    this.#records = records;
  }

  /** @param {string} id */
  read(id) {
    return this.#records.of(id).seconds;
  }

  /** @param {string} id */
  show(id) {
    return showTime(this.read(id));
  }

  toggleHidden() {
    this.isHidden = !this.isHidden;
    settings.set("timer", this.isHidden ? "hidden" : "shown");
  }

  /** @param {() => void} tick Called each second while the page is in view. */
  start(tick) {
    this.#ticker ??= setInterval(() => document.hidden || tick(), 1000);
  }

  stop() {
    clearInterval(this.#ticker);
    this.#ticker = undefined;
  }
}
