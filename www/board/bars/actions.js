// The row under the pad. Its main button is what the user most likely wants, and is a safe one.
import { html, nothing } from "lit";
import { isBlank } from "../../game/game.js";
import { say } from "../../messages/index.js";
import { ICONS, icon } from "../controls/icons.js";
import { renderTray, setTray, trayOf } from "../controls/tray.js";
import { pressHint, pressSolve } from "../later.js";
import { check } from "../status/own-digits.js";
import { renderOffer } from "../status/status.js";
import { moreOffers } from "./more.js";

/** @import { Session } from "../../game/session.js" */
/** @import { Translate } from "../../messages/index.js" */
/** @import { Powers } from "../powers.js" */
/** @import { Offer } from "../status/status.js" */

/**
 * @param {Session} session
 * @param {Powers} powers
 * @param {Translate} t
 */
export function renderActions(session, powers, t) {
  const ways = waysIn(session, powers);
  const offers = ways.length ? ways : helps(session, powers);
  const isOpen = trayOf(session) === "more";
  return html`
    <div class="actions ${ways.length ? "starts" : ""}" part="actions">
      ${offers.map((offer) => renderOffer(offer, t))}
      <button class="more" part="button" aria-label=${t("tray_more")} aria-expanded=${isOpen}
        @click=${() => setTray(session, isOpen ? undefined : "more")}
        >${ways.length ? icon(ICONS.more) : t("tray_more")}</button>
      ${isOpen ? renderTray(session, "more", moreOffers(session, powers), t) : nothing}
    </div>`;
}

/**
 * With no puzzle to work on, the ways to get one.
 * @param {Session} session
 * @param {Powers} powers
 * @returns {Offer[]}
 */
function waysIn({ game, isWon }, { waysIn = [] }) {
  if (!isWon && !isBlank(game.document)) return [];
  const main = waysIn.at(isWon ? -1 : 0);
  return waysIn.map((way) =>
    way === main ? { ...way, isMain: true } : { ...way, outline: undefined },
  );
}

/**
 * Hint has the same place in every state, so that it can be pressed again and again.
 * @param {Session} session
 * @param {Powers} powers
 * @returns {Offer[]}
 */
function helps(session, powers) {
  const { mode, entries } = session.game;
  if (!powers.solve && !powers.hint) return [];
  const maySolve = mode === "enter" && powers.solve;
  // Someone who has typed digits of their own is stuck, and has not given up.
  const isHintMain = !maySolve || (powers.hint && entries.some(Boolean));
  // Solve lights up once the puzzle is whole.
  const isSound = session.analysis.examination?.verdict === "unique" && !session.view.caveat;
  const first = maySolve
    ? { label: say("solve"), take: () => pressSolve(session), isMain: isSound && !isHintMain }
    : { label: say("check"), take: () => check(session) };
  const take = () => pressHint(session, powers.solve);
  return powers.hint ? [first, { label: say("hint"), take, isMain: isHintMain }] : [first];
}
