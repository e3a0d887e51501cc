// The editor of every rule's clues: pick the cells, type the number if it has one, and on to the next.
import { plainScene, tint } from "../../board/scene.js";
import { messageOf } from "../../engine/errors.js";
import { label } from "../../rules/common/shapes.js";
import { cluesOf, drawClues, writeClues } from "../../rules/variants.js";
import { renderClueControls } from "./clue-controls.js";
import { clueStatus } from "./clue-status.js";
import { GESTURES } from "./gestures.js";
import { revise } from "./kind.js";
import { Painter } from "./painter.js";

/** @import { Activity } from "../../board/activity.js" */
/** @import { Session } from "../../game/session.js" */
/** @import { Translate } from "../../messages/index.js" */
/** @import { Point } from "../../rules/common/grid.js" */
/** @import { Clue, Rule } from "../../rules/common/rule.js" */
/** @import { Draft, Handler, Move, Situation } from "./gestures.js" */

/** @type {Draft} */
const NO_DRAFT = { cells: [] };
const MOST_CORNER_DIGITS = 4;

/** @implements {Activity} */
export class ClueEditor extends Painter {
  draft = NO_DRAFT;
  /** @type {Clue[]} The rule's clues in the puzzle. */
  clues = [];
  /** @type {Draft | undefined} The draft that the user tried to leave unfinished. */
  questioned;
  /** The puzzle that the draft was made for. */
  #document = this.session.game.document;
  /** @type {number[] | undefined} The cells of the clue just saved, which Erase takes up again. */
  #justSaved;
  #gesture;

  /**
   * @param {Session} session
   * @param {Rule} rule
   */
  constructor(session, rule) {
    super(session);
    this.rule = rule;
    this.choices = rule.choices?.(session.view.size) ?? [];
    this.choice = this.choices[0] ?? {};
    this.followsCentres = !["set", "cells"].includes(rule.gesture);
    this.#gesture = /** @type {Handler} */ (GESTURES[rule.gesture]);
    this.reset();
  }

  /** How many figures or digits a clue can take. */
  get mostTyped() {
    if (this.rule.gesture === "corner") return MOST_CORNER_DIGITS;
    return `${this.rule.largest?.(this.grid.size) ?? ""}`.length;
  }

  /** The cells that no clue of this rule holds. */
  get free() {
    const held = new Set(this.clues.flatMap(({ cells }) => cells));
    return this.grid.cells.filter((cell) => !held.has(cell));
  }

  /** @param {Draft} draft */
  typedIn({ typed, original } = this.draft) {
    if (!this.mostTyped) return [];
    return typed ?? original?.digits ?? [...`${original?.value ?? ""}`].map(Number);
  }

  /**
   * The clue that a draft is, so far.
   * @param {Draft} draft
   * @returns {Clue}
   */
  clueOf(draft = this.draft) {
    const clue = { type: this.rule.name, ...this.choice, cells: draft.cells };
    const typed = this.typedIn(draft);
    if (this.rule.gesture === "corner") return { ...clue, digits: typed };
    return typed.length ? { ...clue, value: Number(typed.join("")) } : clue;
  }

  /** What the draft needs before it can be saved. */
  get lack() {
    const { rule } = this;
    const clue = this.clueOf();
    const { length } = clue.cells;
    if (!length) return undefined;
    const fewest = rule.fewest?.(clue) ?? (["path", "edge"].includes(rule.gesture) ? 2 : 1);
    if (length < fewest || (rule.finish && !rule.finish(clue))) return "cells";
    return this.mostTyped && !this.typedIn().length ? "number" : undefined;
  }

  status() {
    return clueStatus(this);
  }

