// The controls that only Play mode has.
import { html, nothing } from "lit";
import { revealCell } from "../game/solving.js";
import { ICONS, icon } from "./icons.js";
import { check } from "./own-digits.js";

/** @import { Session } from "../game/session.js" */
/** @import { Code, Translate } from "../messages/index.js" */
/** @import { Powers } from "./controls.js" */

/**
 * @param {Session} session
 * @param {Powers} powers
 * @param {Translate} t
 */
export function renderPlayTools(session, powers, t) {
  const isDigitFirst = session.tools.brush !== undefined;
  /**
   * @param {Code} label
   * @param {() => unknown} press
   * @param {boolean} [pressed]
   */
  const tool = (label, press, pressed) =>
    html`<button part="button" aria-pressed=${pressed ?? nothing} @click=${press}>${t(label)}</button>`;
  return html`
    <div class="tools" part="tools">
      ${powers.solve || powers.hint ? tool("check", () => check(session)) : nothing}
      ${powers.solve ? tool("reveal", () => revealCell(session)) : nothing}
      ${tool("fill_marks", () => session.edit({ type: "fill-marks" }))}
      ${tool("digit_first", () => session.setTools({ brush: isDigitFirst ? undefined : 1 }), isDigitFirst)}
    </div>`;
}

/**
 * @param {Session} session
 * @param {Translate} t
 */
export function renderTimer(session, t) {
  const { clock, game } = session;
  const time = clock.show(game.id);
  const label = t(clock.isHidden ? "timer_show" : "timer_hide", { time });
  const toggle = () => {
    clock.toggleHidden();
    session.update();
  };
  return html`<button class="bare timer" part="button" aria-label=${label} title=${label}
    @click=${toggle}>${clock.isHidden ? icon(ICONS.clock) : time}</button>`;
}
