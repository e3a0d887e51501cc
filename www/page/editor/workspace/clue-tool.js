// The tool of every rule's clues: pick the cells, type the number if it has one, and on to the next.
import { clueFacts } from "#wasm";
import { tint } from "../../../board/grid/scene.js";
import { messageOf } from "../../../engine/errors.js";
import { isSame } from "../../../game/game.js";
import { say } from "../../../messages/index.js";
import { gridOf } from "../../../rules/common/grid.js";
import { drawingOf } from "../../../rules/index.js";
import { cluesOf, sentence, writeClues } from "../../../rules/variants.js";
import { revise, shelfOf, swapClues } from "../changes.js";
import { renderCluePad } from "./clue-pad.js";
import { clueStatus } from "./clue-status.js";
import { GESTURES } from "./gestures.js";
import { drawDrafts, withMarginDots } from "./preview.js";

/** @import { Session } from "../../../game/session.js" */
/** @import { Translate } from "../../../messages/index.js" */
/** @import { Point } from "../../../rules/common/grid.js" */
/** @import { Clue, RuleEntry } from "#wasm" */
/** @import { Draft, Move, Situation } from "./gestures.js" */
/** @import { Tool } from "./tools.js" */

/** @type {Draft} */
const NO_DRAFT = { cells: [] };
const MOST_CORNER_DIGITS = 4;

/** @implements {Tool} */
export class ClueTool {
  draft = NO_DRAFT;
  /** @type {Clue[]} The rule's clues in the puzzle. */
  clues = [];
  /** @type {Draft | undefined} The draft that the user tried to leave unfinished. */
  questioned;
  /** The puzzle that the draft was made for. */
  #document;
  /** @type {number[] | undefined} The cells of the clue just saved, which Erase takes up again. */
  #justSaved;
  #gesture;