  scene() {
    const { grid, rule } = this;
    const { view, game } = this.session;
    const move =
      this.stroke.length > 1 ? this.#gesture.stroke(this.stroke, this.#situation) : undefined;
    const draft = move ? { ...(move.begins ?? this.draft), cells: move.cells } : this.draft;
    const held = move?.begins ? this.#withDraft(this.clues, this.draft) : this.clues;
    const others = cluesOf(game.document).filter(({ type }) => type !== rule.name);
    const clues = [...others, ...(move?.clues ?? this.#withDraft(held, draft))];
    const drawing = drawClues(clues, grid, view.symbols, this.#marginDots(clues));
    const scene = tint(plainScene(view), [...draft.cells, ...this.stroke], "picked");
    const flawed = view.flaws.flatMap(({ cells }) => cells);
    return { ...tint(scene, flawed, "clash"), drawing, showsCursor: true };
  }

  /** @param {Translate} t */
  controls(t) {
    return renderClueControls(this, t);
  }

  /**
   * @param {number[]} stroke
   * @param {boolean} [isDrag]
   */
  paint(stroke, isDrag) {
    this.#make(this.#gesture.stroke(stroke, this.#situation), isDrag);
  }

  /** @param {Point} point */
  tapAt(point) {
    const move = this.#gesture.tapAt?.(point, this.#situation);
    this.#make(move);
    return Boolean(move);
  }

  /** @param {Situation["choice"]} choice */
  choose(choice) {
    this.choice = choice;
    // A sign ends a label, as in 12×.
    if (this.rule.signs && this.draft.typed?.length) this.#saveAndMoveOn();
  }

  get takeBack() {
    const { previous } = this.draft;
    if (!previous) return undefined;
    return () => {
      this.draft = previous;
      this.session.update();
    };
  }

  /**
   * @param {string} key
   * @param {string} [printed] The character on the key, where that is not `key`.
   */
  type(key, printed = key) {
    const { gesture, signs = "" } = this.rule;
    const isEmpty = !this.draft.cells.length && !this.draft.original;
    const symbols = gesture === "corner" ? ["", ...this.session.view.symbols] : [..."0123456789"];
    const figure = symbols.indexOf(key.toUpperCase());
    if (printed.length === 1 && signs.includes(printed))
      this.choose(this.choices[signs.indexOf(printed)]);
    else if (this.mostTyped && figure >= 0) this.#typeFigure(figure);
    else if (key === "Enter") this.#saveAndMoveOn();
    else if (key === "Escape" && !isEmpty) this.#save();
    else if (key === "Backspace") this.#erase();
    else if (key === "Delete") this.#delete();
    else return false;
    return true;
  }

  reset() {
    this.draft = NO_DRAFT;
    this.#justSaved = undefined;
    this.#document = this.session.game.document;
    this.clues = cluesOf(this.#document, [this.rule]);
  }

  keep() {
    if (!this.lack && this.#document === this.session.game.document) this.#save();
  }

  /** A clue that took one tap to begin may be dropped without a word. */
  mayLeave() {
    const isSlight =
      this.rule.gesture === "path" ? this.draft.cells.length < 2 : this.followsCentres;
    if (!this.lack || isSlight) return true;
    this.questioned = this.draft;
    this.session.update();
    return false;
  }

  /** @returns {Situation} */
  get #situation() {
    const { grid, rule, clues, draft, choice } = this;
    return { grid, rule, clues, draft, choice };
  }

  /**
   * @param {Move | undefined} move
   * @param {boolean} [isDrag]
   */
  #make(move, isDrag) {
    if (!move || (move.begins && !this.mayLeave())) return;
    if (move.clues) return this.#write(move.clues);
    if (move.begins) this.#save();
    const previous = this.draft;
    if (move.begins) this.#takeUp(move.begins.original?.cells, move.cells);
    else this.draft = { ...previous, cells: move.cells };
    this.draft.previous = previous;
    this.#justSaved = undefined;
    if (isDrag && move.endsWithDrag && !this.lack) this.#save();
  }

  /**
   * Starts a draft, from the clue on some cells if there is one. Saving makes the clues anew, so
   * they are known by their cells.
   * @param {number[] | undefined} place
   * @param {number[]} [cells]
   */
  #takeUp(place, cells = place ?? []) {
    const original = this.clues.find((clue) => `${clue.cells}` === `${place}`);
    this.draft = {
      cells: `${cells}` === `${original?.cells}` ? (original?.cells ?? []) : cells,
      original,
    };
    if (original)
      this.choice = { kind: original.kind, value: this.mostTyped ? undefined : original.value };
  }

  /** @param {number} figure */
  #typeFigure(figure) {
    if (!this.draft.cells.length) this.paint([this.session.cursor]);
    const previous = this.draft;
    if (!previous.cells.length) return;
    const typed = [...(previous.typed ?? []), figure];
    if (typed[0] === 0 && (typed.length > 1 || this.rule.gesture === "set")) typed.shift();
    this.draft = { ...previous, typed, previous };
    if (typed.length === this.mostTyped) this.#saveAndMoveOn();
  }

  /** Takes back the last figure, even of a number that was saved as soon as it was typed. */
  #erase() {
    if (!this.draft.cells.length && this.#justSaved) this.#takeUp(this.#justSaved);
    const previous = this.draft;
    const typed = this.typedIn();
    if (typed.length) this.draft = { ...previous, typed: typed.slice(0, -1), previous };
    else if (this.mostTyped) this.reset();
    else this.draft = { ...previous, cells: previous.cells.slice(0, -1), previous };
  }

  #delete() {
    if (!this.draft.cells.length && !this.draft.original) {
      this.#takeUp(this.clues.findLast(({ cells }) => cells.includes(this.session.cursor))?.cells);
    }
    this.draft = { cells: [], original: this.draft.original };
    this.#save();
  }

