// The lines under the grid: the verdict, a remark, and what the user can do about them.
import { html, nothing } from "lit";
import { ICONS, icon } from "../controls/icons.js";
import { eachAnew } from "../controls/tray.js";

/** @import { Message } from "#wasm" */
/** @import { Notice } from "../../game/session.js" */
/** @import { Translate } from "../../messages/index.js" */

/** @typedef {{ label: Message, take: (t: Translate) => void, isMain?: boolean, isOn?: boolean, isDisabled?: boolean, outline?: string }} Offer */

/**
 * @typedef {object} Status
 * @property {Message} [headline]
 * @property {Offer} [about] Makes the headline a link.
 * @property {Message} [note] A few quiet words after the headline.
 * @property {"calm" | "good" | "bad" | "busy"} [tone]
 * @property {Message[]} [details]
 * @property {Offer[]} [offers]
 * @property {Offer} [onward] The way on, beside the headline, where it takes no room from the text.
 * @property {(t: Translate) => unknown} [aside] Something small to show beside the text.
 * @property {boolean} [isQuiet] It changes too often to be read aloud.
 * @property {boolean} [maySpread] If it is too long for its place, it takes the pad's too.
 */

/**
 * @param {Offer} offer
 * @param {Translate} t
 */
export const renderOffer = ({ label, take, isMain, outline }, t) =>
  html`<button class=${isMain ? "main" : ""} part="button" @click=${() => take(t)}>${outline ? icon(outline) : nothing}${t(label)}</button>`;

/**
 * @param {Status} status
 * @param {Notice | undefined} notice
 * @param {Translate} t
 * @param {() => void} [unfold] Shows all the offers, where some have no room.
 */
export function renderStatus(status, notice, t, unfold) {
  const { tone, details = [], offers = [], onward, aside, isQuiet, maySpread } = status;
  const remark = notice?.messages ?? [];
  const sentences = (notice?.isError ? remark : [...remark, ...details]).map(
    (each, index) => html`${index ? t("sentence_gap") : nothing}<span>${t(each)}</span>`,
  );
  return html`
    <div class="status ${maySpread ? "may-spread" : ""}" part="status">
      <div class="said">
        <div class="words">
          ${onward ? html`<button class="onward" part="button" @click=${() => onward.take(t)}>${t(onward.label)}</button>` : nothing}
          <div role="status" aria-busy=${tone === "busy" || Boolean(isQuiet)}>
            ${renderHeadline(status, t)}
            <p class="detail ${notice?.isError ? "bad" : ""} ${remark.length ? "remark" : ""}">${sentences}</p>
          </div>
        </div>
        <div class="offers">
          ${eachAnew(offers, (offer) => renderOffer(offer, t))}
          ${unfold ? html`<button class="unfold" part="button" hidden title=${t("tray_offers")} data-words=${t("offers_folded", { count: "#" })} @click=${unfold}></button>` : nothing}
        </div>
      </div>
      ${aside?.(t)}
    </div>`;
}

/**
 * @param {Status} status
 * @param {Translate} t
 */
function renderHeadline({ headline, about, note, tone = "calm" }, t) {
  if (!headline) return nothing;
  const mark = tone === "good" || tone === "bad" ? icon(ICONS[tone]) : nothing;
  const words = withoutFullStop(t(headline));
  const title = about
    ? html`<button class="about" title=${t(about.label)} @click=${about.take}>${words}</button>`
    : words;
  return html`<p class="headline ${tone}">${mark}<span>${title}${note ? html` <small>${t(note)}</small>` : nothing}</span></p>`;
}

/**
 * The command prints some of the same sentences as running text.
 * @param {string} sentence
 */
const withoutFullStop = (sentence) => sentence.replace(/[.。]$/, "");
