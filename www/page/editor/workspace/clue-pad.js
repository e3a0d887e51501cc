// The buttons of a rule's tool: its choices, a pad for what is typed, Save and Delete.
import { html, nothing } from "lit";
import { ICONS, icon } from "../../../board/controls/icons.js";
import { sentence } from "../../../rules/variants.js";
import { segments } from "../../forms/controls.js";
import { hasCages } from "./clue-status.js";

/** @import { Translate } from "../../../messages/index.js" */
/** @import { ClueTool } from "./clue-tool.js" */

const BIN = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13";

/**
 * @param {ClueTool} tool
 * @param {Translate} t
 */
export function renderCluePad(tool, t) {
  const { rule, session, mostTyped } = tool;
  const noun = hasCages(rule) ? "cage" : "clue";
  /** @param {string} key */
  const press = (key) => () => {
    tool.type(key);
    session.update();
  };
  /** @type {(key: string, label: string, outline: string) => unknown} */
  const button = (key, label, outline) =>
    html`<button class=${key.toLowerCase()} aria-label=${label} title=${label}
      aria-disabled=${key !== "Backspace" && tool.isEmpty} @click=${tool.isEmpty && key !== "Backspace" ? nothing : press(key)}
      >${icon(outline)}${mostTyped ? nothing : label}</button>`;
  const [remove, save] = [
    button("Delete", t(`${noun}_delete`), BIN),
    button("Enter", t(`${noun}_save`), ICONS.good),
  ];
  const keys = rule.gesture === "corner" ? session.view.symbols : [..."1234567890"];
  const choices = renderChoices(tool, t);
  const pad = mostTyped
    ? html`<div class="pad sum-pad" role="group" aria-label=${t(`${noun}_pad`)}>
        ${keys.map((key) => html`<button class="figure" @click=${press(key)}>${key}</button>`)}
        ${button("Backspace", t("erase"), ICONS.erase)}${remove}${save}${rule.signs ? choices : nothing}
      </div>`
    : html`<div class="pad draft-pad">${remove}${save}</div>`;
  return html`${rule.signs ? nothing : choices}${["cells", "edge"].includes(rule.gesture) ? nothing : pad}`;
}

/**
 * @param {ClueTool} tool
 * @param {Translate} t
 */
function renderChoices(tool, t) {
  const { rule, choice, session } = tool;
  if (!rule.choices.length) return nothing;
  /** @type {[ClueTool["choice"], string][]} */
  const labelled = rule.choices.map((each) => {
    const value = each.value ?? rule.usual ?? "";
    return [each, t(sentence([rule.name, each.kind ?? "choice"], { value }))];
  });
  const chosen = rule.choices.find(
    ({ kind, value }) => kind === choice.kind && value === choice.value,
  );
  const choose = (/** @type {ClueTool["choice"] | undefined} */ each = {}) => {
    tool.choose(each);
    session.update();
  };
  return segments(t(sentence([rule.name])), labelled, chosen, choose);
}
