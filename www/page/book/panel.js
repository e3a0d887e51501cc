// One print job of many puzzles: new ones of several levels, or those of a file.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { chooseFile } from "../../board/input/choose-file.js";
import { isCancellation, messageOf } from "../../engine/errors.js";
import { LEVELS } from "../../game/game.js";
import { say } from "../../messages/index.js";
import { loadDrawings } from "../../rules/index.js";
import { kindOf } from "../editor/kind.js";
import { checkbox, dropdown, segments } from "../forms/controls.js";
import { textField } from "../forms/names.js";
import { renderKindDetails, renderKinds } from "../puzzles/kinds.js";
import { unsaved } from "../shell/unsaved.js";
import { bookSections, layoutsFor } from "./pages.js";
import { FilePuzzles, MOST_PUZZLES, NewPuzzles } from "./sources.js";

/** @import { Level, Message } from "#wasm" */
/** @import { Translate } from "../../messages/index.js" */
/** @import { Kind } from "../editor/kind.js" */
/** @import { Shell } from "../shell/shell.js" */
/** @import { Design } from "./pages.js" */

const MOST_REASONS = 5;

/** A book takes long to make, so it outlives its dialog. @type {BookPanel | undefined} */
let latest;

/**
 * @param {Shell} shell
 * @param {() => void} open Shows the panel.
 */
export function bookPanel(shell, open) {
  if (!latest?.hasWork) latest = new BookPanel(shell, open);
  return latest;
}

class BookPanel {
  /** The book that is made. Nothing tells a page whether its printing was cancelled. */
  #unsaved;
  #shell;
  #isFromFile = false;
  #order;
  #made;
  /** @type {FilePuzzles | undefined} */
  #file;
  /** @type {Design} */
  #design = { hasCover: true, perPage: 6, answersPerPage: 12 };
  /** @type {AbortController | undefined} */
  #preparing;
  /** @type {Message | undefined} */
  #problem;

  /**
   * @param {Shell} shell
   * @param {() => void} open
   */
  constructor(shell, open) {
    this.#shell = shell;
    this.#unsaved = { loss: say("update_loses_book"), isCostly: false, open };
    const counts = { easy: 6, medium: 0, hard: 0, diabolical: 0 };
    this.#order = { kind: kindOf(shell.session.game.document), counts };
    this.#made = new NewPuzzles(this.#order.kind, counts);
  }

  get hasWork() {
    return Boolean(this.#made.hasStock || this.#file || this.#design.title);
  }

  get #source() {
    return this.#isFromFile ? this.#file : this.#made;
  }

