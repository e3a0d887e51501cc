// Puts a grid that was read from a picture on the board.
import { reviews } from "../board/input/pictures.js";
import { digitsOfLine, hasProgress, newGame } from "../game/game.js";
import { say } from "../messages/index.js";
import { rulesOf } from "../rules/common/names.js";
import { editorFor } from "./doubts.js";
import { Review } from "./review.js";

/** @import { PuzzleDocument } from "#wasm" */
/** @import { FoundGrid } from "#wasm/scan" */
/** @import { Session } from "../game/session.js" */
/** @import { Corners } from "./corners.js" */

/**
 * @typedef {object} Picture
 * @property {FoundGrid[]} grids
 * @property {(corners: Corners) => void} adjust
 * @property {PuzzleDocument} [chosen] The empty board whose rules were chosen for it.
 */

/**
 * @param {Session} session
 * @param {Picture} picture
 * @param {number} index Which of its grids.
 */
export function openGrid(session, picture, index) {
  const { grids, adjust, chosen } = picture;
  const { reply, straightened } = grids[index];
  const document = underChosenRules(reply.document, chosen);
  const game = newGame(document, "enter", { entries: digitsOfLine(reply.entries) });
  session.edit({ type: "open", game });
  session.setMode("enter");
  // A puzzle that has its one solution lacks no given, so the next digit is the player's.
  if (reply.verdict === "unique") session.setTools({ pen: "mine" });
  const next = {
    label: say("scan_other_grid", { number: index + 1, count: grids.length }),
    take: () => openGrid(session, picture, (index + 1) % grids.length),
  };
  const others = grids.length > 1 ? [next] : [];
  const review = new Review(session, { straightened, others, adjust: () => adjust(reply.corners) });
  reviews.set(session.game.id, review);
  review.goToNextDoubt();
  if (hasProgress(session.game) && !hasProgress(game)) session.tell(say("work_resumed"));
  else editorFor(session)?.take();
}

/**
 * The puzzle with the rules that were chosen for it, which explain some of what was not read.
 * @param {PuzzleDocument} read
 * @param {PuzzleDocument} [chosen]
 * @returns {PuzzleDocument}
 */
function underChosenRules(read, chosen) {
  if (chosen?.givens.length !== read.givens.length) return read;
  const drawn = rulesOf(chosen);
  const rules = [...new Set([...(chosen.rules ?? []), ...(read.rules ?? [])])];
  const constraints = [
    ...(chosen.constraints ?? []),
    ...(read.constraints ?? []).filter(
      ({ type }) => !chosen.constraints?.some((own) => own.type === type),
    ),
  ];
  /** @type {Record<string, unknown>} */
  const explained = {
    cages: drawn.cages,
    regions: drawn.regions,
    drawings: drawn.constraints || rules.includes("diagonal"),
    shading: rules.includes("windoku") || rules.includes("diagonal"),
  };
  const { unread: seen = [], ...document } = read;
  const unread = seen.filter((part) => !explained[part]);
  const kept = rulesOf({ ...drawn, rules, constraints });
  return { ...document, ...kept, ...(unread.length && { unread }) };
}
