import { firstVerdict, loadRulesOf } from "../engine/classic.js";
import { isCancellation, messageOf } from "../engine/errors.js";
import { solver } from "../engine/index.js";
import { loadWasm, whenWanted } from "../engine/wasm-parts.js";
import { emptyDocument, hasGivens, isSame } from "./game.js";

/** @import { Examination, Message, PuzzleDocument, PuzzleRating } from "#wasm" */

const LIVE_SECONDS = 20;
const PATIENT_SECONDS = 3600;
/** A search that lasts this long is announced, with a way to cancel it. */
const SLOW_MS = 400;

/** The solver's judgement of the puzzle on the board. It follows each edit, and is never stale. */
export class Analysis {
  #onUpdate;
  #document = emptyDocument(9);
  #isFollowing = false;
  #running = new AbortController();

  /** @type {"searching" | "slow" | "stopped" | "done"} */
  phase = "done";
  /** @type {Examination | undefined} In a slow search, it has the suspects found so far. */
  examination;
  /** @type {PuzzleRating | undefined} The rating, which comes after the verdict. */
  rating;
  /** @type {import("./other-rules.js").Alternative[]} Rules that would give one solution. */
  alternatives = [];
  /** @type {import("./other-rules.js").Alternative[]} Rules that would give at least one. */
  suggested = [];
  /** @type {Message | undefined} */
  failure;
  /** Settles when the current search does. */
  settled = Promise.resolve();

  /** @param {() => void} onUpdate */
  constructor(onUpdate) {
    this.#onUpdate = onUpdate;
  }

  get isSearching() {
    return this.phase === "searching" || this.phase === "slow";
  }

  /**
   * @param {PuzzleDocument} document
   */
  follow(document) {
    if (this.#isFollowing && isSame(document, this.#document)) return;
    this.#isFollowing = true;
    this.#document = document;
    this.#reset("searching");
    this.settled = this.#search(LIVE_SECONDS);
  }

  /** Searches again, for as long as the user cares to wait. */
  persist() {
    this.#reset(this.failure ? "searching" : "slow");
    this.settled = this.#search(PATIENT_SECONDS);
  }

  /** Stops the search, and keeps what it has found. */
  cancel() {
    this.#running.abort();
    this.#enter("stopped");
  }

  suspend() {
    this.#isFollowing = false;
    this.#reset("stopped");
  }

  /** @param {Analysis["phase"]} phase */
  #reset(phase) {
    this.#running.abort();
    this.#running = new AbortController();
    this.examination = this.rating = this.failure = undefined;
    this.alternatives = [];
    this.suggested = [];
    this.#enter(phase);
  }

  /** @param {Analysis["phase"]} phase */
  #enter(phase) {
    this.phase = phase;
    this.#onUpdate();
  }

  /** @param {number} timeout */
  async #search(timeout) {
    const { signal } = this.#running;
    try {
      await loadRulesOf(this.#document).finally(() => signal.throwIfAborted());
      this.examination = firstVerdict(this.#document);
      this.#enter(this.examination ? "done" : this.phase);
      if (!this.examination?.complete) await this.#examine(timeout, signal);
    } catch (error) {
      if (isCancellation(error)) return;
      this.examination = undefined;
      this.failure = messageOf(error);
    }
    this.#enter("done");
    const verdict = this.examination?.verdict ?? "unknown";
    if (verdict === "unique") this.#rate(signal);
    else if (verdict !== "unknown") this.#tryOtherRules(signal);
  }

  /**
   * Finds the verdict, or the causes of one that is already on show.
   * @param {number} timeout
   * @param {AbortSignal} signal
   */
  async #examine(timeout, signal) {
    let soFar = this.examination;
    const show = () => {
      if (signal.aborted) return;
      this.examination = soFar;
      this.#enter("slow");
    };
    /** @param {Examination} found */
    const onProgress = (found) => {
      soFar = found;
      // A quick search shows only its end, so that its suspects do not flicker.
      if (this.phase === "slow") show();
    };
    await whenWanted();
    // A download is no slow search.
    await loadWasm().finally(() => signal.throwIfAborted());
    const slow = setTimeout(show, SLOW_MS);
    const asked = solver.call("examine", [this.#document, { timeout, onProgress }], signal);
    this.examination = await asked.finally(() => clearTimeout(slow));
  }

  /** @param {AbortSignal} signal */
  async #tryOtherRules(signal) {
    const document = this.#document;
    if (!hasGivens(document)) return;
    await whenWanted();
    // The verdict stands without them.
    const part = await import("./other-rules.js").catch(() => {});
    if (!part || signal.aborted) return;
    this.suggested = part.underSuggestion(document, this.examination?.suggestion);
    this.#onUpdate();
    for await (const found of part.findOtherRules(document, signal)) {
      this.alternatives.push(found);
      this.#onUpdate();
    }
  }

  /** @param {AbortSignal} signal */
  async #rate(signal) {
    try {
      this.rating = await solver.callWhenIdle(
        "rating",
        [this.#document, { timeout: LIVE_SECONDS }],
        signal,
      );
      this.#onUpdate();
    } catch {
      // The verdict stands without a rating.
    }
  }
}
