// Leads through the cells that a picture left in doubt, beside the picture while there is one.
import { tint } from "../board/grid/scene.js";
import { choosePicture } from "../board/input/pictures.js";
import { switchOffers } from "../board/status/own-digits.js";
import { say } from "../messages/index.js";
import { asShown, doubtAt, editorFor, uncheckedCells, unreadStatus } from "./doubts.js";
import { Figure } from "./figure.js";

/** @import { Offer, Status } from "../board/status/status.js" */
/** @import { Session, Tools } from "../game/session.js" */

/**
 * @typedef {object} Photo
 * @property {Uint8ClampedArray<ArrayBuffer>} straightened
 * @property {() => void} adjust Reads it again, from corners that the user places.
 * @property {Offer[]} others The way to its other grids.
 */

/** With more cells to check than this, they can all be called right at once. */
const FEW = 5;

export class Review {
  #session;
  #id;
  #size;
  #photo;
  /** The pen that was in hand before a doubtful cell chose another. @type {Tools["pen"] | undefined} */
  #ownPen;

  /**
   * @param {Session} session
   * @param {Photo} [photo] None is kept over a reload.
   */
  constructor(session, photo) {
    this.#session = session;
    this.#id = session.game.id;
    this.#size = session.view.size;
    this.#photo = photo && { ...photo, figure: new Figure(photo.straightened, this.#size) };
    this.#followCursor();
  }

  get #doubts() {
    return uncheckedCells(this.#session.game.document);
  }

  get #shownPhoto() {
    const { game, view } = this.#session;
    const isWanted = game.mode === "enter" || this.#doubts.length;
    return isWanted && view.givens.length === this.#size ** 2 ? this.#photo : undefined;
  }

  /** Typing in a doubtful cell leads on to the next, and writes with the pen that wrote there. */
  #followCursor() {
    const session = this.#session;
    let last = { cursor: -1, doubts: this.#doubts, strokes: 0 };
    session.addEventListener("update", () =>
      // After typing has made its own move.
      queueMicrotask(() => {
        const { cursor, game, typed, activity } = session;
        const strokes = typed?.strokes ?? [];
        if (game.id !== this.#id || game.mode !== "enter" || activity || typed?.tens) return;
        const before = last;
        last = { cursor, doubts: this.#doubts, strokes: strokes.length };
        const stroke = strokes.length > before.strokes ? strokes.at(-1) : undefined;
        if (stroke && before.doubts.includes(stroke.cell)) this.#leave(stroke.cell);
        else if (cursor !== before.cursor || last.doubts.length !== before.doubts.length)
          this.#choosePen();
      }),
    );
  }

  /**
   * Typing only ever goes forwards, so that the rows of a cut-off photo can be typed in one go.
   * @param {number} cell A doubtful one that was just typed in, or skipped.
   */
  #leave(cell) {
    const session = this.#session;
    const isBlank = !session.view.givens[cell] && !session.game.entries[cell];
    if (isBlank) session.edit({ type: "confirm", cells: [cell] });
    const next = this.#doubts.find((other) => other > cell);
    if (next === undefined) session.hideCursor();
    else session.select(next, session.typed);
    this.#choosePen();
  }

  #choosePen() {
    const session = this.#session;
    const { cursor, game, pointing, tools, view } = session;
    let pen = this.#ownPen ?? tools.pen;
    this.#ownPen = undefined;
    if (pointing && this.#doubts.includes(cursor)) {
      this.#ownPen = pen;
      if (view.givens[cursor]) pen = "printed";
      else if (game.entries[cursor]) pen = "mine";
    }
    if (pen !== tools.pen) session.setTools({ pen });
  }

  /** @param {number} [after] */
  goToNextDoubt(after = -1) {
    const next = this.#doubts.find((cell) => cell > after) ?? this.#doubts[0];
    if (next === undefined) this.#session.hideCursor();
    else this.#session.pick(next);
  }

  get #doubtAtCursor() {
    const { cursor, pointing } = this.#session;
    return pointing && this.#doubts.includes(cursor) ? doubtAt(this.#session, cursor) : undefined;
  }

  /**
   * @param {Status} verdict
   * @returns {Status}
   */
  status(verdict) {
    const session = this.#session;
    const own = session.isWon ? undefined : (this.#checkStatus() ?? unreadStatus(session));
    // The way back from Solve stays.
    const kept = own && !session.game.solution ? [] : (verdict.offers ?? []);
    const photo = this.#shownPhoto;
    const near = this.#doubtAtCursor?.cells ?? (session.pointing ? [session.cursor] : undefined);
    return {
      ...(own ?? verdict),
      offers: [...kept, ...(own?.offers ?? []), ...(photo?.others ?? [])],
      aside: photo && ((t) => photo.figure.small(near, t)),
    };
  }

  /**
   * Nobody is blamed, and nothing is offered for repair, while the fault may be a misreading.
   * @returns {Status | undefined}
   */
  #checkStatus() {
    const [session, doubts, doubt] = [this.#session, this.#doubts, this.#doubtAtCursor];
    if (!doubts.length) return undefined;
    /** @type {(label: Offer["label"], cells: number[]) => Offer} */
    const confirm = (label, cells) => ({
      label,
      take: () => {
        session.edit({ type: "confirm", cells });
        this.goToNextDoubt(session.cursor);
      },
    });
    const next = { label: say("scan_next"), take: () => this.goToNextDoubt() };
    const offers = doubt ? [confirm(doubt.isRight, doubt.cells)] : [next];
    const unread = session.game.document.unread ?? [];
    if (unread.includes("cut-off")) {
      return { headline: say("scan_cut_off"), details: [say("scan_cut_off_note")], offers };
    }
    const editor = editorFor(session, doubt?.rule);
    const all = doubts.length > FEW ? confirm(say("scan_confirm_all"), doubts) : [];
    return {
      headline: say("scan_check", { count: doubts.length }),
      details: this.#photo
        ? (unreadStatus(session)?.details ?? asShown(session))
        : [say("scan_check_paper")],
      offers: [offers, editor ?? [], switchOffers(session), all].flat(),
    };
  }

  /** @param {import("../board/grid/scene.js").Scene} scene */
  mark(scene) {
    const { activity, pointing } = this.#session;
    const [doubts, photo] = [this.#doubts, this.#shownPhoto];
    if (activity?.outlivesEdits) scene.underlay = photo?.figure.underlay;
    else if (activity) return;
    // Until the user goes to a cell, a cursor would look like one more mark.
    else if (doubts.length || photo) scene.showsCursor &&= pointing;
    for (const { tints } of doubts.length ? scene.cells : []) tints.delete("suspect");
    tint(scene, doubts, "doubtful");
  }

  /** @param {import("../messages/index.js").Translate} t */
  figure(t) {
    const [session, photo] = [this.#session, this.#shownPhoto];
    if (!photo) return undefined;
    const hide = () => {
      this.#photo = undefined;
      session.update();
    };
    const marks = { doubts: this.#doubts, cursor: session.pointing ? session.cursor : undefined };
    const offers = [
      { label: say("scan_adjust"), take: photo.adjust },
      { label: say("scan_another"), take: () => choosePicture(session) },
      { label: say("scan_hide"), take: hide },
    ];
    return photo.figure.large(marks, (cell) => session.pick(cell), offers, t);
  }
}