  /**
   * @param {Session} session
   * @param {RuleEntry} rule
   */
  constructor(session, rule) {
    this.session = session;
    this.rule = rule;
    this.name = rule.name;
    this.#document = session.game.document;
    this.grid = gridOf(this.#document);
    this.choice = rule.choices[0] ?? {};
    this.followsCentres = !["set", "cells"].includes(rule.gesture);
    this.#gesture = GESTURES[rule.gesture];
    this.reset();
  }

  /** How many figures or digits a clue can take. */
  get mostTyped() {
    if (this.rule.gesture === "corner") return MOST_CORNER_DIGITS;
    return `${this.rule.largest ?? ""}`.length;
  }

  /** Whether its draft goes into the puzzle cell by cell, as a line with no number does. */
  get isLive() {
    return this.rule.gesture === "path" && !this.mostTyped;
  }

  get isEmpty() {
    return !this.draft.cells.length && !this.draft.original;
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
    const clue = this.clueOf();
    const { length } = clue.cells;
    if (!length) return undefined;
    const { fewest, finished } = clueFacts(clue);
    if (length < fewest || !finished) return "cells";
    return this.mostTyped && !this.typedIn().length ? "number" : undefined;
  }

  status() {
    return clueStatus(this);
  }

  /**
   * @param {import("../../../board/grid/scene.js").Scene} scene
   * @param {number[]} stroke
   */
  draw(scene, stroke) {
    const { document } = this.session.game;
    const move =
      stroke.length > 1 ? this.#gesture.stroke(stroke, this.#situation(true)) : undefined;
    const draft = move ? { ...(move.begins ?? this.draft), cells: move.cells } : this.draft;
    const held = move?.begins ? this.#withDraft(this.clues, this.draft) : this.clues;
    const clues = move?.clues ?? this.#withDraft(held, draft);
    if (!isSame(clues, this.clues)) drawDrafts(scene, document, this.rule, clues, this.isLive);
    if (["line", "slant"].includes(this.rule.gesture))
      scene.drawing = withMarginDots(scene.drawing ?? drawingOf(document), this.rule);
    tint(scene, [...draft.cells, ...stroke], "picked");
  }

  /** @param {Translate} t */
  pad(t) {
    return renderCluePad(this, t);
  }

  get commands() {
    const { session, rule, clues } = this;
    const label = say(clues.length ? "clues_remove" : "clues_restore", {
      name: sentence([rule.name]),
    });
    const hasAny = clues.length || cluesOf(shelfOf(session.game), rule).length;
    return hasAny ? [{ label, take: () => swapClues(session, rule) }] : [];
  }

  /**
   * @param {number[]} stroke
   * @param {boolean} [isDrag]
   */
  paint(stroke, isDrag) {
    this.#make(this.#gesture.stroke(stroke, this.#situation(isDrag)), isDrag);
  }

  /** @param {number} cell */
  takeUpAt(cell) {
    if (this.rule.gesture === "edge") return;
    this.#takeUp(this.clues.findLast(({ cells }) => cells.includes(cell))?.cells);
  }

  /** @param {Point} point */
  tapAt(point) {
    const move = this.#gesture.tapAt?.(point, this.#situation());
    this.#make(move);
    return Boolean(move);
  }

  /** @param {Situation["choice"]} choice */
  choose(choice) {
    this.choice = choice;
    // A sign ends a label, as in 12×.
    if (this.rule.signs && this.draft.typed?.length) this.#saveAndMoveOn();
    this.#saveInHand();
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
    const symbols = gesture === "corner" ? ["", ...this.session.view.symbols] : [..."0123456789"];
    const figure = symbols.indexOf(key.toUpperCase());
    if (printed.length === 1 && signs.includes(printed))
      this.choose(this.rule.choices[signs.indexOf(printed)]);
    else if (this.mostTyped && figure >= 0) this.#typeFigure(figure);
    else if (key === "Enter") this.#saveAndMoveOn();
    else if (key === "Escape" && !this.isEmpty) this.#save();
    else if (key === "Backspace") this.#erase();
    else if (key === "Delete") this.#delete();
    else return false;
    return true;
  }

  reset() {
    this.draft = NO_DRAFT;
    this.#justSaved = undefined;
    this.#document = this.session.game.document;
    this.clues = cluesOf(this.#document, this.rule);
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

  /**
   * @param {boolean} [isDrag]
   * @returns {Situation}
   */
  #situation(isDrag) {
    const { grid, rule, clues, draft, choice } = this;
    return { grid, rule, clues, draft, choice, isDrag };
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
    else if (!move.begins?.original || move.cells !== move.begins.original.cells)
      this.#saveInHand();
  }

  /** The verdict follows each cell of a line, which stays in hand to be drawn on. */
  #saveInHand() {
    const { cells } = this.draft;
    if (!this.isLive || this.lack || !cells.length) return;
    const saved = this.#finished(this.draft).cells;
    this.#save();
    this.draft = {
      cells: [...cells],
      original: this.clues.find((clue) => isSame(clue.cells, saved)),
    };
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
    this.#saveInHand();
  }

  #delete() {
    if (this.isEmpty) this.takeUpAt(this.session.cursor);
    this.draft = { cells: [], original: this.draft.original };
    this.#save();
  }

  #saveAndMoveOn() {
    if (this.lack) this.questioned = this.draft;
    if (this.lack || this.isEmpty) return;
    const { cells } = this.#finished(this.draft);
    this.#save();
    this.#justSaved = cells;
    if (this.rule.isExclusive) this.session.select(this.free[0] ?? this.session.cursor);
  }

  #save() {
    if (this.lack || this.isEmpty) this.reset();
    else this.#write(this.#withDraft(this.clues, this.draft));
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
    // Whatever else a clue has, such as its setter's colour, stays through a change.
    const { kind, value, digits, ...look } = draft.original ?? clue;
    return { ...look, ...(clueFacts(clue).finished ?? clue) };
  }

  /**
   * The clues with the draft among them. A cage takes its cells from any that held them.
   * @param {Clue[]} clues
   * @param {Draft} draft
   */
  #withDraft(clues, draft) {
    if (this.rule.gesture === "edge") return clues;
    const own = this.#finished(draft);
    const replaced =
      clues.find((clue) => clue === draft.original) ??
      clues.find(({ cells }) => isSame(cells, own.cells));
    const all = replaced ? clues : [...clues, own];
    /** @param {Clue} clue */
    const without = (clue) =>
      this.rule.isExclusive && clue.cells.some((cell) => own.cells.includes(cell))
        ? { ...clue, cells: clue.cells.filter((cell) => !own.cells.includes(cell)) }
        : clue;
    const kept = all
      .map((clue) => (clue === replaced || clue === own ? own : without(clue)))
      .filter(({ cells }) => cells.length);
    return this.rule.isExclusive ? kept.sort((a, b) => a.cells[0] - b.cells[0]) : kept;
  }
}
