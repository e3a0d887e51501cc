import { gameOf } from "../../../game/game.js";
import { readPuzzles, showPuzzle } from "../../../game/opening.js";
import { say } from "../../../messages/index.js";
import { UNSAID_RULES } from "../../../rules/common/names.js";
import { download } from "../../forms/transfer.js";
import { openTools } from "../../shell/later.js";
import { unsaved } from "../../shell/unsaved.js";
import { showProgress } from "../pool.js";
import { Batch } from "./batch.js";
import { files, headlineOf } from "./files.js";
import { Listing } from "./listing.js";
import { KINDS } from "./results.js";
import { renderBatch } from "./view.js";

/** @import { Message, ReadPuzzle } from "#wasm" */
/** @import { Dialog, Shell } from "../../shell/shell.js" */
/** @import { Result } from "./results.js" */

/** Leaving the page is questioned once a run has taken this long. */
const COSTLY_SECONDS = 3;

/** A file's batch in the page. It goes on while its dialog is closed, and a banner leads back. */
export class BatchDialog {
  /** @type {Message | undefined} Why the last number that was asked for was not opened. */
  problem;
  /** Whether the download has a line for each line of the file, and not for each puzzle. */
  isLineForLine = true;
  /** @type {Map<string, Batch>} The finished runs of this file, by the rules that they added. */
  #finished = new Map();
  #shell;
  #pages;
  #isDiscarded = false;
  /** @type {Dialog} */
  #dialog = {
    title: "batch_title",
    shape: "wide",
    back: { label: "tools_title", go: () => openTools(this.#shell) },
    body: (t) => renderBatch(this, t),
    close: () => this.#announce(),
  };

  /**
   * @param {Shell} shell
   * @param {File} file
   * @param {object} options
   * @param {string} options.rules Rules to add to every puzzle.
   * @param {ReadPuzzle[]} [options.pages] The same puzzles, if the board can page through them.
   */
  constructor(shell, file, { rules, pages }) {
    this.#shell = shell;
    this.#pages = pages;
    const boardRules = shell.session.game.document.rules?.join() ?? "";
    this.ruleChoices = [...new Set(["", ...UNSAID_RULES, boardRules])];
    this.batch = new Batch(file, rules);
    this.listing = new Listing(this.batch.results);
    this.#follow(this.batch);
    files.add(this);
  }

  get name() {
    return this.batch.file.name;
  }

  get isCostly() {
    return this.batch.seconds >= COSTLY_SECONDS;
  }

  get loss() {
    return say("update_loses", { name: this.name });
  }

  open() {
    this.problem = undefined;
    this.#shell.open(this.#dialog);
    this.#shell.announce("batch");
    this.redraw();
  }

  /** Stops for good, and says no more. */
  discard() {
    this.#isDiscarded = true;
    this.batch.cancel();
    files.delete(this);
    unsaved.delete(this);
    this.#shell.announce("batch");
  }

  get #isOpen() {
    return this.#shell.dialog === this.#dialog;
  }

  /** @param {string} rules */
  restart(rules) {
    if (this.batch.phase === "done") this.#finished.set(this.batch.rules, this.batch);
    else this.batch.cancel();
    this.#pages = this.problem = undefined;
    this.batch = this.#finished.get(rules) ?? new Batch(this.batch.file, rules);
    this.listing = new Listing(this.batch.results);
    this.#follow(this.batch);
    this.redraw();
  }

  async redraw() {
    if (!this.#isOpen) return;
    await this.listing.refresh();
    this.#shell.redraw();
  }

  get #stem() {
    return this.name.replace(/\.[^.]*$/, "");
  }

  downloadSkipped() {
    download(`${this.#stem}-skipped.txt`, this.batch.skipped.file);
  }

  async download() {
    const { phase, results } = this.batch;
    const isWhole = phase === "done";
    const warning = `# ${this.#shell.t("batch_partial", { count: results.length })}\n`;
    const answers = this.isLineForLine ? results.linedUp() : await results.packed();
    const content = new Blob([answers, isWhole ? "" : warning], { type: "text/plain" });
    download(`${this.#stem}-solved${isWhole ? "" : "-partial"}.txt`, content);
    unsaved.delete(this);
  }

  /** @param {number} number */
  async lookUp(number) {
    const { results } = this.batch;
    const exists = Number.isInteger(number) && number >= 1;
    const [result] = exists ? await results.find(KINDS, number - 1, 1) : [];
    if (result?.puzzle) return this.showOnBoard(result);
    this.problem = result?.error ?? say("batch_no_such", { count: results.length });
    this.redraw();
  }

  /** @param {Result} result */
  showOnBoard({ number, line, error, puzzle: text }) {
    const { session } = this.#shell;
    const [puzzle] = readPuzzles(text).puzzles;
    const { givens } = puzzle.document;
    const pages = this.#pages ?? [];
    const page = pages.findIndex((each) => each.line === line && each.document.givens === givens);
    this.#shell.close();
    if (page >= 0) return showPuzzle(session, pages, page);
    session.edit({ type: "open", game: gameOf(puzzle, session.game.mode) });
    session.tell(say("batch_shown", { number, line }), ...(error ? [error] : []));
  }

  /** @param {Batch} batch */
  async #follow(batch) {
    unsaved.add(this);
    await showProgress(batch.settled, () => this.redraw());
    if (batch === this.batch && !this.#isOpen) this.#announce();
  }

  #announce() {
    if (this.#isDiscarded) return;
    const offer = { label: say("batch_results"), take: () => this.open() };
    this.#shell.announce("batch", { message: headlineOf(this.batch), offer });
  }
}
