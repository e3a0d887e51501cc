// What a picture left in doubt, and the ways to settle it. All of it is in the puzzle's document, so
// it is still there after a reload.
import { say } from "../messages/index.js";
import { gridOf } from "../rules/common/grid.js";

/** @import { Message, PuzzleDocument } from "#wasm" */
/** @import { Status } from "../board/status/status.js" */
/** @import { Session } from "../game/session.js" */

/**
 * One thing to check: a cell, or a clue with all its cells.
 * @typedef {{ cells: number[], isRight: Message, rule?: string }} Doubt
 */

/** @type {Record<string, import("../messages/index.js").Code | undefined>} */
const UNREAD = {
  cages: "scan_cages",
  regions: "scan_regions",
  drawings: "scan_drawings",
  shading: "scan_shading",
  "outside-clues": "scan_outside_clues",
  "larger-grid": "scan_larger_grid",
};

/** @type {Record<string, string | undefined>} */
const SIGNS = { add: "+", subtract: "−", multiply: "×", divide: "÷" };

/** @param {PuzzleDocument} document */
export const uncheckedCells = (document) => document.unchecked?.map(gridOf(document).parse) ?? [];

/**
 * What is to be checked at an unchecked cell. A doubtful clue has all its cells marked.
 * @param {Session} session
 * @param {number} cell
 * @returns {Doubt}
 */
export function doubtAt({ game: { document, entries }, view }, cell) {
  const grid = gridOf(document);
  const killers = document.cages?.map(({ sum, cells }) => ({ type: "killer", value: sum, cells }));
  /** @type {NonNullable<PuzzleDocument["constraints"]>} */
  const clues = [...(killers ?? []), ...(document.constraints ?? [])];
  const clue = clues.find(
    ({ cells = [] }) =>
      cells.includes(grid.name(cell)) && cells.every((name) => document.unchecked?.includes(name)),
  );
  if (clue?.cells) {
    const label = `${clue.value}${SIGNS[clue.kind ?? ""] ?? ""}`;
    const isRight = clue.value ? say("scan_confirm_cage", { label }) : say("scan_confirm_sign");
    return { cells: clue.cells.map(grid.parse), isRight, rule: clue.type };
  }
  const digit = view.givens[cell] || entries[cell];
  const rule = document.regions ? "jigsaw" : clues[0]?.type;
  const blank = say(rule ? "scan_confirm_cell" : "scan_confirm_blank");
  const isRight = digit ? say("scan_confirm", { digit: { digit } }) : blank;
  return { cells: [cell], isRight, rule };
}

/**
 * The rule whose clues the picture shows, and that could not be read to one solution.
 * @param {PuzzleDocument} document
 */
function misreadRule({ unread = [], constraints }) {
  const has = (/** @type {string} */ rule) => constraints?.some(({ type }) => type === rule);
  if (unread.includes("cages")) return has("calcudoku") ? "calcudoku" : "killer";
  if (unread.includes("regions")) return "jigsaw";
  return unread.includes("drawings") && has("greater-than") ? "greater-than" : undefined;
}

/**
 * The way into the editor for a rule, by default the one that was misread. Only the page has one.
 * @param {Session} session
 * @param {string} [rule]
 */
export function editorFor(session, rule = misreadRule(session.game.document)) {
  const { editRule } = session.host;
  if (!rule || !editRule) return undefined;
  const take = () => editRule(rule, session.pointing ? session.cursor : undefined);
  return { label: say("scan_correct"), take };
}

/**
 * The verdict on the puzzle as it stands, in words that blame nobody.
 * @param {Session} session
 */
export function asShown({ analysis: { examination }, view }) {
  const verdict = view.flaws.length ? "none" : (examination?.verdict ?? "unknown");
  if (verdict === "unknown") return [];
  return [say(verdict === "conflict" ? "as_read_none" : `as_read_${verdict}`)];
}

/**
 * In place of the verdict, until the user has said that the board has all the picture's rules.
 * @param {Session} session
 * @returns {Status | undefined}
 */
export function unreadStatus(session) {
  const { unread = [], cages, regions, constraints } = session.game.document;
  const parts = unread.flatMap((part) => UNREAD[part] ?? []).map((code) => say(code));
  if (!parts.length) return undefined;
  const hasClues = Boolean(cages || regions || constraints);
  const take = () => session.edit({ type: "trust" });
  const trust = { label: say(hasClues ? "scan_all_there" : "scan_classic"), take };
  return {
    headline: say(hasClues ? "scan_in_part" : "scan_only_digits"),
    details: hasClues
      ? [say("scan_compare", { parts }), ...asShown(session)]
      : [say("scan_unread", { parts })],
    offers: [editorFor(session) ?? [], trust].flat(),
  };
}