  get #isReady() {
    const source = this.#source;
    return Boolean(source?.entries.length && source.done === source.count);
  }

  get #layouts() {
    return layoutsFor(this.#source?.widest ?? 0);
  }

  /** The design as it was chosen, but with no more grids to a page than fit. */
  get #fittedDesign() {
    const { puzzles, answers } = this.#layouts;
    const perPage = Math.min(this.#design.perPage, Math.max(...puzzles));
    const answersPerPage = Math.min(this.#design.answersPerPage, Math.max(...answers));
    return { ...this.#design, perPage, answersPerPage };
  }

  /** @param {Translate} t */
  body(t) {
    /** @type {[boolean, string][]} */
    const sources = [
      [false, t("book_new")],
      [true, t("book_from_file")],
    ];
    const choose = (/** @type {boolean} */ isFromFile) => {
      this.#isFromFile = isFromFile;
      this.#report(undefined);
    };
    return html`
      <fieldset class="stack" ?disabled=${Boolean(this.#preparing)}>
        ${segments(t("book_puzzles"), sources, this.#isFromFile, choose)}
        ${this.#isFromFile ? this.#renderFile(t) : this.#renderOrder(t)}
        <div class="stack ruled">${this.#renderDesign(t)}</div>
      </fieldset>
      <div class="stack dialog-foot">
        ${this.#problem ? html`<p class="error" role="alert">${t(this.#problem)}</p>` : nothing}
        ${this.#preparing ? this.#renderProgress(t) : this.#renderLeftOut(t)}${this.#renderButton(t)}
      </div>`;
  }

  /** @param {Translate} t */
  printout(t) {
    if (!this.#source || !this.#isReady) return undefined;
    this.#unsaved.isCostly = false;
    return bookSections(this.#source.entries, this.#fittedDesign, t);
  }

  close() {
    this.#preparing?.abort();
  }

  /** @param {Translate} t */
  #renderOrder(t) {
    const { kind, counts } = this.#order;
    const choose = (/** @type {Kind} */ kind) => this.#reorder({ kind });
    /** @param {Level} level */
    const field = (level) => {
      /** @param {{ target: HTMLInputElement }} event */
      const type = ({ target }) => {
        const count = Math.max(0, Math.floor(target.valueAsNumber || 0));
        this.#reorder({ counts: { ...counts, [level]: count } });
      };
      return html`<label class="field"><span>${t(`level_${level}`)}</span>
        <input type="number" inputmode="numeric" min="0" max=${MOST_PUZZLES} placeholder="0"
          .value=${live(`${counts[level] || ""}`)} @input=${type} /></label>`;
    };
    return html`${renderKinds(kind, choose, t)}
      <div class="pair" role="group" aria-label=${t("book_counts")}>${LEVELS.map(field)}</div>
      ${renderKindDetails(kind, choose, t)}`;
  }

  /** @param {Translate} t */
  #renderFile(t) {
    const file = this.#file;
    return html`
      <p class="note">${file ? t("book_file", { name: file.name, count: file.count }) : t("book_file_note")}</p>
      <div class="row"><button @click=${() => chooseFile((chosen) => this.#read(chosen))}>${t("import_file")}</button></div>`;
  }

  /** @param {Translate} t */
  #renderDesign(t) {
    const { title, author, hasCover, perPage, answersPerPage } = this.#fittedDesign;
    /** @param {Partial<Design>} changes */
    const change = (changes) => {
      Object.assign(this.#design, changes);
      this.#shell.redraw();
    };
    /** @type {(numbers: number[]) => [number, string][]} */
    const choices = (numbers) =>
      numbers.map((each) => [each, each ? `${each}` : t("book_no_answers")]);
    const { puzzles, answers } = this.#layouts;
    return html`
      <div class="pair">
        ${dropdown(t("book_per_page"), choices(puzzles), perPage, (perPage) => change({ perPage }))}
        ${dropdown(t("book_answers_per_page"), choices([...answers, 0]), answersPerPage, (answersPerPage) => change({ answersPerPage }))}
      </div>
      <div class="pair">
        ${textField(t("name_title"), title, (title) => change({ title }))}
        ${textField(t("name_author"), author, (author) => change({ author }))}
      </div>
      ${checkbox(t("book_cover"), hasCover, (hasCover) => change({ hasCover }))}`;
  }

  /** @param {Translate} t */
  #renderProgress(t) {
    const { done = 0, count = 0 } = this.#source ?? {};
    return html`<label class="field">
      <span>${t(this.#isFromFile ? "book_checking" : "book_making", { number: Math.min(done + 1, count), count })}</span>
      <progress max=${count} value=${done || nothing}></progress>
    </label>`;
  }

  /** @param {Translate} t */
  #renderLeftOut(t) {
    const reasons = this.#source?.leftOut ?? [];
    if (!reasons.length) return nothing;
    const first = reasons.slice(0, MOST_REASONS).map((reason) => t(reason));
    const sentences = [t("book_some_left_out", { count: reasons.length }), ...first];
    return html`<p class="error" role="alert">${sentences.join(t("sentence_gap"))}${reasons[MOST_REASONS] ? " …" : ""}</p>`;
  }

  /**
   * One button throughout, so that it keeps the focus as it turns into Cancel and back.
   * @param {Translate} t
   */
  #renderButton(t) {
    const { count = 0, done = 0, entries = [] } = this.#source ?? {};
    let label = t(this.#isFromFile ? "book_check" : "book_make", { count });
    if (this.#preparing) label = t("cancel");
    else if (this.#isReady) label = t("book_print", { count: entries.length });
    const press = () => {
      if (this.#preparing) this.#preparing.abort();
      else if (this.#isReady) print();
      else this.#prepare();
    };
    const isOff = count > MOST_PUZZLES || (done === count && !entries.length);
    const again = html`<button @click=${() => this.#reorder({ kind: this.#order.kind })}>${t("book_again")}</button>`;
    return html`<div class="pair">
      <button class=${this.#preparing ? "" : "main"} ?disabled=${isOff} @click=${press}>${count ? label : t("print")}</button>
      ${this.#isReady && !this.#isFromFile ? again : nothing}
    </div>`;
  }

  /** @param {Partial<{ kind: Kind, counts: Record<Level, number> }>} changes */
  #reorder(changes) {
    const { kind, counts } = Object.assign(this.#order, changes);
    this.#made = new NewPuzzles(kind, counts, changes.kind ? undefined : this.#made);
    const { count } = this.#made;
    this.#report(
      count > MOST_PUZZLES ? say("book_too_many", { count, most: MOST_PUZZLES }) : undefined,
    );
  }

  /** @param {File} file */
  async #read(file) {
    try {
      this.#file = await FilePuzzles.read(file);
      this.#report(undefined);
    } catch (error) {
      this.#report(messageOf(error));
    }
  }

  /** Prints at once, unless there is something to read first. */
  async #prepare() {
    const source = this.#source;
    this.#preparing = new AbortController();
    const { signal } = this.#preparing;
    this.#report(undefined);
    try {
      await loadDrawings();
      await source?.prepare(signal, () => this.#report(undefined));
    } catch (error) {
      if (!isCancellation(error)) this.#problem = messageOf(error);
    }
    this.#preparing = undefined;
    this.#unsaved.isCostly = true;
    this.#report(this.#problem);
    if (this.#isReady && !source?.leftOut.length && !signal.aborted) print();
  }

  /** @param {Message | undefined} problem */
  #report(problem) {
    this.#problem = problem;
    if (this.#made.hasStock || this.#file?.done) unsaved.add(this.#unsaved);
    else unsaved.delete(this.#unsaved);
    this.#shell.redraw();
  }
}
