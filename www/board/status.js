// The lines under the grid: the verdict, a remark, and what the user can do about them.
import { html, nothing } from "lit";
import { ICONS, icon } from "./icons.js";

/** @import { Message } from "#wasm" */
/** @import { Notice } from "../game/session.js" */
/** @import { Translate } from "../messages/index.js" */

/** @typedef {{ label: Message, take: (t: Translate) => void, isMain?: boolean, isQuiet?: boolean }} Offer */

/**
 * @typedef {object} Status
 * @property {Message} headline
 * @property {Offer} [about] Makes the headline a link.
 * @property {Message} [note] A few quiet words after the headline.
 * @property {"calm" | "good" | "bad" | "busy"} [tone]
 * @property {Message[]} [details]
 * @property {Offer[]} [offers]
 * @property {Offer} [onward] The way on, beside the headline, where it takes no room from the text.
 * @property {(t: Translate) => unknown} [aside] Something small to show beside the text.
 * @property {boolean} [isQuiet] It changes too often to be read aloud.
 */

/**
 * @param {Status} status
 * @param {Notice | undefined} notice
 * @param {Translate} t
 */
export function renderStatus(
  { headline, about, note, tone = "calm", details = [], offers = [], onward, aside, isQuiet },
  notice,
  t,
) {
  const mark = tone === "good" || tone === "bad" ? icon(ICONS[tone]) : nothing;
  /** @param {Message[]} messages */
  const sentences = (messages) => messages.map((message) => t(message)).join(t("sentence_gap"));
  const remark = notice?.messages ?? [];
  const words = withoutFullStop(t(headline));
  const title = about
    ? html`<button class="about" title=${t(about.label)} @click=${about.take}>${words}</button>`
    : words;
  return html`
    <div class="status" part="status">
      ${onward ? html`<button class="onward" part="button" @click=${onward.take}>${t(onward.label)}</button>` : nothing}
      ${aside?.(t)}
      <div role="status" aria-busy=${tone === "busy" || Boolean(isQuiet)}>
        <p class="headline ${tone}">${mark}<span>${title}${note ? html` <small>${t(note)}</small>` : nothing}</span></p>
        <p class="detail ${notice?.isError ? "bad" : ""}">${sentences(notice?.isError ? remark : [...remark, ...details])}</p>
      </div>
      <div class="offers">${offers.map(
        ({ label, take, isMain, isQuiet }) =>
          html`<button class=${isMain ? "main" : isQuiet ? "quiet" : ""} part="button" @click=${() => take(t)}>${t(label)}</button>`,
      )}</div>
    </div>`;
}

/**
 * The command prints some of the same sentences as running text.
 * @param {string} sentence
 */
const withoutFullStop = (sentence) => sentence.replace(/[.。]$/, "");
