// The controls that only Play mode has.
import { html, nothing } from "lit";
import { fillMarks, revealCell } from "../game/solving.js";
import { setLayer } from "../game/typing.js";
import { ICONS, icon, iconButton } from "./icons.js";
import { check } from "./own-digits.js";
import { pause } from "./play-part.js";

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
  const toggleDigitFirst = () => {
    const { layer } = session.tools;
    if (session.chosen.length) session.select(session.cursor);
    const brush = isDigitFirst ? undefined : 1;
    session.setTools({
      brush,
      isSelecting: false,
      layer: layer === "highlight" ? "digits" : layer,
    });
  };
  return html`
    <div class="tools" part="tools">
      ${powers.solve || powers.hint ? tool("check", () => check(session)) : nothing}
      ${powers.solve ? tool("reveal", () => revealCell(session)) : nothing}
      ${tool("fill_marks", () => fillMarks(session))}
      ${tool("digit_first", toggleDigitFirst, isDigitFirst)}
    </div>`;
}

/**
 * Play's share of the toolbar.
 * @param {Session} session
 * @param {Translate} t
 */
export function renderPlayBar(session, t) {
  const { showsMore, layer } = session.tools;
  // Putting the tools away puts down the one in hand, which could not be seen any more.
  const toggle = () => {
    if (showsMore && layer !== "marks") setLayer(session, "digits");
    session.setTools({ showsMore: !showsMore, isSelecting: false, highlight: 0 });
  };
  return html`${renderTimer(session, t)}
    ${iconButton(ICONS.pause, t("pause"), () => pause(session))}
    ${iconButton(ICONS.palette, t("more_tools"), toggle, { pressed: showsMore })}`;
}

/**
 * @param {Session} session
 * @param {Translate} t
 */
function renderTimer(session, t) {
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
