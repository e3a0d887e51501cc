// Play a puzzle. One choice of kind and level gives today's, an earlier day's or a new one.
import { html, nothing } from "lit";
import { today } from "../../daily/day.js";
import { isCancellation, messageOf } from "../../engine/errors.js";
import { LEVELS, newGame } from "../../game/game.js";
import { storage } from "../../game/storage.js";
import { loadDrawings } from "../../rules/index.js";
import { kindOf } from "../editor/kind.js";
import { segments, tick } from "../forms/controls.js";
import { makeDay, renderWeek, seriesOf, solvedDays } from "./daily.js";
import { renderExamples } from "./examples.js";
import { renderKindDetails, renderKinds } from "./kinds.js";
import { makePuzzle } from "./maker.js";

/** @import { Message } from "#wasm" */
/** @import { Game } from "../../game/game.js" */
/** @import { Translate } from "../../messages/index.js" */
/** @import { Kind } from "../editor/kind.js" */
/** @import { Dialog, Shell } from "../shell/shell.js" */
/** @import { Level } from "./maker.js" */

/** @type {Level[]} */
const CHOICES = ["beginner", ...LEVELS];

const stored = storage("shudu:setting:");

/** @param {Shell} shell */
export const openNewPuzzle = (shell) => shell.open(new PlayDialog(shell));

/** @implements {Dialog} */
class PlayDialog {
  title = /** @type {const} */ ("play_title");
  #shell;
  #order;
  #saves;
  /** @type {AbortController | undefined} */
  #making;
  /** @type {Message | undefined} */
  #problem;

  /** @param {Shell} shell */
  constructor(shell) {
    this.#shell = shell;
    this.#saves = shell.library.list().sound;
    const level = stored.get("level") ?? stored.get("daily");
    this.#order = {
      kind: kindOf(shell.session.game.document),
      level: CHOICES.find((each) => each === level) ?? "medium",
    };
  }

  /** @param {Translate} t */
  body(t) {
    const { kind, level } = this.#order;
    /** @type {[Level, string][]} */
    const levels = CHOICES.map((each) => [each, t(`level_${each}`)]);
    const chooseKind = (/** @type {Kind} */ kind) => this.#reorder({ kind });
    return html`
      <fieldset class="stack choices" ?disabled=${Boolean(this.#making)}>
        ${renderKinds(kind, chooseKind, t)}
        ${segments(t("new_level"), levels, level, (level) => this.#reorder({ level }))}
        ${this.#renderDaily(t)}
        <div class="stack ruled">
          <button @click=${() => this.#play((signal) => this.#makeNew(signal))}>${t("new_make")}</button>
          ${renderKindDetails(kind, chooseKind, t)}
        </div>
        ${renderExamples((game) => this.#play(async () => game), t)}
      </fieldset>
      ${this.#making || this.#problem ? this.#renderFoot(t) : nothing}`;
  }

  close() {
    this.#making?.abort();
  }

  /** @param {Translate} t */
  #renderDaily(t) {
    const series = seriesOf(this.#order.kind, this.#order.level);
    const solved = solvedDays(this.#saves, series);
    /** @param {string} date */
    const play = (date) => this.#play((signal) => makeDay(series, date, signal));
    return html`
      <button class="main" autofocus @click=${() => play(today())}>
        ${t("daily_today")}${solved.has(today()) ? tick(t("daily_solved")) : nothing}
      </button>
      ${renderWeek(solved, play, t)}`;
  }

  /** @param {Translate} t */
  #renderFoot(t) {
    const content = this.#problem
      ? html`<p class="error" role="alert">${t(this.#problem)}</p>`
      : html`<div class="row">
          <label class="field grows"><span>${t("new_making")}</span><progress></progress></label>
          <button @click=${() => this.#making?.abort()}>${t("cancel")}</button>
        </div>`;
    return html`<div class="dialog-foot">${content}</div>`;
  }

  /** @param {Partial<{ kind: Kind, level: Level }>} changes */
  #reorder(changes) {
    Object.assign(this.#order, changes);
    stored.set("level", this.#order.level);
    this.#problem = undefined;
    this.#shell.redraw();
  }

  /** @param {AbortSignal} signal */
  async #makeNew(signal) {
    const { document } = await makePuzzle(this.#order.kind, this.#order.level, signal);
    return newGame(document, "play");
  }

  /** @param {(signal: AbortSignal) => Promise<Game>} make */
  async #play(make) {
    const shell = this.#shell;
    this.#making = new AbortController();
    const { signal } = this.#making;
    this.#problem = undefined;
    const pressed = /** @type {HTMLElement} */ (document.activeElement);
    shell.redraw();
    /** @type {HTMLElement | null} */ (document.querySelector(".dialog-foot button"))?.focus();
    try {
      const [game] = await Promise.all([make(signal), loadDrawings()]);
      signal.throwIfAborted();
      shell.close();
      return shell.session.edit({ type: "open", game });
    } catch (error) {
      if (!isCancellation(error) && !signal.aborted) this.#problem = messageOf(error);
    }
    this.#making = undefined;
    shell.redraw();
    pressed.focus();
  }
}
