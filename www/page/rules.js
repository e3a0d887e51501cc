// Choosing the size and the rules of the puzzle on the board.
import { html, nothing } from "lit";
import { emptyDocument, newGame } from "../game/game.js";
import { CageEditor } from "./editor/cages.js";
import { nameKind, renderKind } from "./editor/form.js";
import { canonical, isShape, kindOf, ruleNames } from "./editor/kind.js";
import { RegionEditor, unpaintedRegions } from "./editor/regions.js";
import { captioned } from "./parts.js";

/** @import { ReadOptions, PuzzleDocument } from "#wasm" */
/** @import { Session } from "../game/session.js" */
/** @import { Translate } from "../messages/index.js" */
/** @import { Kind } from "./editor/kind.js" */
/** @import { Shell } from "./shell.js" */

/**
 * A puzzle's size and rules in a few words, such as "9×9 Classic".
 * @param {Pick<Session, "game" | "view">} session
 * @param {Translate} t
 */
export const describeRules = ({ view }, t) => nameKind(kindOf(view), t);

/** @param {Shell} shell */
export function openRules(shell) {
  shell.session.setActivity();
  shell.open({ title: "rules_title", body: (t) => renderRules(shell, t) });
}

/**
 * @param {Shell} shell
 * @param {Translate} t
 */
function renderRules(shell, t) {
  const { session } = shell;
  const { symbols, rules } = session.game.document;
  // A document may ask for windows that its size lacks, and the rule must then be removable.
  const kind = { ...kindOf(session.view, symbols), windoku: rules?.includes("windoku") ?? false };
  const { cages } = session.game.document;
  const shelvedCages = session.game.shelved?.cages;
  const removeCages = () => changeRules(session, { cages: undefined }, { cages });
  const restoreCages = () => changeRules(session, { cages: shelvedCages }, { cages: undefined });
  const editRegions = () => startEditor(shell, RegionEditor);
  return html`
    ${renderKind(kind, (changes) => apply(shell, kind, changes), t)}
    ${captioned(t("rules_killer"), html`<small>${t("rules_killer_note")}</small>`)}
    <div class="row">
      <button @click=${() => startEditor(shell, CageEditor)}>${t(kind.killer ? "cages_edit" : "cages_draw")}</button>
      ${kind.killer ? html`<button @click=${removeCages}>${t("cages_remove")}</button>` : nothing}
      ${!kind.killer && shelvedCages ? html`<button @click=${restoreCages}>${t("cages_restore")}</button>` : nothing}
      ${kind.boxes === "jigsaw" ? html`<button @click=${editRegions}>${t("regions_edit")}</button>` : nothing}
    </div>`;
}

/**
 * @param {Shell} shell
 * @param {Kind} before
 * @param {Partial<Kind>} changes
 */
function apply(shell, before, changes) {
  const { session } = shell;
  const kind = { ...before, ...changes };
  const { size, boxes, symbols } = kind;
  if (size !== before.size) {
    return session.edit({ type: "open", game: newGame(canonical(emptyDocument(size)), "enter") });
  }
  const { document, shelved } = session.game;
  const drawn = before.boxes === "jigsaw" ? document.regions : shelved?.regions;
  const isJigsaw = boxes === "jigsaw";
  const regions = isJigsaw ? (drawn ?? unpaintedRegions(size)) : undefined;
  changeRules(
    session,
    { rules: ruleNames(kind), regions, symbols },
    { regions: isJigsaw ? undefined : drawn },
    isShape(boxes) ? { boxes } : {},
  );
  if (changes.boxes === "jigsaw") startEditor(shell, RegionEditor);
}

/**
 * @param {Session} session
 * @param {Partial<PuzzleDocument>} changes
 * @param {Partial<PuzzleDocument>} toShelve What was drawn for a rule that is now off.
 * @param {ReadOptions} [options]
 */
function changeRules(session, changes, toShelve, options) {
  const { document, shelved } = session.game;
  session.edit({
    type: "document",
    document: canonical({ ...document, ...changes }, options),
    shelved: { ...shelved, ...toShelve },
  });
}

/**
 * @param {Shell} shell
 * @param {typeof CageEditor | typeof RegionEditor} Editor
 */
function startEditor(shell, Editor) {
  const { session, board } = shell;
  shell.close();
  session.setMode("enter");
  session.setActivity(new Editor(session));
  // Left on the button that opened the dialog, the focus would take Space and Enter for itself.
  const cursor = board.shadowRoot?.querySelector("[role=gridcell][tabindex='0']");
  if (cursor instanceof HTMLElement) cursor.focus({ preventScroll: true });
}
