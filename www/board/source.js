// What a puzzle came with in words, and what is said while a part of it was not understood.
import { html, nothing } from "lit";
import { say } from "../messages/index.js";

/** @import { Game } from "../game/game.js" */
/** @import { Session } from "../game/session.js" */
/** @import { Translate } from "../messages/index.js" */
/** @import { Offer, Status } from "./status.js" */

/** The reader's name for a solution that does not solve its puzzle. */
const SOLUTION = "solution";
/** Its names for the rules in words, which stand beside the board. */
const WRITTEN = ["ruleset", "rules"];

/**
 * Whether the verdict may be about another puzzle than the one meant. One solution under fewer
 * rules is still the only one, unless the puzzle came with another.
 * @param {Session} session
 */
export function isInDoubt({ analysis: { examination }, game: { unread } }) {
  if (!unread || !examination || examination.verdict === "unknown") return false;
  return examination.verdict !== "unique" || unread.includes(SOLUTION);
}

/**
 * @param {Session} session
 * @param {Offer[]} offers Other rules that would fit.
 * @returns {Status}
 */
export function doubtStatus(session, offers) {
  const { unread = [], writtenRules } = session.game;
  const verdict = session.analysis.examination?.verdict;
  const parts = unread.filter((part) => part !== SOLUTION);
  const isWritten = writtenRules && parts.some((part) => WRITTEN.includes(part));
  const cause = isWritten
    ? say("doubt_written")
    : say("doubt_parts", { parts: parts.map((part) => `“${part}”`) });
  const asRead = verdict === "multiple" ? "doubt_multiple" : "doubt_none";
  const dismiss = { label: say("doubt_dismiss"), take: () => session.edit({ type: "trust" }) };
  return {
    headline: say("doubt"),
    details: [
      parts.length ? cause : say("doubt_solution"),
      say(verdict === "unique" ? "doubt_unique" : asRead),
    ],
    offers: [...offers, dismiss],
  };
}

/**
 * The setter's own words for the rules.
 * @param {Game} game
 * @param {Translate} t
 */
export const renderWrittenRules = ({ writtenRules }, t) =>
  writtenRules
    ? html`<section class="written"><h3>${t("written_title")}</h3><p>${writtenRules}</p></section>`
    : nothing;
