// What a puzzle came with in words, and what is said while a part of it was not understood.
import { html, nothing } from "lit";
import { say } from "../../messages/index.js";
import { gridOf } from "../../rules/common/grid.js";

/** @import { Game } from "../../game/game.js" */
/** @import { Session } from "../../game/session.js" */
/** @import { Translate } from "../../messages/index.js" */
/** @import { Offer, Status } from "./status.js" */

/** The verdict, in words that follow a caveat. */
const AS_READ = /** @type {const} */ ({
  unique: "as_read_unique",
  multiple: "as_read_multiple",
  none: "as_read_none",
  conflict: "as_read_none",
  unknown: "as_read_unknown",
});

/**
 * Whether the board may hold another puzzle than the one meant.
 * @param {Session} session
 */
export const isInDoubt = ({ game: { document } }) =>
  Boolean(document.unread?.length || document.unchecked?.length);

/**
 * Whether the grid is filled in right. In doubt, only the setter's solution can tell.
 * @param {Session} session
 */
export function isSurelyWon(session) {
  const { solution, unread } = session.game.document;
  return session.isWon && (!isInDoubt(session) || Boolean(solution && unread?.length));
}

/**
 * The caveat, and only then what holds of the puzzle as it was read. It is neither good nor bad.
 * @param {Session} session
 * @param {Offer[]} offers
 * @returns {Status}
 */
export function doubtStatus(session, offers) {
  const { document } = session.game;
  const { caveat, flaws } = session.view;
  const cells = document.unchecked?.map(gridOf(document).parse) ?? [];
  const [headline, settle] = document.unread?.length
    ? [say("doubt"), { label: say("doubt_dismiss"), take: () => session.edit({ type: "trust" }) }]
    : [
        say("doubt_unchecked"),
        { label: say("doubt_confirm"), take: () => session.edit({ type: "confirm", cells }) },
      ];
  // A flaw in a clue begins with the caveat itself.
  const flaw = flaws.find((each) => each.message.code === "and_then");
  const details = flaw ? [flaw.message] : [caveat ?? [], flaws[0]?.message ?? asRead(session)];
  const take =
    document.unread?.some((part) => part.startsWith("guess:")) && session.host.checkGuesses;
  const onward = take ? { label: say("doubt_guesses"), take } : settle;
  return { headline, details: details.flat(), offers, onward };
}

/** @param {Session} session */
function asRead({ analysis: { examination }, game, isWon, view }) {
  if (!examination) return [];
  if (isWon) return say("doubt_filled");
  const isBroken = view.conflicts.length + view.miscounted.length > 0;
  const isPlayers = game.mode === "play" && examination.solution && isBroken;
  return say(isPlayers ? "doubt_clash" : AS_READ[examination.verdict]);
}

/**
 * The setter's own words for the rules.
 * @param {Game} game
 * @param {Translate} t
 */
export const renderWrittenRules = ({ document: { writtenRules } }, t) =>
  writtenRules
    ? html`<section class="written"><h3>${t("written_title")}</h3><p>${writtenRules}</p></section>`
    : nothing;
