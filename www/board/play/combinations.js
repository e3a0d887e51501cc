// The combinations of the selected cage, which the player can cross off.
import { html } from "lit";
import { callLoaded, loaded } from "../../engine/wasm-parts.js";
import { hasProgress, ownDigits } from "../../game/game.js";
import { isCrossedOff } from "../../game/notes.js";

/** @import { Combinations } from "#wasm" */
/** @import { Game } from "../../game/game.js" */
/** @import { Session } from "../../game/session.js" */
/** @import { Status } from "../status/status.js" */

/** The clock redraws a board each second. @type {WeakMap<Game, Map<number, Combinations | undefined>>} */
const known = new WeakMap();

/** @param {Session} session */
function combinationsAt({ game, cursor }) {
  const byCell = known.get(game) ?? new Map();
  known.set(game, byCell);
  if (!byCell.has(cursor)) {
    const work = { entries: ownDigits(game) };
    byCell.set(cursor, callLoaded("combinations", [game.document, work, cursor]));
  }
  return byCell.get(cursor);
}

/**
 * In place of a status that has nothing to say, or only a doubt that the player has begun in spite of.
 * @param {Session} session
 * @param {Status} verdict
 * @returns {Status | undefined}
 */
export function cageStatus(session, { headline, offers }) {
  const { game, view, pointing, chosen, notice, tools } = session;
  const isIdle = headline ? headline.code === "doubt" && hasProgress(game) : !offers?.length;
  if (!isIdle || notice || tools.showsMore) return undefined;
  if (!pointing || chosen.length > 1 || !loaded.rest) return undefined;
  /** @type {Combinations | undefined} */
  const cage = combinationsAt(session);
  if (!cage?.message) return undefined;
  const { cell, message, ways } = cage;
  /** @param {number[]} digits */
  const button = (digits) =>
    html`<button part="button" aria-pressed=${isCrossedOff(game, { cell, digits })}
      @click=${() => session.edit({ type: "cross-off", cell, digits })}
      >${digits.map((digit) => view.symbols[digit - 1]).join(" ")}</button>`;
  /** @type {NonNullable<Status["aside"]>} */
  const aside = (t) =>
    html`<div class="ways" role="group" aria-label=${t(message)}>${ways.map(button)}</div>`;
  return { headline, details: [message], aside };
}
