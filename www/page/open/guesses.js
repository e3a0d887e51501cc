// The rules that were guessed from a drawing, for the user to confirm or change.
import { html, nothing } from "lit";
import { guesses, settleGuess } from "#wasm";
import { renderWrittenRules } from "../../board/status/source.js";
import { messageOf } from "../../engine/errors.js";
import { sentence } from "../../rules/variants.js";
import { dropdown } from "../forms/controls.js";

/** @import { Guess, Message } from "#wasm" */
/** @import { Translate } from "../../messages/index.js" */

/**
 * What was drawn, as in "Grey lines with a bulb".
 * @param {Guess} guess
 * @returns {Message}
 */
const lookOf = ({ look, colour }) => ({
  code: `look_${look}`,
  args: { colour: { code: `look_${colour ?? "grey"}`, args: {} } },
});

/** @param {import("../shell/shell.js").Shell} shell */
export function checkGuesses(shell) {
  const { session } = shell;
  const all = guesses(session.game.document);
  /** @type {(string | undefined)[]} */
  const chosen = all.map(({ rules }) => rules[0]);
  /** @type {Message | undefined} */
  let problem;
  const confirm = () => {
    try {
      const document = all.reduce(
        (settled, { name }, index) => settleGuess(settled, name, chosen[index]),
        session.game.document,
      );
      session.edit({ type: "document", document });
      shell.close();
    } catch (error) {
      problem = messageOf(error);
      shell.redraw();
    }
  };
  /**
   * @param {Guess} guess
   * @param {number} index
   * @param {Translate} t
   */
  const renderGuess = (guess, index, t) => {
    /** @type {[string | undefined, string][]} */
    const choices = guess.rules.map((rule) => [rule, t(sentence([rule]))]);
    choices.push([undefined, t("guess_neither")]);
    return dropdown(t(lookOf(guess)), choices, chosen[index], (rule) => {
      chosen[index] = rule;
    });
  };
  shell.open({
    title: "guess_title",
    body: (t) => html`
      <p>${t("guess_note")}</p>
      ${all.map((guess, index) => renderGuess(guess, index, t))}
      ${problem ? html`<p class="error" role="alert">${t(problem)}</p>` : nothing}
      <button class="main" @click=${confirm}>${t("guess_confirm")}</button>
      ${renderWrittenRules(session.game, t)}`,
  });
}