  #saveAndMoveOn() {
    if (this.lack) this.questioned = this.draft;
    if (this.lack || (!this.draft.cells.length && !this.draft.original)) return;
    const { cells } = this.#finished(this.draft);
    this.#save();
    this.#justSaved = cells;
    if (this.rule.isExclusive) this.session.select(this.free[0] ?? this.session.cursor);
  }

  #save() {
    const { draft, lack } = this;
    if (lack || (!draft.cells.length && !draft.original)) this.reset();
    else this.#write(this.#withDraft(this.clues, draft));
  }

  /** @param {Clue[]} clues */
  #write(clues) {
    this.reset();
    try {
      revise(this.session, writeClues(this.#document, this.rule, clues));
    } catch (error) {
      this.session.refuse(messageOf(error));
    }
  }

  /** @param {Draft} draft */
  #finished(draft) {
    const clue = this.clueOf(draft);
    if (this.rule.finish) return this.rule.finish(clue) ?? clue;
    const isSet = this.rule.gesture === "set";
    return isSet ? { ...clue, cells: clue.cells.toSorted((a, b) => a - b) } : clue;
  }

  /**
   * The clues with the draft among them. A cage takes its cells from any that held them.
   * @param {Clue[]} clues
   * @param {Draft} draft
   */
  #withDraft(clues, draft) {
    if (this.rule.gesture === "edge") return clues;
    const own = this.#finished(draft);
    const all = draft.original && clues.includes(draft.original) ? clues : [...clues, own];
    /** @param {Clue} clue */
    const without = (clue) =>
      this.rule.isExclusive && clue.cells.some((cell) => own.cells.includes(cell))
        ? { ...clue, cells: clue.cells.filter((cell) => !own.cells.includes(cell)) }
        : clue;
    const kept = all
      .map((clue) => (clue === draft.original || clue === own ? own : without(clue)))
      .filter(({ cells }) => cells.length);
    return this.rule.isExclusive ? kept.sort((a, b) => a.cells[0] - b.cells[0]) : kept;
  }

  /**
   * A dot on each free spot of the margin, for a rule whose numbers go there.
   * @param {Clue[]} clues
   */
  #marginDots(clues) {
    const { grid, rule } = this;
    if (!["line", "slant"].includes(rule.gesture)) return [];
    const taken = drawClues(clues, grid, this.session.view.symbols).labels;
    const along = Array.from({ length: grid.size + 2 }, (_, index) => index - 0.5);
    const isOut = (/** @type {number} */ at) => at < 0 || at > grid.size;
    return along
      .flatMap((x) => along.map((y) => [x, y]))
      .filter(([x, y]) => (rule.gesture === "line" ? isOut(x) !== isOut(y) : isOut(x) || isOut(y)))
      .filter(([x, y]) => !taken.some((other) => Math.hypot(other.x - x, other.y - y) < 0.4))
      .map((spot) => label("·", spot, 0.5));
  }
}
