// Choosing the rules.
import { html } from "lit";
import { segments } from "./parts.js";

/** @import { Session } from "../game/session.js" */
/** @import { Code, Translate } from "../messages/index.js" */
/** @import { Shell } from "./shell.js" */

/**
 * A puzzle's size and rules in a few words, such as "9×9 Classic".
 * @param {Pick<Session, "game" | "view">} session
 * @param {Translate} t
 */
export function describeRules({ view }, t) {
  /** @param {string} kind */
  const has = (kind) => view.houses.some((house) => house.kind === kind);
  /** @type {[Code, boolean][]} */
  const traits = [
    ["rules_latin", !has("box") && !has("region")],
    ["rules_jigsaw", has("region")],
    ["rules_diagonal", has("diagonal")],
    ["rules_windoku", has("window")],
    ["rules_killer", view.cages.length > 0],
  ];
  const names = traits.filter(([, applies]) => applies).map(([name]) => t(name));
  return `${view.size}×${view.size} ${names.join(" + ") || t("rules_classic")}`;
}

/** @param {Shell} shell */
export function openRules(shell) {
  const { session } = shell;
  /** @param {boolean} isLatin */
  const choose = (isLatin) =>
    session.edit({ type: "rules", changes: { rules: isLatin ? ["latin"] : undefined } });
  shell.open({
    title: "rules_title",
    body: (t) => {
      const isLatin = session.game.document.rules?.includes("latin") ?? false;
      return html`
        ${segments(
          t("rules_title"),
          [
            [false, t("rules_classic")],
            [true, t("rules_latin")],
          ],
          isLatin,
          choose,
        )}
        <p class="note">${t(isLatin ? "rules_latin_note" : "rules_classic_note")}</p>`;
    },
  });
}
