// The buttons of the clue editor: the rule's choices, a pad for what is typed, and the ways out.
import { html, nothing } from "lit";
import { ICONS, icon } from "../../board/icons.js";
import { sentence } from "../../rules/variants.js";
import { segments } from "../form-controls.js";
import { hasCages } from "./clue-status.js";
import { keepFocus, renderEditorActions } from "./painter.js";

/** @import { Translate } from "../../messages/index.js" */
/** @import { ClueEditor } from "./clues.js" */

/**
 * @param {ClueEditor} editor
 * @param {Translate} t
 */
export function renderClueControls(editor, t) {
  const { rule, draft, session, mostTyped } = editor;
  /** @param {string} key */
  const press = (key) => () => {
    editor.type(key);
    session.update();
  };
  const isOff = !draft.cells.length && !draft.original;
  const isCage = hasCages(rule);
  const save = { label: t(isCage ? "cage_save" : "clue_save"), press: press("Enter"), isOff };
  const remove = {
    label: t(isCage ? "cage_delete" : "clue_delete"),
    press: press("Delete"),
    isOff,
  };
  const hasDrafts = !["cells", "edge"].includes(rule.gesture);
  const keys = rule.gesture === "corner" ? session.view.symbols : [..."1234567890"];
  const pad = html`
    <div class="pad sum-pad" role="group" aria-label=${t(isCage ? "cage_pad" : "clue_pad")} @mousedown=${keepFocus}>
      ${keys.map((key) => html`<button class="figure" @click=${press(key)}>${key}</button>`)}
      <button class="back" aria-label=${t("erase")} title=${t("erase")}
        @click=${press("Backspace")}>${icon(ICONS.erase)}</button>
      <button class="save" aria-label=${save.label} title=${save.label}
        @click=${save.press}>${icon(ICONS.good)}</button>
    </div>`;
  const actions = hasDrafts ? [...(mostTyped ? [] : [save]), remove] : [];
  return html`${renderChoices(editor, t)}${mostTyped ? pad : nothing}${renderEditorActions(editor, actions, t)}`;
}

/**
 * @param {ClueEditor} editor
 * @param {Translate} t
 */
function renderChoices(editor, t) {
  const { rule, choices, choice, session } = editor;
  if (!choices.length) return nothing;
  /** @type {[ClueEditor["choice"], string][]} */
  const labelled = choices.map((each) => {
    const value = each.value ?? rule.usual?.(session.view.size) ?? "";
    return [each, t(sentence([rule.name, each.kind ?? "choice"], { value }))];
  });
  const chosen = choices.find(({ kind, value }) => kind === choice.kind && value === choice.value);
  const choose = (/** @type {ClueEditor["choice"] | undefined} */ each = {}) => {
    editor.choose(each);
    session.update();
  };
  return html`<div class="choices" @mousedown=${keepFocus}
    >${segments(t(sentence([rule.name])), labelled, chosen, choose)}</div>`;
}
