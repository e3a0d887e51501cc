// The puzzle as a link, to Shudu or to SudokuPad.
import { html, nothing } from "lit";
import { link, sudokuPadLink } from "#wasm";
import { messageOf } from "../../engine/errors.js";
import { hasProgress, isBlank, lineOfDigits, linkWorkOf } from "../../game/game.js";
import { drawingOf, isClassic, legendOf } from "../../rules/index.js";
import { checkbox, selectAll } from "../forms/controls.js";
import { copyButton } from "../forms/transfer.js";
import { addresses, renderHost } from "./host.js";
import { pageLink } from "./snippets.js";

/** @import { Game } from "../../game/game.js" */
/** @import { Session } from "../../game/session.js" */
/** @import { Translate } from "../../messages/index.js" */
/** @import { Shell } from "../shell/shell.js" */

/**
 * @param {Game} game
 * @param {import("#wasm").Work & import("#wasm").Notes} [work]
 */
export const fragmentOf = ({ document }, work = {}) => link(document, work);

/**
 * A friend gets the puzzle to play, with its givens locked.
 * @param {Game} game
 * @returns {Game["mode"]}
 */
export const modeOf = ({ document }) => (isBlank(document) ? "enter" : "play");

/**
 * One sentence for each rule of a variant.
 * @param {Session} session
 * @param {Translate} t
 */
export function ruleSentences({ game }, t) {
  if (isClassic(game.document)) return [];
  return legendOf(drawingOf(game.document), t).map(([meaning]) => meaning);
}

/** The rules that SudokuPad draws otherwise, and that have a sentence for it. */
const REDRAWN =
  /^rules_(double-arrow|consecutive|kropki_\w+_valued|extra-region|indexing_\w+)_note$/;

/**
 * The rules in words that speak of what SudokuPad draws.
 * @param {Game["document"]} document
 * @param {Translate} t
 */
function rulesetOf(document, t) {
  const meanings = isClassic(document) ? [] : drawingOf(document).legend;
  const sentences = meanings.map(({ meaning }) =>
    t({ ...meaning, code: meaning.code.replace(REDRAWN, "pad_$1") }),
  );
  if (document.candidates) sentences.push(t("pad_candidates"));
  return [...new Set(sentences)].join("\n") || undefined;
}

export class LinkPanel {
  #shell;
  #hasWork = false;

  /** @param {Shell} shell */
  constructor(shell) {
    this.#shell = shell;
  }

  /** @param {Translate} t */
  body(t) {
    const { game } = this.#shell.session;
    const { page } = addresses();
    const address = this.#hasWork
      ? page + fragmentOf(game, linkWorkOf(game))
      : pageLink(page, fragmentOf(game), modeOf(game));
    /** @param {boolean} isOn */
    const includeWork = (isOn) => {
      this.#hasWork = isOn;
      this.#shell.redraw();
    };
    return html`
      ${renderHost(this.#shell, t)}
      <label class="field">
        <span>${t("share_link")}</span>
        <input readonly .value=${address} @focus=${selectAll} />
      </label>
      ${hasProgress(game) ? checkbox(t("share_progress"), this.#hasWork, includeWork) : nothing}
      <div class="row">${copyButton(t("share_copy_link"), address, t, { isMain: true })}</div>
      ${isBlank(game.document) ? nothing : this.#renderSudokuPad(t)}`;
  }

  /**
   * A plain link, so that nothing is sent until it is followed.
   * @param {Translate} t
   */
  #renderSudokuPad(t) {
    const { session } = this.#shell;
    const { document } = session.game;
    try {
      const answer = session.analysis.examination?.answer;
      const solved = answer ? { ...document, solution: lineOfDigits(answer.digits) } : document;
      const address = sudokuPadLink(solved, document.writtenRules ?? rulesetOf(document, t));
      return html`<p><a href=${address} target="_blank" rel="noreferrer">${t("share_sudokupad")}</a><br />
        <small>${t("share_sudokupad_note")}</small></p>`;
    } catch (error) {
      return html`<p class="note">${t(messageOf(error))}</p>`;
    }
  }
}
