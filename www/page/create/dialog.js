// A new puzzle to play.
import { html, nothing } from "lit";
import { isCancellation, messageOf } from "../../engine/errors.js";
import { LEVELS, newGame } from "../../game/game.js";
import { storage } from "../../game/storage.js";
import { loadDrawings } from "../../rules/index.js";
import { ignoreSecondTap } from "../double-tap.js";
import { renderOrder } from "../editor/form.js";
import { kindOf } from "../editor/kind.js";
import { captioned, segments } from "../form-controls.js";
import { makePuzzles } from "./maker.js";

/** @import { Message } from "#wasm" */
/** @import { Translate } from "../../messages/index.js" */
/** @import { Kind } from "../editor/kind.js" */
/** @import { Level } from "./maker.js" */
/** @import { Dialog, Shell } from "../shell.js" */

/** @type {Level[]} */
const CHOICES = ["beginner", ...LEVELS];

const stored = storage("shudu:setting:");

/** @param {Shell} shell */
export const openNewPuzzle = (shell) => shell.open(new CreateDialog(shell));

/** @implements {Dialog} */
class CreateDialog {
  title = /** @type {const} */ ("new_title");
  #shell;
  #order;
  /** @type {AbortController | undefined} */
  #making;
  /** @type {Message | undefined} */
  #problem;

  /** @param {Shell} shell */
  constructor(shell) {
    const { game } = shell.session;
    this.#shell = shell;
    this.#order = {
      kind: kindOf(game.document),
      level: CHOICES.find((level) => level === stored.get("level")) ?? "easy",
    };
  }

  /** @param {Translate} t */
  body(t) {
    const { kind, level } = this.#order;
    /** @type {[Level, string][]} */
    const levels = CHOICES.map((each) => [each, t(`level_${each}`)]);
    const chooseLevel = (/** @type {Level} */ chosen) => this.#reorder({ level: chosen });
    return html`
      <fieldset class="stack" ?disabled=${Boolean(this.#making)}>
        ${captioned(t("new_level"), segments(t("new_level"), levels, level, chooseLevel))}
        ${renderOrder(kind, (chosen) => this.#reorder({ kind: chosen }), t)}
      </fieldset>
      <div class="stack dialog-foot">
        ${this.#problem ? html`<p class="error" role="alert">${t(this.#problem)}</p>` : nothing}
        ${this.#making ? this.#renderProgress(t) : nothing}${this.#renderButton(t)}
      </div>`;
  }

  close() {
    this.#making?.abort();
  }

  /** @param {Translate} t */
  #renderProgress(t) {
    return html`<label class="field">
      <span>${t("new_making")}</span>
      <progress></progress>
    </label>`;
  }

  /**
   * One button throughout, so that it keeps the focus as it turns into Cancel and back.
   * @param {Translate} t
   */
  #renderButton(t) {
    const press = () => {
      ignoreSecondTap();
      if (this.#making) this.#making.abort();
      else this.#make();
    };
    return html`<button class=${this.#making ? "" : "main"} @click=${press}>${t(this.#making ? "cancel" : "new_make")}</button>`;
  }

  /** @param {Partial<{ kind: Kind, level: Level }>} changes */
  #reorder(changes) {
    Object.assign(this.#order, changes);
    stored.set("level", this.#order.level);
    this.#problem = undefined;
    this.#shell.redraw();
  }

  async #make() {
    const shell = this.#shell;
    const { kind, level } = this.#order;
    this.#making = new AbortController();
    this.#problem = undefined;
    shell.redraw();
    try {
      await loadDrawings();
      for await (const puzzle of makePuzzles(kind, level, this.#making.signal)) {
        shell.close();
        shell.session.edit({ type: "open", game: newGame(puzzle.document, "play") });
        break;
      }
    } catch (error) {
      if (!isCancellation(error)) this.#problem = messageOf(error);
    }
    this.#making = undefined;
    shell.redraw();
  }
}
