// A new puzzle to play, or a sheet of them to print.
import { html, nothing } from "lit";
import { isCancellation, messageOf } from "../../engine/errors.js";
import { newGame } from "../../game/game.js";
import { storage } from "../../game/storage.js";
import { loadDrawings } from "../../rules/index.js";
import { ignoreSecondTap } from "../double-tap.js";
import { renderOrder } from "../editor/form.js";
import { kindOf } from "../editor/kind.js";
import { captioned, checkbox, dropdown, segments } from "../parts.js";
import { makePuzzles } from "./maker.js";
import { PER_PAGE, sheetSections } from "./sheet.js";

/** @import { Level, Message, NewPuzzle } from "#wasm" */
/** @import { Translate } from "../../messages/index.js" */
/** @import { Kind } from "../editor/kind.js" */
/** @import { Dialog, Shell } from "../shell.js" */

/** @type {Level[]} */
const LEVELS = ["easy", "medium", "hard", "diabolical"];
const PAGE_COUNTS = [1, 2, 3, 4, 5, 10, 20];

const stored = storage("shudu:setting:");

/** @param {Shell} shell */
export const openNewPuzzle = (shell) => shell.open(new CreateDialog(shell, false));

/** @param {Shell} shell */
export const openSheet = (shell) => shell.open(new CreateDialog(shell, true));

/** @implements {Dialog} */
class CreateDialog {
  #shell;
  #isSheet;
  #order;
  #hasAnswers = true;
  /** @type {NewPuzzle[]} */
  #made = [];
  /** @type {AbortController | undefined} */
  #making;
  /** @type {Message | undefined} */
  #problem;

  /**
   * @param {Shell} shell
   * @param {boolean} isSheet
   */
  constructor(shell, isSheet) {
    const { game } = shell.session;
    this.title = /** @type {Dialog["title"]} */ (isSheet ? "sheet_title" : "new_title");
    this.#shell = shell;
    this.#isSheet = isSheet;
    this.#order = {
      kind: kindOf(game.document),
      level: LEVELS.find((level) => level === stored.get("level")) ?? "easy",
      perPage: 6,
      pages: 1,
    };
  }

  get #count() {
    return this.#isSheet ? this.#order.perPage * this.#order.pages : 1;
  }

  get #isReady() {
    return this.#made.length === this.#count;
  }

  /** @param {Translate} t */
  body(t) {
    const { kind, level } = this.#order;
    /** @type {[Level, string][]} */
    const levels = LEVELS.map((each) => [each, t(`level_${each}`)]);
    const chooseLevel = (/** @type {Level} */ chosen) => this.#reorder({ level: chosen });
    return html`
      <fieldset class="stack" ?disabled=${Boolean(this.#making)}>
        ${captioned(t("new_level"), segments(t("new_level"), levels, level, chooseLevel))}
        ${this.#isSheet ? this.#renderLayout(t) : nothing}
        ${renderOrder(kind, (chosen) => this.#reorder({ kind: chosen }), t)}
      </fieldset>
      <div class="stack dialog-foot">
        ${this.#problem ? html`<p class="error" role="alert">${t(this.#problem)}</p>` : nothing}
        ${this.#making ? this.#renderProgress(t) : nothing}${this.#renderButton(t)}
      </div>`;
  }

  /** @param {Translate} t */
  printout(t) {
    const layout = { perPage: this.#order.perPage, hasAnswers: this.#hasAnswers };
    return this.#isReady ? sheetSections(this.#made, layout, t) : undefined;
  }

  close() {
    this.#making?.abort();
  }

  /** @param {Translate} t */
  #renderLayout(t) {
    /** @type {(numbers: number[]) => [number, string][]} */
    const choices = (numbers) => numbers.map((number) => [number, `${number}`]);
    const order = this.#order;
    const toggle = (/** @type {boolean} */ isOn) => {
      this.#hasAnswers = isOn;
      this.#shell.redraw();
    };
    return html`
      <div class="pair">
        ${dropdown(t("sheet_per_page"), choices(PER_PAGE), order.perPage, (perPage) => this.#reorder({ perPage }))}
        ${dropdown(t("sheet_pages"), choices(PAGE_COUNTS), order.pages, (pages) => this.#reorder({ pages }))}
      </div>
      ${checkbox(t("sheet_answers"), this.#hasAnswers, toggle)}`;
  }

  /** @param {Translate} t */
  #renderProgress(t) {
    const [done, count] = [this.#made.length, this.#count];
    return html`<label class="field">
      <span>${count > 1 ? t("sheet_making", { number: done + 1, count }) : t("new_making")}</span>
      <progress max=${count} value=${done || nothing}></progress>
    </label>`;
  }

  /**
   * One button throughout, so that it keeps the focus as it turns into Cancel and back.
   * @param {Translate} t
   */
  #renderButton(t) {
    const count = this.#count;
    let label = this.#isSheet ? t("sheet_make", { count }) : t("new_make");
    if (this.#making) label = t("cancel");
    else if (this.#isReady) label = t("sheet_again");
    const press = () => {
      ignoreSecondTap();
      if (this.#making) this.#making.abort();
      else if (this.#isReady) print();
      else this.#make();
    };
    return html`<button class=${this.#making ? "" : "main"} @click=${press}>${label}</button>`;
  }

  /** @param {Partial<{ kind: Kind, level: Level, perPage: number, pages: number }>} changes */
  #reorder(changes) {
    Object.assign(this.#order, changes);
    stored.set("level", this.#order.level);
    this.#made = [];
    this.#problem = undefined;
    this.#shell.redraw();
  }

  /** After a Cancel or a timeout, it goes on from the puzzles that it already has. */
  async #make() {
    const shell = this.#shell;
    const { kind, level } = this.#order;
    this.#making = new AbortController();
    this.#problem = undefined;
    shell.redraw();
    try {
      await loadDrawings();
      for await (const puzzle of makePuzzles(kind, level, this.#making.signal)) {
        this.#made.push(puzzle);
        if (this.#isReady) break;
        shell.redraw();
      }
    } catch (error) {
      if (!isCancellation(error)) this.#problem = messageOf(error);
    }
    this.#making = undefined;
    shell.redraw();
    if (this.#isReady) this.#deliver();
  }

  #deliver() {
    if (this.#isSheet) return print();
    this.#shell.close();
    this.#shell.session.edit({ type: "open", game: newGame(this.#made[0].document, "play") });
  }
}
