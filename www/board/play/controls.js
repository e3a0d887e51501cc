// The row of further tools, and the keys for colours.
import { html, nothing } from "lit";
import { backspace, setLayer, write } from "../../game/typing.js";
import { say } from "../../messages/index.js";
import { ICONS, icon } from "../controls/icons.js";
import { COLOURS, nameOfColour } from "./colours.js";

/** @import { Session } from "../../game/session.js" */
/** @import { Translate } from "../../messages/index.js" */

const LAYERS = /** @type {const} */ (["corners", "colours", "markColours", "highlight"]);

/**
 * @param {Session} session
 * @param {Translate} t
 */
export function renderMoreTools(session, t) {
  const { layer, isSelecting } = session.tools;
  /** @param {(typeof LAYERS)[number]} each */
  const chooseLayer = (each) => {
    setLayer(session, each === layer ? "digits" : each);
    session.tell(...(each === layer ? [] : [say(`tool_${each}_note`)]));
  };
  const toggleSelecting = () => {
    session.choose(session.pointing && !isSelecting ? session.selection : [], session.cursor);
    session.setTools({ isSelecting: !isSelecting, brush: undefined });
    session.tell(...(isSelecting ? [] : [say("tool_select_note")]));
  };
  return html`
    <div class="tools" part="tools" role="group" aria-label=${t("more_tools")}>
      <button part="button" aria-pressed=${isSelecting} @click=${toggleSelecting}>${t("tool_select")}</button>
      ${LAYERS.map(
        (each) => html`<button part="button" aria-pressed=${each === layer}
          @click=${() => chooseLayer(each)}>${t(`tool_${each}`)}</button>`,
      )}
    </div>`;
}

/**
 * @param {number} colour
 * @param {() => void} press
 * @param {Translate} t
 * @param {boolean} [isPressed]
 */
function swatch(colour, press, t, isPressed) {
  const name = t(nameOfColour(colour));
  return html`<button class="digit swatch" part="key" aria-label=${name} title=${name}
    aria-pressed=${isPressed ?? nothing} @click=${press}><b class="colour-${colour}" data-key=${colour}></b></button>`;
}

/**
 * Takes the place of the digits while cells are being coloured.
 * @param {Session} session
 * @param {Translate} t
 */
export function renderColourPad(session, t) {
  const { brush } = session.tools;
  /** @param {number} colour */
  const press = (colour) => {
    if (brush !== undefined) session.setTools({ brush: colour });
    else if (colour) write(session, colour);
    else backspace(session);
  };
  /** @param {number} colour */
  const isBrush = (colour) => (brush === undefined ? undefined : brush === colour);
  return html`
    <div class="pad" part="pad" role="group" aria-label=${t("tool_colours")} .style=${"--across:6;--spare:2;--side:3"}>
      ${COLOURS.map((colour) => swatch(colour, () => press(colour), t, isBrush(colour)))}
      <button class="extra" part="key" @click=${() => setLayer(session, "digits")}>${t("tool_digits")}</button>
      <button class="erase" part="key" aria-label=${t("erase")} title=${t("erase")}
        aria-pressed=${isBrush(0) ?? nothing} @click=${() => press(0)}>${icon(ICONS.erase)}</button>
    </div>`;
}

/**
 * The choice of colour for marks, whose digit then comes from the pad.
 * @param {Session} session
 * @param {Translate} t
 */
export const renderSwatches = (session, t) => html`
  <div class="swatches" role="group" aria-label=${t("tool_markColours")}>
    ${COLOURS.map((colour) => swatch(colour, () => session.setTools({ colour }), t, colour === session.tools.colour))}
  </div>`;
