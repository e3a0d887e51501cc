// A puzzle that was read from a picture, with the cells that are still to be checked.
import { switchOffers } from "../board/own-digits.js";
import { choosePicture, reviews } from "../board/pictures.js";
import { tint } from "../board/scene.js";
import { digitsOfLine, hasProgress, isSame, newGame, rulesOf } from "../game/game.js";
import { say } from "../messages/index.js";
import { gridOf } from "../rules/common/grid.js";
import { Figure } from "./figure.js";

/** @import { FoundGrid, ScanReply } from "#wasm/scan" */
/** @import { Offer, Status } from "../board/status.js" */
/** @import { Session } from "../game/session.js" */
/** @import { Corners } from "./corners.js" */

/** @typedef {{ grids: FoundGrid[], adjust: (corners: Corners) => void }} Picture */

const UNREAD = /** @type {const} */ ({
  cages: "scan_cages",
  regions: "scan_regions",
  drawings: "scan_drawings",
  shading: "scan_shading",
  "outside-clues": "scan_outside_clues",
  "larger-grid": "scan_larger_grid",
});

/**
 * @param {Session} session
 * @param {Picture} picture
 * @param {number} index Which of its grids.
 */
export function openGrid(session, picture, index) {
  const { reply } = picture.grids[index];
  const game = newGame(documentOf(reply), "enter", { entries: digitsOfLine(reply.entries) });
  if (rulesSeen(reply).length) game.unread = rulesSeen(reply);
  session.edit({ type: "open", game });
  session.setMode("enter");
  const review = new Review(session, picture, index);
  reviews.set(session.game.id, review);
  review.goToNextDoubt();
  if (hasProgress(session.game) && !hasProgress(game)) session.tell(say("work_resumed"));
}

/** @param {ScanReply} reply */
const rulesSeen = ({ unread }) => unread.filter((part) => part !== "cut-off");

/**
 * @param {ScanReply} reply
 * @returns {import("#wasm").PuzzleDocument}
 */
function documentOf({ puzzle, boxes }) {
  const [height, width] = boxes.split("x").map(Number);
  return { version: 1, size: height * width, givens: puzzle, ...(height > width && { boxes }) };
}

class Review {
  #session;
  #picture;
  #index;
  #figure;
  /** @type {Set<number>} The doubtful cells that the user has not called right. */
  #unconfirmed;
  #isHidden = false;

  /**
   * @param {Session} session
   * @param {Picture} picture
   * @param {number} index
   */
  constructor(session, picture, index) {
    this.#session = session;
    this.#picture = picture;
    this.#index = index;
    const grid = gridOf(session.game.document);
    const isDoubtful = (/** @type {number} */ cell) =>
      this.#reply.doubtful.includes(grid.name(cell));
    this.#unconfirmed = new Set([...session.view.givens.keys()].filter(isDoubtful));
    this.#figure = new Figure(picture.grids[index].straightened, session.view.size);
    this.#followEdits();
  }

