// Drawing killer cages: pick the cells, type the sum, and on to the next.
import { html } from "lit";
import { place } from "../../board/artwork.js";
import { ICONS, icon } from "../../board/icons.js";
import { plainScene, tint } from "../../board/scene.js";
import { say } from "../../messages/index.js";
import { revise } from "./kind.js";
import { keepFocus, Painter, renderEditorActions } from "./painter.js";

/** @import { CageOutline } from "#wasm" */
/** @import { Activity } from "../../board/activity.js" */
/** @import { Status } from "../../board/status.js" */
/** @import { Translate } from "../../messages/index.js" */

/**
 * The cage in hand, which is no part of the puzzle until it is saved.
 * @typedef {object} Draft
 * @property {number[]} cells
 * @property {string} [typed] The figures of its sum, once one has been typed or erased.
 * @property {CageOutline} [original] The cage that it will replace.
 * @property {Draft} [previous] What it was before the last stroke or figure.
 */

/** @type {Draft} */
const NO_DRAFT = { cells: [] };

/** @param {Draft} draft */
const sumOf = ({ typed, original }) =>
  typed === undefined ? original?.sum : Number(typed) || undefined;

/**
 * How many pieces the cells are in, where cells that share an edge or a corner are in one.
 * @param {number[]} cells
 * @param {number} size
 */
function countPieces(cells, size) {
  const left = new Set(cells);
  /** @param {number} cell */
  const take = (cell) => {
    if (!left.delete(cell)) return false;
    const [x, y] = place(cell, size);
    for (const other of cells) {
      const [otherX, otherY] = place(other, size);
      if (Math.hypot(otherX - x, otherY - y) < 2) take(other);
    }
    return true;
  };
  return cells.filter(take).length;
}

/**
 * The cages with the draft among them. It takes its cells from any that held them.
 * @param {CageOutline[]} cages
 * @param {Draft} draft
 */
function withDraft(cages, draft) {
  const sum = sumOf(draft);
  if (sum === undefined) return cages;
  const others = cages
    .filter((cage) => cage !== draft.original)
    .map((cage) => ({ ...cage, cells: cage.cells.filter((cell) => !draft.cells.includes(cell)) }));
  return [...others, { sum, cells: draft.cells.toSorted((a, b) => a - b) }]
    .filter(({ cells }) => cells.length)
    .sort((a, b) => Math.min(...a.cells) - Math.min(...b.cells));
}

/** @implements {Activity} */
export class CageEditor extends Painter {
  #draft = NO_DRAFT;
  /** The puzzle that the draft was made for. */
  #document = this.session.game.document;
  /** @type {number | undefined} A cell of the cage just saved, which Erase takes up again. */
  #justSaved;
  /** @type {Draft | undefined} The draft that the user tried to leave with no sum. */
  #questioned;

