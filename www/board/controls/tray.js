// A tray of further buttons, which lies over the pad until one is pressed or the user moves on.
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";

/** @import { Session } from "../../game/session.js" */
/** @import { Translate } from "../../messages/index.js" */
/** @import { Offer } from "../status/status.js" */

/** @typedef {"more" | "offers" | "clues"} Tray */

/** @type {WeakMap<Session, { tray: Tray, moment: unknown[] }>} */
const opened = new WeakMap();

/** @param {Session} session */
const momentOf = ({ game, cursor, activity }) => [game, cursor, activity];

/**
 * The tray that is open, if any.
 * @param {Session} session
 */
export function trayOf(session) {
  const isStale = opened.get(session)?.moment.some((part, at) => part !== momentOf(session)[at]);
  if (isStale) opened.delete(session);
  return opened.get(session)?.tray;
}

/**
 * Opens a tray, or with none, closes the open one.
 * @param {Session} session
 * @param {Tray} [tray]
 */
export function setTray(session, tray) {
  if (tray) opened.set(session, { tray, moment: momentOf(session) });
  else opened.delete(session);
  session.update();
}

/**
 * A search may put one offer where another was. It gets a new button, so that a press which began
 * on the old one does not take it.
 * @param {Offer[]} offers
 * @param {(offer: Offer) => unknown} render
 */
export const eachAnew = (offers, render) =>
  offers.map((offer) => keyed(offer.label.code, render(offer)));

/**
 * @param {Session} session
 * @param {Tray} tray
 * @param {Offer[]} offers
 * @param {Translate} t
 */
export function renderTray(session, tray, offers, t) {
  if (trayOf(session) !== tray || !offers.length) return nothing;
  /** @param {Offer} offer */
  const button = ({ label, take, isOn, isDisabled }) => {
    const press = () => {
      setTray(session);
      take(t);
    };
    return html`<button part="button" aria-pressed=${isOn ?? nothing} ?disabled=${isDisabled} @click=${press}>${t(label)}</button>`;
  };
  return html`<div class="tray ${tray}-tray" role="group" aria-label=${t(`tray_${tray}`)}>${eachAnew(offers, button)}</div>`;
}
