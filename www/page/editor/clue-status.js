// What the clue editor says: how far the work has come, and what to do next.
import { say } from "../../messages/index.js";
import { countPieces } from "../../rules/common/shapes.js";
import { meaningOf, sentence } from "../../rules/variants.js";

/** @import { Status } from "../../board/status.js" */
/** @import { ClueEditor } from "./clues.js" */

/**
 * Whether its clues are cages with a number in the corner, which have words of their own.
 * @param {ClueEditor["rule"]} rule
 */
export const hasCages = ({ gesture, largest }) => gesture === "set" && Boolean(largest);

/**
 * @param {ClueEditor} editor
 * @returns {Status}
 */
export function clueStatus(editor) {
  const { draft, rule, lack, questioned } = editor;
  if (!draft.cells.length && !draft.original) return idleStatus(editor);
  const headline = draftHeadline(editor);
  if (lack && questioned === draft) {
    const wanted = hasCages(rule) && !rule.signs ? "cage_needs_sum" : "clue_needs_number";
    const ofCells = rule.gesture === "set" ? "clue_needs_halves" : "clue_needs_cells";
    return { headline, tone: "bad", details: [say(lack === "number" ? wanted : ofCells)] };
  }
  return { headline, details: [draftAdvice(editor)] };
}

/** @param {ClueEditor} editor */
function draftHeadline(editor) {
  const { rule } = editor;
  const clue = editor.clueOf();
  const [count, name] = [clue.cells.length, sentence([rule.name])];
  const isTyped = editor.typedIn().length > 0;
  if (hasCages(rule) && !rule.signs)
    return isTyped
      ? say("cage_summed", { count, sum: clue.value ?? 0 })
      : say("cage_picked", { count });
  if (!isTyped) return say("clue_picked", { name, count });
  const value = rule.caption?.(clue) ?? clue.digits?.map((digit) => ({ digit })) ?? clue.value ?? 0;
  return say("clue_typed", { name, count, value });
}

/** @param {ClueEditor} editor */
function draftAdvice({ draft, rule, grid }) {
  const count = rule.gesture === "set" && !rule.isScattered ? countPieces(draft.cells, grid) : 1;
  if (count > 1) return say("cage_pieces", { count });
  if (rule.signs) return say("signed_going");
  if (hasCages(rule)) return say(draft.original ? "cage_change_advice" : "cage_sum_advice");
  return advice(rule, "going");
}

/**
 * @param {ClueEditor["rule"]} rule
 * @param {"start" | "going"} stage
 */
function advice({ name, gesture, isDirected, hasAdvice }, stage) {
  if (hasAdvice && stage === "start") return sentence([name, "advice"]);
  return { code: `${isDirected ? "sign" : gesture}_${stage}`, args: {} };
}

/**
 * @param {ClueEditor} editor
 * @returns {Status}
 */
function idleStatus(editor) {
  const { rule, clues, grid, session, verdict } = editor;
  const [flaw] = session.view.flaws;
  const count = rule.gesture === "cells" ? grid.cells.length - editor.free.length : clues.length;
  if (!hasCages(rule) || !rule.isExclusive) {
    const headline = say("clues_progress", { name: sentence([rule.name]), count });
    if (flaw) return { headline, tone: "bad", details: [flaw.message] };
    const meaning = count ? [] : [meaningOf(editor.clueOf(), grid)];
    return { headline, details: [...meaning, advice(rule, "start")] };
  }
  const left = editor.free.length;
  const headline = count ? say("cages_progress", { count, left }) : say("cages_start");
  if (flaw) return { headline, tone: "bad", details: [flaw.message, say("cages_tap")] };
  const start = say(rule.signs ? "signed_start" : "cages_advice");
  if (left) return { headline, details: [start, say("cages_tap")] };
  const { tone, details } = verdict;
  return {
    headline: verdict.headline,
    tone,
    details: details?.length ? details : [say("cages_tap")],
  };
}