  get #uncaged() {
    const { givens, cages } = this.session.view;
    const caged = new Set(cages.flatMap(({ cells }) => cells));
    return [...givens.keys()].filter((cell) => !caged.has(cell));
  }

  get #flaws() {
    return this.session.view.flaws.filter(({ message }) => message.code.startsWith("cage_"));
  }

  /** @returns {Status} */
  status() {
    const { cells, original } = this.#draft;
    const [count, sum] = [cells.length, sumOf(this.#draft)];
    if (count || original) {
      const headline =
        sum === undefined ? say("cage_picked", { count }) : say("cage_summed", { count, sum });
      if (this.#questioned === this.#draft)
        return { headline, tone: "bad", details: [say("cage_needs_sum")] };
      const pieces = countPieces(cells, this.session.view.size);
      const advice = say(original ? "cage_change_advice" : "cage_sum_advice");
      return { headline, details: [pieces > 1 ? say("cage_pieces", { count: pieces }) : advice] };
    }
    const tally = { count: this.session.view.cages.length, left: this.#uncaged.length };
    const headline = tally.count ? say("cages_progress", tally) : say("cages_start");
    const [flaw] = this.#flaws;
    if (flaw) return { headline, tone: "bad", details: [flaw.message, say("cages_tap")] };
    if (tally.left) return { headline, details: [say("cages_advice"), say("cages_tap")] };
    const { verdict } = this;
    return { ...verdict, details: verdict.details?.length ? verdict.details : [say("cages_tap")] };
  }

  scene() {
    const { view } = this.session;
    const scene = plainScene({ ...view, cages: withDraft(view.cages, this.#draft) });
    const begins = this.stroke.length && this.#beginsAnother(this.stroke);
    const flawed = this.#flaws.flatMap(({ cells }) => cells);
    tint(scene, [...(begins ? [] : this.#draft.cells), ...this.stroke], "picked");
    return { ...tint(scene, flawed, "clash"), showsCursor: true };
  }

  /** @param {Translate} t */
  controls(t) {
    /** @param {string} key */
    const press = (key) => () => {
      this.type(key);
      this.session.update();
    };
    const { cells, original } = this.#draft;
    const remove = {
      label: t("cage_delete"),
      press: press("Delete"),
      isOff: !cells.length && !original,
    };
    return html`
      <div class="pad sum-pad" role="group" aria-label=${t("cage_pad")} @mousedown=${keepFocus}>
        ${[..."1234567890"].map((figure) => html`<button class="figure" @click=${press(figure)}>${figure}</button>`)}
        <button class="back" aria-label=${t("erase")} title=${t("erase")}
          @click=${press("Backspace")}>${icon(ICONS.erase)}</button>
        <button class="save" aria-label=${t("cage_save")} title=${t("cage_save")}
          @click=${press("Enter")}>${icon(ICONS.good)}</button>
      </div>
      ${renderEditorActions(this, remove, t)}`;
  }

  /** @param {number[]} stroke */
  paint(stroke) {
    const [first] = stroke;
    const beginsAnother = this.#beginsAnother(stroke);
    if (beginsAnother && !this.mayLeave()) return;
    this.#justSaved = undefined;
    if (beginsAnother) this.#save();
    const previous = this.#draft;
    if (beginsAnother) this.#takeUp(first);
    const cells = new Set([...this.#draft.cells, ...stroke]);
    if (stroke.length === 1 && previous.cells.includes(first)) cells.delete(first);
    this.#draft = { ...this.#draft, cells: [...cells], previous };
  }

  get takeBack() {
    const { previous } = this.#draft;
    if (!previous) return undefined;
    return () => {
      this.#draft = previous;
      this.session.update();
    };
  }

  /** @param {string} key */
  type(key) {
    const { cells, original } = this.#draft;
    const isEmpty = !cells.length && !original;
    if (/^\d$/.test(key)) this.#typeFigure(key);
    else if (key === "Enter") this.#saveAndMoveOn();
    else if (key === "Escape" && !isEmpty) this.#save();
    else if (key === "Backspace") this.#erase();
    else if (key === "Delete") {
      if (isEmpty) this.#takeUp(this.session.cursor);
      this.#draft = { original: this.#draft.original, cells: [] };
      this.#save();
    } else return false;
    return true;
  }

  reset() {
    this.#draft = NO_DRAFT;
    this.#justSaved = undefined;
    this.#document = this.session.game.document;
  }

  keep() {
    const isSummed = sumOf(this.#draft) !== undefined;
    if (isSummed && this.#document === this.session.game.document) this.#save();
  }

  mayLeave() {
    const lacksSum = this.#draft.cells.length > 0 && sumOf(this.#draft) === undefined;
    if (lacksSum) this.#questioned = this.#draft;
    this.session.update();
    return !lacksSum;
  }

  /** @param {number} cell */
  #cageAt(cell) {
    return this.session.view.cages.find(({ cells }) => cells.includes(cell));
  }

  /**
   * Whether a stroke leaves the draft behind, rather than adding to it.
   * @param {number[]} stroke
   */
  #beginsAnother(stroke) {
    const { cells, typed, original } = this.#draft;
    const { size } = this.session.view;
    if (cells.includes(stroke[0])) return false;
    if (!cells.length || typed) return true;
    const isApart = countPieces([...cells, ...stroke], size) > countPieces(cells, size);
    // The cells of a new cage may be tapped in any order.
    if (!original) return isApart && stroke.length > 1;
    return isApart || ![undefined, original].includes(this.#cageAt(stroke[0]));
  }

  /**
   * Starts a draft from a cell's cage, or from the cell alone.
   * @param {number} cell
   */
  #takeUp(cell) {
    const original = this.#cageAt(cell);
    this.#draft = { cells: original?.cells ?? [cell], original };
  }

  /** @param {string} figure */
  #typeFigure(figure) {
    const { view, cursor } = this.session;
    const previous = this.#draft;
    if (!previous.cells.length) this.#takeUp(cursor);
    const typed = `${this.#draft.typed ?? ""}${figure}`.replace(/^0/, "");
    this.#draft = { ...this.#draft, typed, previous };
    const largest = (view.size * (view.size + 1)) / 2;
    if (typed.length === `${largest}`.length) this.#saveAndMoveOn();
  }

  /** Takes back the last figure, even of a sum that was saved as soon as it was typed. */
  #erase() {
    if (!this.#draft.cells.length && this.#justSaved !== undefined) {
      this.session.select(this.#justSaved);
      this.#takeUp(this.#justSaved);
    }
    const previous = this.#draft;
    const figures = `${sumOf(previous) ?? ""}`;
    if (figures) this.#draft = { ...previous, typed: figures.slice(0, -1), previous };
    else this.reset();
  }

  #saveAndMoveOn() {
    if (!this.mayLeave()) return;
    const [first] = this.#draft.cells;
    if (first === undefined && !this.#draft.original) return;
    this.#save();
    this.#justSaved = first;
    this.session.select(this.#uncaged[0] ?? this.session.cursor);
  }

  #save() {
    const { view } = this.session;
    const draft = this.#draft;
    this.reset();
    if (sumOf(draft) === undefined) return;
    /** @param {number} cell */
    const nameOf = (cell) => {
      const [x, y] = place(cell, view.size);
      return `r${y + 1}c${x + 1}`;
    };
    const cages = withDraft(view.cages, draft);
    revise(this.session, {
      cages: cages.map(({ sum, cells }) => ({ sum, cells: cells.map(nameOf) })),
    });
  }
}
