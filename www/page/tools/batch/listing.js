import { KINDS } from "./results.js";

/** @import { Kind, Result, Results } from "./results.js" */
/** @typedef {Kind | "all" | "others"} Filter "others" are all but the unique. */

const PAGE_LENGTH = 50;

/** @param {Filter} filter */
const kindsOf = (filter) =>
  KINDS.filter(
    (kind) => filter === "all" || filter === kind || (filter === "others" && kind !== "unique"),
  );

/** One page of a batch's results, which fills as they come. */
export class Listing {
  /** @type {Result[]} */
  items = [];
  #results;
  /** @type {Filter | undefined} */
  #chosen;
  /** For this page and each before it, the number that it comes after. */
  #starts = [0];
  /** The page that `items` is of. */
  #loaded = "";
  #reading = Promise.resolve();

  /** @param {Results} results */
  constructor(results) {
    this.#results = results;
  }

  /** Until the user chooses, those that are not unique, if there are any. */
  get filter() {
    return this.#chosen ?? (this.count("others") ? "others" : "all");
  }

  /** Where the page stands among all that the filter lets through. */
  get range() {
    const before = (this.#starts.length - 1) * PAGE_LENGTH;
    return { first: before + 1, last: before + this.items.length, count: this.count(this.filter) };
  }

  get hasEarlier() {
    return this.#starts.length > 1;
  }

  get hasLater() {
    const { last, count } = this.range;
    return this.items.length === PAGE_LENGTH && last < count;
  }

  /** @param {Filter} filter */
  count(filter) {
    const { tally } = this.#results;
    return kindsOf(filter).reduce((sum, kind) => sum + (tally[kind] ?? 0), 0);
  }

  /** @param {Filter} filter */
  choose(filter) {
    this.#chosen = filter;
    this.#starts = [0];
  }

  /** @param {"previous" | "next"} way */
  turn(way) {
    this.#chosen = this.filter;
    if (way === "previous") this.#starts.pop();
    else if (this.#last > this.#start) this.#starts.push(this.#last);
  }

  /** Brings the page up to date, once earlier reads have ended. */
  refresh() {
    this.#reading = this.#reading.then(() => this.#read());
    return this.#reading;
  }

  async #read() {
    const { filter } = this;
    const page = `${filter} ${this.#start}`;
    const kept = page === this.#loaded ? this.items : [];
    const after = kept.at(-1)?.number ?? this.#start;
    const room = PAGE_LENGTH - kept.length;
    if (!room) return;
    this.items = [...kept, ...(await this.#results.find(kindsOf(filter), after, room))];
    this.#loaded = page;
  }

  get #start() {
    return this.#starts.at(-1) ?? 0;
  }

  get #last() {
    return this.items.at(-1)?.number ?? 0;
  }
}