  get #reply() {
    return this.#picture.grids[this.#index].reply;
  }

  /** A doubtful cell is settled by any change to it, and open again if that is undone. */
  get #doubts() {
    const { document, entries } = this.#session.game;
    const read = digitsOfLine(this.#reply.entries);
    return [...this.#unconfirmed].filter(
      (cell) => document.givens[cell] === this.#reply.puzzle[cell] && entries[cell] === read[cell],
    );
  }

  get #isShown() {
    const { game } = this.#session;
    const fits = game.document.givens.length === this.#reply.puzzle.length;
    return reviews.get(game.id) === this && game.mode === "enter" && fits && !this.#isHidden;
  }

  /** Mending a doubtful cell leads on to the next, and a digit typed over another is whose that was. */
  #followEdits() {
    const session = this.#session;
    let [doubts, picked] = [this.#doubts, session.picked];
    session.addEventListener("edit", () => {
      if (!this.#isShown) return;
      const isMended = doubts.includes(session.cursor) && !this.#doubts.includes(session.cursor);
      doubts = this.#doubts;
      // After typing has made its own move.
      if (isMended) queueMicrotask(() => this.goToNextDoubt());
    });
    session.addEventListener("update", () =>
      queueMicrotask(() => {
        if (!this.#isShown || session.picked === picked) return;
        picked = session.picked;
        if (picked === undefined) return;
        // A puzzle that has its one solution lacks no given.
        const isMissedEntry = this.#reply.verdict === "unique" && this.#doubts.includes(picked);
        if (session.view.givens[picked]) session.setTools({ pen: "printed" });
        else if (session.game.entries[picked] || isMissedEntry) session.setTools({ pen: "mine" });
      }),
    );
  }

  goToNextDoubt() {
    const [next] = this.#doubts;
    if (next === undefined) this.#session.hideCursor();
    else this.#session.pick(next);
  }

  /**
   * @param {Status} classic
   * @returns {Status}
   */
  status(classic) {
    const verdict = this.#caveat() ?? classic;
    if (!this.#isShown || this.#session.game.solution) return verdict;
    const { cursor, pointing } = this.#session;
    const doubts = this.#doubts;
    const check = say("scan_check", { count: doubts.length });
    /** @type {Status} */
    let status = verdict;
    if (doubts.length && verdict === classic) {
      // Nobody is blamed, and nothing offered for repair, while the fault may be a misreading.
      const details = [say("scan_as_read", { verdict: verdict.headline })];
      const unsure = { headline: check, details, offers: switchOffers(this.#session) };
      status = verdict.tone === "bad" ? unsure : { ...verdict, details: [check] };
    }
    return {
      ...status,
      offers: [...this.#doubtOffers(doubts), ...(status.offers ?? []), ...this.#otherGrid()],
      aside: (t) => this.#figure.small(pointing ? cursor : undefined, t),
    };
  }

  /**
   * In place of the verdict, until the user has drawn the other rules or called the puzzle classic.
   * @returns {Status | undefined}
   */
  #caveat() {
    const session = this.#session;
    const { document, unread } = session.game;
    if (
      unread &&
      rulesSeen(this.#reply).length &&
      isSame(rulesOf(document), rulesOf(documentOf(this.#reply)))
    ) {
      return {
        tone: "bad",
        headline: say("scan_only_digits"),
        details: [
          say("scan_unread", { parts: rulesSeen(this.#reply).map((part) => say(UNREAD[part])) }),
        ],
        offers: [{ label: say("scan_classic"), take: () => session.edit({ type: "trust" }) }],
      };
    }
    if (!this.#reply.unread.includes("cut-off") || !this.#doubts.length) return undefined;
    return { tone: "bad", headline: say("scan_cut_off"), details: [say("scan_cut_off_note")] };
  }

  /**
   * @param {number[]} doubts
   * @returns {Offer[]}
   */
  #doubtOffers(doubts) {
    const { cursor, game, view } = this.#session;
    if (!doubts.length) return [];
    if (!doubts.includes(cursor))
      return [{ label: say("scan_next"), take: () => this.goToNextDoubt() }];
    const digit = view.givens[cursor] || game.entries[cursor];
    const take = () => {
      this.#unconfirmed.delete(cursor);
      this.goToNextDoubt();
    };
    return [
      {
        label: digit ? say("scan_confirm", { digit: { digit } }) : say("scan_confirm_blank"),
        take,
      },
    ];
  }

  /** @returns {Offer[]} */
  #otherGrid() {
    const count = this.#picture.grids.length;
    const take = () => openGrid(this.#session, this.#picture, (this.#index + 1) % count);
    return count > 1
      ? [{ label: say("scan_other_grid", { number: this.#index + 1, count }), take }]
      : [];
  }

  /** @param {import("../board/scene.js").Scene} scene */
  mark(scene) {
    // Until the user goes to a cell, a cursor would look like one more mark.
    if (this.#isShown) tint(scene, this.#doubts, "doubtful").showsCursor = this.#session.pointing;
  }

  /** @param {import("../messages/index.js").Translate} t */
  figure(t) {
    if (!this.#isShown) return undefined;
    const session = this.#session;
    const hide = () => {
      this.#isHidden = true;
      session.update();
    };
    const marks = { doubts: this.#doubts, cursor: session.pointing ? session.cursor : undefined };
    const offers = [
      { label: say("scan_adjust"), take: () => this.#picture.adjust(this.#reply.corners) },
      { label: say("scan_another"), take: () => choosePicture(session) },
      { label: say("scan_hide"), take: hide },
    ];
    return this.#figure.large(marks, (cell) => session.pick(cell), offers, t);
  }
}
