import { storage } from "./storage.js";

const settings = storage("shudu:setting:");

/** The seconds played on each game. It is no part of a game, so Undo does not turn it back. */
export class Clock {
  /** @type {Map<string, number>} */
  #played = new Map();
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #ticker;

  isHidden = settings.get("timer") === "hidden";

  /** @param {string} id */
  read(id) {
    return this.#played.get(id) ?? 0;
  }

  /**
   * @param {string} id
   * @param {number} seconds
   */
  set(id, seconds) {
    this.#played.set(id, seconds);
  }

  /**
   * The time as a stopwatch shows it: 4:05, or 1:04:05.
   * @param {string} id
   */
  show(id) {
    const seconds = this.read(id);
    const figures = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
    const padded = figures.map((figure) => `${Math.floor(figure)}`.padStart(2, "0"));
    return padded.join(":").replace(/^(00:)?0?/, "");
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
