// What a rule's tool says: how far the work has come, and what to do next.

import { clueFacts } from "#wasm";
import { say } from "../../../messages/index.js";
import { meaningOf, sentence } from "../../../rules/variants.js";
import { countPieces } from "./gestures.js";

/** @import { ClueTool } from "./clue-tool.js" */

/**
 * Whether its clues are cages with a number in the corner, which have words of their own.
 * @param {ClueTool["rule"]} rule
 */
export const hasCages = ({ gesture, largest }) => gesture === "set" && Boolean(largest);

/**
 * @param {ClueTool} tool
 * @returns {import("./tools.js").ToolStatus}
 */
export function clueStatus(tool) {
  const { draft, rule, lack, questioned } = tool;
  if (tool.isEmpty) return idleStatus(tool);
  const headline = draftHeadline(tool);
  if (lack && questioned === draft) {
    const wanted = hasCages(rule) && !rule.signs ? "cage_needs_sum" : "clue_needs_number";
    const ofCells = rule.gesture === "set" ? "clue_needs_halves" : "clue_needs_cells";
    const details = [say(lack === "number" ? wanted : ofCells)];
    return { isPressing: true, headline, tone: "bad", details };
  }
  return { isPressing: !tool.isLive || Boolean(lack), headline, details: [draftAdvice(tool)] };
}

/** @param {ClueTool} tool */
function draftHeadline(tool) {
  const { rule } = tool;
  const clue = tool.clueOf();
  const [count, name] = [clue.cells.length, sentence([rule.name])];
  const isTyped = tool.typedIn().length > 0;
  if (hasCages(rule) && !rule.signs)
    return isTyped
      ? say("cage_summed", { count, sum: clue.value ?? 0 })
      : say("cage_picked", { count });
  if (!isTyped) return say("clue_picked", { name, count });
  const value = clue.digits?.map((digit) => ({ digit })) ?? clueFacts(clue).caption;
  return say("clue_typed", { name, count, value });
}

/** @param {ClueTool} tool */
function draftAdvice({ draft, rule, grid }) {
  const count = rule.gesture === "set" && !rule.isScattered ? countPieces(draft.cells, grid) : 1;
  if (count > 1) return say("cage_pieces", { count });
  if (rule.signs) return say("signed_going");
  if (hasCages(rule)) return say(draft.original ? "cage_change_advice" : "cage_sum_advice");
  return advice(rule, "going");
}

/**
 * @param {ClueTool["rule"]} rule
 * @param {"start" | "going"} stage
 */
function advice({ name, gesture, isDirected, hasAdvice }, stage) {
  if (hasAdvice && stage === "start") return sentence([name, "advice"]);
  return { code: `${isDirected ? "sign" : gesture}_${stage}`, args: {} };
}

/** @param {ClueTool} tool */
function idleStatus(tool) {
  const { rule, clues, grid } = tool;
  const left = tool.free.length;
  const count = rule.gesture === "cells" ? grid.cells.length - left : clues.length;
  if (hasCages(rule) && rule.isExclusive) {
    const headline = count ? say("cages_progress", { count, left }) : say("cages_start");
    const start = say(rule.signs ? "signed_start" : "cages_advice");
    return { headline, details: [...(left ? [start] : []), ...(count ? [say("cages_tap")] : [])] };
  }
  const headline = say("clues_progress", { name: sentence([rule.name]), count });
  const meaning = count ? [] : [meaningOf(tool.clueOf(), grid)];
  return { headline, details: [...meaning, advice(rule, "start")] };
}
