// The daily puzzles: the same as a blog's `<shudu-board daily>` shows.
import { html, nothing } from "lit";
import { dailyGame, makeDaily, today } from "../../daily/day.js";
import { summaryOf } from "../../saves/summary.js";
import { familyOf, familyOfKind } from "../editor/kind.js";
import { captioned, tick } from "../forms/controls.js";

/** @import { Series } from "../../daily/day.js" */
/** @import { Translate } from "../../messages/index.js" */
/** @import { Filed } from "../../saves/library.js" */
/** @import { Kind } from "../editor/kind.js" */
/** @import { Level } from "./maker.js" */

const DAYS_BACK = 7;
const DAY_MS = 24 * 3600_000;

/**
 * A family's series. Other sizes and rules are for new puzzles only.
 * @param {Kind} kind
 * @param {Level} level
 * @returns {Series}
 */
export function seriesOf(kind, level) {
  const { name } = familyOfKind(kind);
  return { level, rules: name === "classic" ? undefined : name };
}

/**
 * @param {Series} series
 * @param {string} date
 * @param {AbortSignal} signal
 */
export const makeDay = async (series, date, signal) =>
  dailyGame(await makeDaily(series, date, signal), series, date);

/**
 * @param {Filed[]} saves
 * @param {Series} series
 * @returns {Set<string>} Their dates.
 */
export function solvedDays(saves, { level, rules = "classic" }) {
  const dates = saves.flatMap((save) => {
    const { daily, document } = save.game;
    const isOfSeries = daily?.level === level && familyOf(document)?.name === rules;
    return isOfSeries && summaryOf(save).isSolved ? daily.date : [];
  });
  return new Set(dates);
}

/**
 * The days before today, oldest first.
 * @param {Set<string>} solved
 * @param {(date: string) => void} play
 * @param {Translate} t
 */
export function renderWeek(solved, play, t) {
  const days = Array.from({ length: DAYS_BACK }, (_, index) => {
    const day = new Date(Date.parse(today()) - (DAYS_BACK - index) * DAY_MS);
    const date = day.toISOString().slice(0, 10);
    /** @param {Intl.DateTimeFormatOptions} form */
    const named = (form) => day.toLocaleDateString(t.locale, { ...form, timeZone: "UTC" });
    const name = named({ weekday: "long", day: "numeric", month: "long" });
    return html`<button title=${name} @click=${() => play(date)}>
      <small>${named({ weekday: "short" })}</small> ${day.getUTCDate()}${solved.has(date) ? tick(t("daily_solved")) : nothing}
    </button>`;
  });
  const name = t("daily_earlier");
  return captioned(name, html`<div class="week" role="group" aria-label=${name}>${days}</div>`);
}
