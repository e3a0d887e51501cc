// What a puzzle is called. A title and an author are anybody's words, and are only ever text.
import { html, nothing } from "lit";

/** @import { Game } from "../../game/game.js" */
/** @import { Translate } from "../../messages/index.js" */

/**
 * A name and a byline, or whichever of them there is.
 * @param {Pick<Game, "document" | "daily">} game
 * @param {Translate} t
 */
export function headingOf({ document: { title, author }, daily }, t) {
  const day =
    daily &&
    new Date(daily.date).toLocaleDateString(t.locale, { dateStyle: "long", timeZone: "UTC" });
  const parts = [title ?? (day && t("daily_name")), author && t("by_author", { author }), day];
  return /** @type {string[]} */ (parts.filter(Boolean));
}

/**
 * @param {Pick<Game, "document" | "daily">} game
 * @param {Translate} t
 */
export function renderHeading(game, t) {
  const parts = headingOf(game, t).map((part) => html`<bdi>${part}</bdi> `);
  return parts.length ? html`<p class="heading">${parts}</p>` : nothing;
}
